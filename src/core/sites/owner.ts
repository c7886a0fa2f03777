import { singleEdit } from '../names/edit-distance.ts';
import { withoutAccents } from '../names/letters.ts';
import { type HostParts, registeredDomain, splitHost } from '../url/host.ts';
import { hostingOf, openHostOf } from '../url/open-hosts.ts';
import { parseUrl } from '../url/parse.ts';
import { businessSite, listedSite, type Reference } from './listed.ts';

/** A typed name as a host. */
export function hostOf(name: string): HostParts | null {
  const url = name.length <= 253 ? parseUrl(`http://${name}/`) : null;
  return url && splitHost(url.hostname);
}

/** The same, if a registry has such a suffix. */
export function hostNamed(name: string): HostParts | null {
  const host = hostOf(name);
  return host?.hostKey && (registeredDomain(host.hostKey) || listedSite(host.hostKey)) ? host : null;
}

/** The list's entry for the host's site. A government's suffix, such as `gov.uk`, is listed as a whole. */
export function listingOf({ hostKey, site, suffix, isTenant }: HostParts): Reference | undefined {
  // `amazon.com.be` lies under a domain that serves as a suffix without being one.
  if (site === 'com.be') return listedSite(hostKey?.split('.').slice(-3).join('.') ?? '');
  return listedSite(site ?? '') ?? (suffix?.includes('.') && !isTenant ? listedSite(suffix) : undefined);
}

/** The same site, or two sites that are listed for one organisation, whoever can publish there. */
export function sameOrganisation(a: HostParts, b: HostParts): boolean {
  if (!a.site || !b.site) return false;
  if (a.site === b.site) return true;
  // The tiers number their owners apart, so a second-tier site never passes for a first-tier one.
  const entry = listingOf(a) ?? businessSite(a.site);
  return entry !== undefined && entry.owner === (listingOf(b) ?? businessSite(b.site))?.owner;
}

/** Whether one party answers for both hosts. A tenant of shared hosting answers for its own site and no other. */
export function sameOwner(a: HostParts, b: HostParts): boolean {
  if (!sameOrganisation(a, b)) return false;
  if (!openHostOf(a) && !openHostOf(b)) return true;
  const tenant = hostingOf(a)?.tenant;
  return Boolean(tenant) && tenant === hostingOf(b)?.tenant;
}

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
