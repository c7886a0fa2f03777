import type { Fact, Severity, TextMismatch } from './finding.ts';
import type { Context, Verdict } from './report.ts';

type Rule<F> = Severity | ((fact: F, context: Context) => Severity);

/** The table under "Link text" in docs/checks.md. */
function textSeverity(fact: TextMismatch, { noArrivalCheck }: Context): Severity {
  const { goes, isGuarded, isFullUrl, isAccountPage, isAlt, isTracked, claim } = fact;
  if (goes === 'related') return 'note';
  if (goes === 'no-site') return 'caution';
  if (goes === 'own-page') return isGuarded && isFullUrl ? 'caution' : 'note';
  if (goes === 'elsewhere' || goes === 'open-host') return isGuarded && isFullUrl ? 'danger' : 'caution';

  // The link ends at a shortener, a tracker or a forwarder.
  if (!isGuarded) return 'note';
  if (isAccountPage) return goes === 'forwarder' ? 'danger' : 'caution';
  if (isAlt && isTracked) return 'note';
  // A known tracker is left to the arrival check, but anyone can copy a forwarder's shape.
  return goes === 'hidden' && isTracked && !claim && !noArrivalCheck ? 'note' : 'caution';
}

/** The one place where facts become alarms. */
const SEVERITY: { [F in Fact as F['id']]: Rule<F> } = {
  'site-as-user': 'danger',
  credentials: ({ isMisleading }) => (isMisleading ? 'caution' : 'note'),
  'embedded-site': ({ form }) => (form === 'dots' || form === 'www' ? 'danger' : 'caution'),
  homograph: ({ kind, reference, isInSite }) => {
    if (kind === 'unusual') return 'note';
    if (kind === 'variant' || kind === 'symbol') return 'caution';
    return reference || kind === 'punctuation' || (kind === 'mixed' && isInSite) ? 'danger' : 'caution';
  },
  'look-alike': 'caution',
  'bait-word': 'caution',
  'text-mismatch': textSeverity,
  'brand-claim': 'caution',
  'mail-mismatch': ({ isRelated }) => (isRelated ? 'note' : 'caution'),
  'disguised-ip': 'caution',
  'direction-override': ({ ending }) => (ending ? 'danger' : 'caution'),
  'disguised-program': 'danger',
  'data-page': 'caution',
  'network-share': 'caution',
  unread: 'caution',
};

export function severityOf(fact: Fact, context: Context = {}): Severity {
  const rule = SEVERITY[fact.id] as Rule<Fact>;
  return typeof rule === 'function' ? rule(fact, context) : rule;
}

const RANK: Record<Severity, number> = { danger: 0, caution: 1, note: 2 };

export const worstFirst = (a: { severity: Severity }, b: { severity: Severity }) => RANK[a.severity] - RANK[b.severity];

/** `findings` are sorted worst first. */
export function verdictOf(findings: readonly { severity: Severity }[]): Verdict {
  const worst = findings[0]?.severity ?? 'note';
  return worst === 'note' ? 'clear' : worst;
}

/** Whether a verdict or a finding's severity is amber or red. */
export const isWarning = (level: Verdict | Severity) => level === 'caution' || level === 'danger';
