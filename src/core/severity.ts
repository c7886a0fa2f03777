// The one place where facts become alarms.
import type { AddressForm, Claim, Concealment, Ownership, Standing, WordedForm } from './claim.ts';
import type { Severity, Trick } from './finding.ts';
import type { Verdict } from './report.ts';

const [D, C, n, _] = ['danger', 'caution', 'note', null] as const;

/** An address that is built to be misread is as bad wherever it leads, unless the party owns it. */
const OF_ADDRESS: Record<AddressForm, Severity> = {
  disguise: D, // paypal.com.example.net, paypal.com@example.net, a Cyrillic letter in paypal.com
  likeness: C, // paypa1.com, paypal-login.net, paypal-com.example.net, paypal.cm
  misplaced: C, // a password field in /wp-content/uploads/
  remark: n, // ftp://anonymous@example.net
};

// biome-ignore format: a table
const BY_OWNER: Record<WordedForm, Record<Exclude<Ownership, 'own'>, Severity | null>> = {
  url:      { page: C, namesake: D, known: D, foreign: D, 'no-site': C }, // "https://www.paypal.com/offers"
  domain:   { page: n, namesake: C, known: C, foreign: C, 'no-site': _ }, // "paypal.com"
  unlisted: { page: n, namesake: n, known: C, foreign: C, 'no-site': _ }, // "maplebank.com", which no list knows
  name:     { page: _, namesake: _, known: _, foreign: C, 'no-site': _ }, // "Sign in to PayPal", the title "PayPal"
};

/** Takes the place of `BY_OWNER` where the end of the link, and so its owner, cannot be seen. */
// biome-ignore format: a table
const BY_CONCEALMENT: Record<'sign-in' | 'listed' | 'unlisted' | 'name', Record<Concealment, Severity | null>> = {
  'sign-in': { tracker: C, hidden: C, forwarder: D }, // a url or domain for an account page: "paypal.com/signin"
  listed:    { tracker: n, hidden: C, forwarder: C }, // any other url or domain
  unlisted:  { tracker: n, hidden: n, forwarder: n },
  name:      { tracker: _, hidden: C, forwarder: C },
};

const RANK: Record<Severity, number> = { danger: 0, caution: 1, note: 2 };

/** Null, which reports nothing, is the mildest. */
export const milder = (a: Severity | null, b: Severity | null) => a && b && (RANK[a] > RANK[b] ? a : b);

const isAddressForm = (form: Claim['form']): form is AddressForm => Object.hasOwn(OF_ADDRESS, form);

function cellFor({ form, observation }: Claim, { ownership, concealment }: Standing): Severity | null {
  if (ownership === 'own') return null;
  if (isAddressForm(form)) return OF_ADDRESS[form];
  const byOwner = BY_OWNER[form][ownership];
  if (!concealment) return byOwner;
  const isSignIn = observation.id === 'text-mismatch' && observation.isAccountPage;
  const row = form === 'url' || form === 'domain' ? (isSignIn ? 'sign-in' : 'listed') : form;
  const concealed = BY_CONCEALMENT[row][concealment];
  // A redirector of the page's own site, or of the party's namesake, is no worse than a plain link there.
  return ownership === 'page' || ownership === 'namesake' ? milder(concealed, byOwner) : concealed;
}

/** The severity of a claim before any excuse. Null if there is nothing to report. */
export function severityOfClaim(claim: Claim, standing: Standing): Severity | null {
  if (claim.isHint && standing.moment !== 'typing') return null;
  const severity = cellFor(claim, standing);
  // Single sign-on ends on another site than the link named, so only a page's own address can make it a danger.
  return claim.place === 'earlier-link' ? milder(severity, C) : severity;
}

/** A trick names nobody, so its severity is its own. */
export const severityOfTrick = (trick: Trick): Severity =>
  trick.id === 'disguised-program' || (trick.id === 'direction-override' && trick.ending) ? D : C;

export const worstFirst = (a: { severity: Severity }, b: { severity: Severity }) => RANK[a.severity] - RANK[b.severity];

/** `findings` are sorted worst first. */
export function verdictOf(findings: readonly { severity: Severity }[]): Verdict {
  const worst = findings[0]?.severity ?? 'note';
  return worst === 'note' ? 'clear' : worst;
}

/** Whether a verdict or a finding's severity is amber or red. */
export const isWarning = (level: Verdict | Severity) => level === 'caution' || level === 'danger';
