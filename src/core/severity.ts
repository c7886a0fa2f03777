import type { Fact } from './checks/index.ts';
import type { Severity, Verdict } from './report.ts';

type Rule<F> = Severity | ((fact: F) => Severity);

/** The one place where facts become alarms. */
const SEVERITY: { [F in Fact as F['id']]: Rule<F> } = {
  'site-as-user': 'danger',
  'embedded-site': 'danger',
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
