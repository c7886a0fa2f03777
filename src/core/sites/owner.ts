import { singleEdit } from '../names/edit-distance.ts';
import { withoutAccents } from '../names/letters.ts';
import { type HostParts, registeredDomain, splitHost } from '../url/host.ts';
import { openHostOf } from '../url/open-hosts.ts';
import { parseUrl } from '../url/parse.ts';
import { listedSite, type Reference } from './listed.ts';

/** A typed name as a host, if a registry has such a suffix. */
export function hostNamed(name: string): HostParts | null {
  const url = name.length <= 253 ? parseUrl(`http://${name}/`) : null;
  const host = url && splitHost(url.hostname);
  return host?.hostKey && (registeredDomain(host.hostKey) || listedSite(host.hostKey)) ? host : null;
}

/** The list's entry for the host's site. A government's suffix, such as `gov.uk`, is listed as a whole. */
export function listingOf({ hostKey, site, suffix, isTenant }: HostParts): Reference | undefined {
  // `amazon.com.be` lies under a domain that serves as a suffix without being one.
  if (site === 'com.be') return listedSite(hostKey?.split('.').slice(-3).join('.') ?? '');
  return listedSite(site ?? '') ?? (suffix && !isTenant ? listedSite(suffix) : undefined);
}

/** The same site, or two sites that are listed for one organisation, whoever can publish there. */
export function sameOrganisation(a: HostParts, b: HostParts): boolean {
  if (!a.site || !b.site) return false;
  if (a.site === b.site) return true;
  const listing = listingOf(a);
  return listing !== undefined && listing.owner === listingOf(b)?.owner;
}

/** Whether one party answers for both hosts. A tenant of shared hosting answers for its own site and no other. */
export const sameOwner = (a: HostParts, b: HostParts): boolean =>
  sameOrganisation(a, b) && !openHostOf(a) && !openHostOf(b);

/** Leaves out what differs between spellings of one name: `flüssig-gas`, `fluessiggas`. */
const plainName = ({ siteUnicode }: HostParts) =>
  withoutAccents(siteUnicode?.split('.', 1)[0] ?? '')
    .replaceAll('ß', 'ss')
    .replace(/([aou])e/g, '$1')
    .replaceAll('-', '');

/** Whether two sites have one name, under another suffix or in another spelling. */
export function areNamesakes(a: HostParts, b: HostParts): boolean {
  if (a.isIp || b.isIp) return false;
  const [one, other] = [plainName(a), plainName(b)];
  return one === other || (one.length > 4 && singleEdit(one, other) !== null);
}
