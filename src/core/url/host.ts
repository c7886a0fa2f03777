import punycode from 'punycode/punycode.js';
import { parse } from 'tldts';
import type { Address } from '../report.ts';
import { parseUrl } from './parse.ts';

export type HostParts = Pick<
  Address,
  'host' | 'hostKey' | 'hostUnicode' | 'site' | 'siteUnicode' | 'suffix' | 'isTenant' | 'isIp'
>;

const NO_HOST: HostParts = {
  host: null,
  hostKey: null,
  hostUnicode: null,
  site: null,
  siteUnicode: null,
  suffix: null,
  isTenant: false,
  isIp: false,
};

// The runtime's parser has already judged the name, so tldts must not judge it again by stricter rules.
const ICANN = { extractHostname: false, validateHostname: false, mixedInputs: false };
const WITH_PRIVATE = { ...ICANN, allowPrivateDomains: true };

/** The longest name that DNS allows. */
export const LONGEST_DOMAIN = 253;

/** The longest label that DNS allows. Longer ones are not decoded, since that takes quadratic time. */
const LONGEST_LABEL = 63;

function labelToUnicode(label: string): string {
  if (!label.startsWith('xn--') || label.length > LONGEST_LABEL) return label;
  try {
    const decoded = punycode.decode(label.slice(4));
    // `xn--paypal-` decodes to plain `paypal`, which is another name.
    return /\P{ASCII}/u.test(decoded) ? decoded : label;
  } catch {
    return label;
  }
}

export const toUnicode = (host: string) =>
  host.includes('xn--') ? host.split('.').map(labelToUnicode).join('.') : host;

/** Outside the web's schemes the parser leaves capitals and escapes in a host; the program that opens it will not. */
function keyOf(host: string): string {
  const name = /[A-Z%]/.test(host) ? (parseUrl(`http://${host}/`)?.hostname ?? host.toLowerCase()) : host;
  let end = name.length;
  while (end > 1 && name[end - 1] === '.') end--;
  return name.slice(0, end);
}

function partsOf(host: string): HostParts {
  const hostKey = keyOf(host);
  const { domain, publicSuffix, isPrivate, isIp } = parse(hostKey, WITH_PRIVATE);
  const site = domain || hostKey;
  return {
    host,
    hostKey,
    hostUnicode: toUnicode(hostKey),
    site,
    siteUnicode: toUnicode(site),
    suffix: domain ? publicSuffix : null,
    isTenant: Boolean(domain && isPrivate),
    isIp: Boolean(isIp),
  };
}

/** Most links of a page stay on one host, which then needs splitting only once. */
let lastSplit = NO_HOST;

/** Splits a `URL`'s hostname. */
export function splitHost(host: string): Readonly<HostParts> {
  if (!host) return NO_HOST;
  if (lastSplit.host !== host) lastSplit = partsOf(host);
  return lastSplit;
}

/** The key by which lists of hosts are indexed: one look-up of it rules out nearly every host. */
export const lastTwoLabels = (host: string) => host.slice(host.lastIndexOf('.', host.lastIndexOf('.') - 1) + 1);

/** The domain that `name` has from a real registry (`github.io` for `a.github.io`), or null if its ending is none. */
export function registeredDomain(name: string): string | null {
  const { domain, isIcann } = parse(name, ICANN);
  return isIcann ? domain : null;
}

/** Whether `host` is `domain` or lies below it. */
export const isWithin = (host: string, domain: string) =>
  host.endsWith(domain) && (host.length === domain.length || host[host.length - domain.length - 1] === '.');

export const withoutWww = (host: string | null) => host?.replace(/^www\./, '') ?? '';
