import { registeredDomain } from '../../url/host.ts';
import type { Finder, Hop } from '../row.ts';

const OWN_HOST = /^mcas-proxyweb\.|\.(?:access|access-control|cdn|portal|saml)$/;

function pageOn(host: string, { address, path, search, hash }: Hop) {
  return host.includes('.') && !OWN_HOST.test(host) ? [`${address.scheme}://${host}${path}${search}${hash}`] : null;
}

/** `HOST.mcas.ms` */
export const suffixedHost: Finder = (hop) => pageOn(hop.wildcard, hop);

/** `HOST.REGION.cas.ms`. The regions `us` and `eu` are also endings of domains: what is left must be a domain. */
export const regionalHost: Finder = (hop) => {
  const host = hop.wildcard.replace(/\.(?:(?:us|eu)\d?|uk\d)$/, '');
  if (host === hop.wildcard || registeredDomain(host)) return pageOn(host, hop);
  return pageOn(host, hop) && 'conflict';
};
