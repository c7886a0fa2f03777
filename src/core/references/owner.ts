import { OPEN_HOSTS } from '../data/open-hosts.ts';
import type { Address } from '../report.ts';
import { listedSite, type Reference } from './organisations.ts';

export type Host = Pick<Address, 'hostKey' | 'hostUnicode' | 'site' | 'siteUnicode' | 'suffix' | 'isTenant' | 'isIp'>;

const OPEN = new Set(OPEN_HOSTS.trim().split(/\s+/));
const LONGEST_OPEN_HOST = 64;

/** The listed open host that `host` is or lies below. */
export function openHostOf({ hostKey }: Host): string | null {
  const tail = `.${hostKey?.slice(-LONGEST_OPEN_HOST) ?? ''}`;
  for (let dot = 0; dot >= 0; dot = tail.indexOf('.', dot + 1)) {
    const parent = tail.slice(dot + 1);
    if (OPEN.has(parent)) return parent;
  }
  return null;
}

/** Whether anyone can publish there: on shared hosting, or on a host such as `sites.google.com`. */
export const isOpenHost = (host: Host): boolean => host.isTenant || openHostOf(host) !== null;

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
