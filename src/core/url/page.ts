// Addresses that the page supplies beside a link: its own, and those in a `ping` attribute.
import type { Address } from '../report.ts';
import { toAddress } from './address.ts';
import { splitHost } from './host.ts';
import { MAX_LENGTH, parseUrl } from './parse.ts';

/** Links come in runs from one page, so remembering the last page halves the cost of each. */
let last: { page: string; address: Address | null } | undefined;

export function pageAddress(page: string | undefined): Address | null {
  if (page === undefined || page.length > MAX_LENGTH) return null;
  if (last?.page !== page) {
    const url = parseUrl(page);
    last = { page, address: url && toAddress(url) };
  }
  return last.address;
}

/** Such a page has no address of its own. */
export const isMadeByScript = (url: string) => /^(?:blob|about|data):/.test(url);

const LONGEST_PING = 10_000;

/** The sites that a `ping` attribute reports a click to. */
export function pingedSites(ping: string | undefined, base: string | undefined): string[] {
  const targets = ping?.slice(0, LONGEST_PING).split(/\s+/).filter(Boolean) ?? [];
  const urls = targets.map((target) => parseUrl(target) ?? parseUrl(target, base));
  return [...new Set(urls.flatMap((url) => (url && splitHost(url.hostname).site) || []))];
}
