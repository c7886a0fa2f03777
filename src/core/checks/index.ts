import type { Address, Severity } from '../report.ts';
import { severityOf, worstFirst } from '../severity.ts';
import { embeddedSite } from './embedded-site.ts';
import { siteAsUser } from './site-as-user.ts';

const CHECKS = [siteAsUser, embeddedSite];

export type Fact = NonNullable<ReturnType<(typeof CHECKS)[number]>>;
export type Finding = Fact & { severity: Severity };

export function findDeception(address: Address, page: Address | null): Finding[] {
  const facts = CHECKS.flatMap((check) => check(address, page) ?? []);
  return facts.map((fact) => ({ ...fact, severity: severityOf(fact) })).sort(worstFirst);
}
