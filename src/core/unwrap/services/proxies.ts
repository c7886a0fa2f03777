// Proxies that fetch a live page for the user: translators, libraries and company filters.
import { registeredDomain } from '../../url/host.ts';
import { decodeUtf8 } from '../../url/percent.ts';
import { toTheEnd } from '../finders.ts';
import { ANY_PATH, type Finder, type RawHop, withRole } from '../format.ts';
import { hasMisspeltName, nameKey, pairsNamed, searchWithout, valuesOf } from '../query.ts';
import { assume, percent } from '../steps.ts';

/** Every value that a server could read for an option. It may ignore a name in capitals, and then reads none. */
function translateOption(hop: RawHop, name: string): string[] {
  const values = valuesOf(hop, name).map(decodeUtf8);
  return [...new Set(!values.length || hasMisspeltName(hop, [name]) ? [...values, ''] : values)];
}

function translatedHost(label: string, encodings: string[]): string {
  const unguarded = encodings.includes('1') ? label.replace(/^1-/, '') : label;
  const isInternational = encodings.includes('0') && unguarded.startsWith('0-');
  const host = (isInternational ? unguarded.slice(2) : unguarded).replace(/\b-\b/g, '.').replaceAll('--', '-');
  return isInternational ? `xn--${host}` : host;
}

/** `www-example-com.translate.goog`. What does not fit into the label comes first, from `_x_tr_hp`. */
const translatedPage: Finder = (hop) => {
  const heads = translateOption(hop, '_x_tr_hp');
  // Two different values already make the target uncertain, so more are not read.
  const encodings = translateOption(hop, '_x_tr_enc').slice(0, 2);
  const schemes = translateOption(hop, '_x_tr_sch').slice(0, 2);
  const labels = heads.map((head) => head + hop.wildcard);
  const hosts = labels.flatMap((label) => encodings.map((list) => translatedHost(label, list.split(','))));
  const rest = hop.path + searchWithout(hop, /^_x_tr_/) + hop.hash;
  const pageAt = (host: string, scheme: string) =>
    /^[\w.-]+$/.test(host) && host.includes('.') ? `${scheme === 'http' ? 'http' : 'https'}://${host}${rest}` : '';
  return hosts.flatMap((host) => schemes.map((scheme) => pageAt(host, scheme)));
};

/** EZproxy's start link: `url` is not escaped and runs to the end of the link; `qurl` is escaped. */
const startLink: Finder = (hop) => {
  if (hop.wildcard.replace(/^login\./, '').includes('.')) return null;
  const pairs = pairsNamed(hop, ['url', 'qurl']);
  const [first] = pairs;
  if (!first) return null;
  if (nameKey(first.name) !== 'url' || !/^https?:/i.test(first.value)) {
    return pairs.map(({ value }) => percent(value) ?? '');
  }
  // The parameters that follow belong to the target if it has a `?`, and to the proxy otherwise.
  if (!first.value.includes('?') && pairs.some(({ value }) => value !== first.value)) return 'conflict';
  return [toTheEnd(hop, first)];
};

/** `HOST.LIBRARY.idm.oclc.org`. With hyphens for its dots, a host cannot be told from one with real hyphens. */
const libraryHost: Finder = ({ address, wildcard, path, search, hash }) => {
  const host = wildcard.slice(0, Math.max(wildcard.lastIndexOf('.'), 0));
  if (host.includes('.')) return [`${address.scheme}://${host}${path}${search}${hash}`];
  return host.includes('-') ? 'opaque' : null;
};

/** `www-example-com.REGION.proxy.openathens.net` */
const hyphenatedHost: Finder = ({ wildcard }) => (wildcard.split('.', 1)[0]?.includes('-') ? 'opaque' : null);

const DEFENDER_OWN_HOST = /^mcas-proxyweb\.|\.(?:access|access-control|cdn|portal|saml)$/;

function pageOn(host: string, { address, path, search, hash }: RawHop) {
  return host.includes('.') && !DEFENDER_OWN_HOST.test(host)
    ? [`${address.scheme}://${host}${path}${search}${hash}`]
    : null;
}

/** `HOST.mcas.ms` */
const suffixedHost: Finder = (hop) => pageOn(hop.wildcard, hop);

/** `HOST.REGION.cas.ms`. The regions `us` and `eu` are also endings of domains: what is left must be a domain. */
const regionalHost: Finder = (hop) => {
  const host = hop.wildcard.replace(/\.(?:(?:us|eu)\d?|uk\d)$/, '');
  if (host === hop.wildcard || registeredDomain(host)) return pageOn(host, hop);
  return pageOn(host, hop)?.concat(pageOn(hop.wildcard, hop) ?? []) ?? null;
};

const DEFENDER = 'Microsoft Defender for Cloud Apps';

// Not listed: edgekey.net, cdn.cloudflare.net and the like, where the customer picks the name in front.
export const proxies = () =>
  withRole('proxy', [
    {
      name: 'Google Translate',
      hosts: ['*.translate.goog'],
      path: ANY_PATH,
      params: ['_x_tr_hp'],
      find: translatedPage,
    },
    {
      name: 'Google Translate',
      hosts: ['translate.google.<tld>'],
      path: /^\/(?:translate|website)$/,
      params: ['u'],
      steps: [percent, assume('https')],
    },
    { name: 'EZproxy', hosts: ['*.idm.oclc.org'], path: '/login', params: ['url', 'qurl'], find: startLink },
    { name: 'EZproxy', hosts: ['*.idm.oclc.org'], path: ANY_PATH, find: libraryHost },
    { name: 'OpenAthens', hosts: ['*.proxy.openathens.net'], path: ANY_PATH, find: hyphenatedHost },
    { name: DEFENDER, hosts: ['*.mcas.ms', '*.mcas-gov.us', '*.mcas-gov.ms'], path: ANY_PATH, find: suffixedHost },
    { name: 'Netskope', hosts: ['*.rproxy.goskope.com'], path: ANY_PATH, find: suffixedHost },
    { name: DEFENDER, hosts: ['*.cas.ms'], path: ANY_PATH, find: regionalHost },
  ]);
