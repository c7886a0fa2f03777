// Which links an earlier warning about a page speaks for.
import type { Finding } from '../core/finding.ts';
import type { Address, Report } from '../core/report.ts';
import { isWarning, verdictOf, worstFirst } from '../core/severity.ts';
import { identityOf, ownerOf } from '../core/sites/owner.ts';
import { parseUrl } from '../core/url/parse.ts';
import { withoutFragment } from './swap.ts';

/** A page that had a warning, in the form that links are compared with. */
export interface WarnedPlace {
  address: Address;
  severity: 'caution' | 'danger';
  /** The site that it was passed off as, if any. */
  reference: string | null;
  /** The `addressKey` of the links that led there. */
  links: string[];
  /** Whether the warning speaks for all that the page's publisher has. */
  isWholeSite: boolean;
}

const LONGEST_PART = 1000;
const CUT_PARTS = ['username', 'password', 'pathname', 'search', 'hash'] as const;

/** Each part is cut by itself, since cutting the whole could cut off the host. */
export function shortAddress(href: string): string {
  const url = href.length > LONGEST_PART ? parseUrl(href) : null;
  if (!url?.host) return href.slice(0, LONGEST_PART);
  for (const part of CUT_PARTS) {
    url[part] = url[part].slice(0, LONGEST_PART);
  }
  return url.href.slice(0, (CUT_PARTS.length + 1) * LONGEST_PART);
}

/** A link is often written without the `https` that it ends up with. */
export const addressKey = (href: string) => shortAddress(withoutFragment(href)).replace(/^https?:/, '');

/**
 * Whether the link never inherits an earlier warning. Clicks are matched to pages by their time, so a page could get an
 * honest link blamed by sending the tab somewhere bad right after the click. A plain link to a well-known site is
 * therefore exempt. One with a query is not, since it may really redirect.
 */
const isBeyondDoubt = ({ destination, forwards }: Report) =>
  destination !== null && !forwards && !destination.query.length && /listed|public/.test(ownerOf(destination).kind);

/** Whether the address shares a site with a page that had a warning, so that vouching for one would cover the other. */
export const isOnWarnedSite = (address: Address | null, places: WarnedPlace[]) =>
  places.some((place) => place.address.site === address?.site);

/** Whether the link ends on the very page, or passes through a link that led there. */
function leadsToPage({ destination, wrappers }: Report, { address, links }: WarnedPlace): boolean {
  const keys = [...wrappers.map((wrapper) => wrapper.address), destination].map((hop) => hop && addressKey(hop.href));
  return [addressKey(address.href), ...links].some((key) => keys.includes(key));
}

/** The worst earlier warning about where a link leads. For the rest of a warned page's site, that is amber at most. */
export function earlierWarning<Place extends WarnedPlace>(report: Report, places: Place[]): Place | undefined {
  if (!places.length || isBeyondDoubt(report)) return undefined;
  const [ofPage] = places.filter((place) => leadsToPage(report, place)).sort(worstFirst);
  if (ofPage) return ofPage;
  const identity = report.destination && identityOf(report.destination);
  const ofSite = places.find(({ isWholeSite, address }) => isWholeSite && identityOf(address) === identity);
  return ofSite && { ...ofSite, severity: 'caution' };
}

/** Adds that warning as a finding, unless the link's own address is as bad. */
export function withEarlierWarning(report: Report, places: WarnedPlace[] = []): Report {
  const place = report.verdict !== 'danger' && earlierWarning(report, places);
  if (!place) return report;
  const { address, severity, reference } = place;
  const earlier: Finding = {
    id: 'warned-page',
    severity,
    reference,
    site: (address.isOpenHost ? address.hostKey : address.site) ?? address.scheme,
    hop: report.wrappers.length - (report.destination ? 0 : 1),
    marks: [],
    imitated: null,
    isClaim: false,
  };
  const findings = [earlier, ...report.findings].sort(worstFirst);
  return { ...report, findings, verdict: verdictOf(findings) };
}

/** Whether a link has a warning besides an earlier one about its page. */
export const hasOwnWarning = ({ findings }: Report) =>
  findings.some(({ id, severity }) => id !== 'warned-page' && isWarning(severity));
