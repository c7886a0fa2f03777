// The one place where facts become alarms.
import type { Claim, Form, Moment, Relation } from './claim.ts';
import type { Severity, Trick } from './finding.ts';
import type { Verdict } from './report.ts';

const [D, C, n, _] = ['danger', 'caution', 'note', null] as const;

// biome-ignore format: a table
const COLUMNS: Relation[] =
  [           'same', 'delegate', 'namesake', 'own-page', 'known', 'proxy', 'tracker', 'hidden', 'shortener', 'forwarder', 'no-site', 'hosted', 'foreign'];

// biome-ignore format: a table
const SEVERITY: Record<Form, (Severity | null)[]> = {
  // paypal.com.example.net, paypal.com@example.net, a Cyrillic letter in paypal.com
  disguise:         [_,     _,          D,          D,        D,       C,        D,        D,          D,           D,          D,        D,         D],
  // www.maplebank.com.example.net, where no list knows maplebank.com
  www:              [_,     _,          _,          D,        _,       C,        D,        D,          D,           D,          D,        D,         D],
  // paypa1.com, paypal-com.example.net, paypal.cm
  likeness:         [_,     _,          C,          C,        C,       C,        C,        C,          C,           C,          C,        C,         C],
  // paypal-login.net
  bait:             [_,     _,          _,          C,        C,       C,        C,        C,          C,           C,          C,        C,         C],
  // "Sign in to PayPal", /paypal/login.php
  name:             [_,     _,          _,          _,        _,       C,        _,        _,          C,           C,          _,        C,         C],
  // The title "PayPal", an earlier link "Open in DocuSign", /paypal/. Only at a field for a secret.
  mention:          [_,     _,          _,          _,        _,       _,        C,        C,          C,           C,          C,        C,         C],
  // /wp-content/uploads/login.html. Only at a field for a secret.
  misplaced:        [_,     _,          C,          C,        C,       C,        C,        C,          C,           C,          _,        C,         C],
  // "https://www.paypal.com/signin"
  'sign-in-url':    [_,     _,          D,          C,        D,       D,        C,        C,          C,           D,          C,        D,         D],
  // "https://www.paypal.com/offers"
  url:              [_,     _,          D,          C,        D,       D,        n,        C,          C,           C,          C,        D,         D],
  // "paypal.com/signin"
  'sign-in-domain': [_,     _,          C,          n,        C,       C,        C,        C,          C,           D,          _,        C,         C],
  // "paypal.com"
  domain:           [_,     _,          C,          n,        C,       C,        n,        C,          C,           C,          _,        C,         C],
  // "maplebank.com", where no list knows it
  unlisted:         [_,     _,          n,          n,        C,       C,        n,        n,          n,           n,          _,        C,         C],
  // "www.paypal.com down? Current outages": the site is the topic, and not the label
  aside:            [_,     _,          n,          n,        n,       n,        n,        n,          n,           n,          n,        n,         n],
};

/** Null if there is nothing to say. */
export function severityOfClaim({ form, place }: Claim, relation: Relation, moment: Moment): Severity | null {
  if (form === 'mention' && moment !== 'typing') return null;
  const severity = SEVERITY[form][COLUMNS.indexOf(relation)] ?? null;
  // Single sign-on ends on another site than the link named, so only a page's own address can make it deceptive.
  return moment !== 'pointing' && place === 'earlier-link' && severity === D ? C : severity;
}

/** A trick names nobody, so its severity is its own. */
export const severityOfTrick = (trick: Trick): Severity =>
  trick.id === 'disguised-program' || (trick.id === 'direction-override' && trick.ending) ? D : C;

const RANK: Record<Severity, number> = { danger: 0, caution: 1, note: 2 };

export const worstFirst = (a: { severity: Severity }, b: { severity: Severity }) => RANK[a.severity] - RANK[b.severity];

/** `findings` are sorted worst first. */
export function verdictOf(findings: readonly { severity: Severity }[]): Verdict {
  const worst = findings[0]?.severity ?? 'note';
  return worst === 'note' ? 'clear' : worst;
}

/** Whether a verdict or a finding's severity is amber or red. */
export const isWarning = (level: Verdict | Severity) => level === 'caution' || level === 'danger';
