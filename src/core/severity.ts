import type { Fact, Severity } from './finding.ts';
import type { Verdict } from './report.ts';

type Rule<F> = Severity | ((fact: F) => Severity);

/** The one place where facts become alarms. */
const SEVERITY: { [F in Fact as F['id']]: Rule<F> } = {
  'site-as-user': 'danger',
  credentials: ({ isMisleading }) => (isMisleading ? 'caution' : 'note'),
  'embedded-site': ({ form }) => (form === 'dots' ? 'danger' : 'caution'),
  homograph: ({ kind, reference, isInSite }) => {
    if (kind === 'variant') return 'caution';
    return reference || kind === 'punctuation' || (kind === 'mixed' && isInSite) ? 'danger' : 'caution';
  },
  'look-alike': 'caution',
  'bait-word': 'caution',
  'text-mismatch': ({ goes, isGuarded, isFullUrl }) => {
    if (goes === 'related') return 'note';
    if (goes === 'no-site') return 'caution';
    if (goes === 'hidden') return isGuarded ? 'caution' : 'note';
    if (goes === 'own-page') return isGuarded && isFullUrl ? 'caution' : 'note';
    return isGuarded && isFullUrl ? 'danger' : 'caution';
  },
  'mail-mismatch': ({ isRelated }) => (isRelated ? 'note' : 'caution'),
  'disguised-ip': 'caution',
  'direction-override': ({ ending }) => (ending ? 'danger' : 'caution'),
  'disguised-program': 'danger',
  'data-page': 'caution',
};

export function severityOf(fact: Fact): Severity {
  const rule = SEVERITY[fact.id] as Rule<Fact>;
  return typeof rule === 'function' ? rule(fact) : rule;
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
