import type { Address, Context, Route, Severity } from '../report.ts';
import { severityOf, worstFirst } from '../severity.ts';
import { pageAddress } from '../url/page.ts';
import { embeddedSite } from './embedded-site.ts';
import { siteAsUser } from './site-as-user.ts';

const CHECKS = [siteAsUser, embeddedSite];

export type Fact = NonNullable<ReturnType<(typeof CHECKS)[number]>>;

/** Misleading characters, as UTF-16 offsets into the hop's `user`, its `hostUnicode`, or its path decoded as UTF-8. */
export interface Mark {
  part: 'user' | 'host' | 'path';
  start: number;
  end: number;
}

export type Finding = Fact & {
  severity: Severity;
  /** Where on the route: an index into the report's wrappers, or their count for the destination. */
  hop: number;
  /** The site that a reader would take the link for, if there is one. */
  imitated: string | null;
  marks: Mark[];
};

export function findDeception(_href: string, link: Address, _route: Route, context: Context): Finding[] {
  const page = pageAddress(context.page);
  const facts = CHECKS.flatMap((check) => check(link, page) ?? []);
  return facts.map((fact) => ({ ...fact, severity: severityOf(fact), hop: 0, marks: [] })).sort(worstFirst);
}
