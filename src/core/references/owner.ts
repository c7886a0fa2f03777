import type { Address } from '../report.ts';
import { openHostOf } from '../url/open-hosts.ts';
import { listedSite, type Reference } from './organisations.ts';

export type Host = Pick<Address, 'hostKey' | 'hostUnicode' | 'site' | 'siteUnicode' | 'suffix' | 'isTenant' | 'isIp'>;

export { isOpenHost, openHostOf } from '../url/open-hosts.ts';

/** The list's entry for the host's site. A government's suffix, such as `gov.uk`, is listed as a whole. */
export function listingOf({ hostKey, site, suffix, isTenant }: Host): Reference | undefined {
  // `amazon.com.be` lies under a domain that serves as a suffix without being one.
  if (site === 'com.be') return listedSite(hostKey?.split('.').slice(-3).join('.') ?? '');
  return listedSite(site ?? '') ?? (suffix && !isTenant ? listedSite(suffix) : undefined);
}

/** The same site, or two sites that are listed for one organisation, whoever can publish there. */
export function sameOrganisation(a: Host, b: Host): boolean {
  if (!a.site || !b.site) return false;
  if (a.site === b.site) return true;
  const listing = listingOf(a);
  return listing !== undefined && listing.owner === listingOf(b)?.owner;
}

/** Whether one party answers for both hosts. A tenant of shared hosting answers for its own site and no other. */
export const sameOwner = (a: Host, b: Host): boolean => sameOrganisation(a, b) && !openHostOf(a) && !openHostOf(b);
