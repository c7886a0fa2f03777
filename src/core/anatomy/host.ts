import type { Address } from '../report.ts';
import { isWithin, registeredDomain, toUnicode } from '../url/host.ts';
import { type Reach, reachOf } from '../url/network.ts';
import { COUNTRIES, PURPOSES, type Purpose, SPECIAL_USE } from './suffix-meanings.ts';

export interface DomainFacts {
  kind: 'domain';
  /** The company whose shared hosting this site is a tenant of. */
  landlord: string | null;
  /** `co.uk`, where the registry's suffix has more than one label. */
  secondLevel: { suffix: string; purpose: Purpose | null } | null;
  topLevel: string;
  use: 'country' | 'generic' | 'unknown' | (typeof SPECIAL_USE)[number][0];
  /** A two-letter region code. */
  country: string | null;
  purpose: Purpose | null;
}

export type HostFacts =
  | DomainFacts
  | { kind: 'ipv4' | 'ipv6'; reach: Reach }
  | { kind: 'localhost' }
  /** A name without a registrable domain, such as `intranet`. */
  | { kind: 'bare' };

const meaningOf = <Meaning>(label: string, table: [Meaning, string][]) =>
  table.find(([, labels]) => labels.split(' ').includes(label))?.[0] ?? null;

function domainFacts(host: string, site: string, suffix: string, isTenant: boolean): DomainFacts {
  const registered = registeredDomain(site);
  const registrySuffix = toUnicode(registered?.slice(registered.indexOf('.') + 1) ?? suffix);
  const labels = registrySuffix.split('.');
  const topLevel = labels.at(-1) ?? '';
  const listed = meaningOf(topLevel, COUNTRIES);
  const country = registered ? (listed ?? (/^[a-z]{2}$/.test(topLevel) ? topLevel.toUpperCase() : null)) : null;
  const special = SPECIAL_USE.find(([, names]) => names.split(' ').some((name) => isWithin(host, name)))?.[0];
  return {
    kind: 'domain',
    landlord: isTenant ? toUnicode(suffix) : null,
    secondLevel:
      labels.length > 1 ? { suffix: registrySuffix, purpose: meaningOf(labels.at(-2) ?? '', PURPOSES) } : null,
    topLevel,
    use: special ?? (country ? 'country' : registered ? 'generic' : 'unknown'),
    country,
    purpose: country ? null : meaningOf(topLevel, PURPOSES),
  };
}

export function hostFacts({ hostKey, site, suffix, isIp, isTenant }: Address): HostFacts | null {
  if (!hostKey || !site) return null;
  if (isIp) return { kind: hostKey.startsWith('[') ? 'ipv6' : 'ipv4', reach: reachOf(hostKey) };
  if (isWithin(hostKey, 'localhost')) return { kind: 'localhost' };
  return suffix ? domainFacts(hostKey, site, suffix, isTenant) : { kind: 'bare' };
}
