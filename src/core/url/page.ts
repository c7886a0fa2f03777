import type { Address } from '../report.ts';
import { toAddress } from './address.ts';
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
