import { unwrap } from '../../../src/core/unwrap/index.ts';
import { toAddress } from '../../../src/core/url/address.ts';

export const addressOf = (href) => toAddress(new URL(href));

export const routeOf = (href) => unwrap(addressOf(href));

/** The destination, or the reason why there is none. */
export function endOf(href) {
  const { destination, hidden } = routeOf(href);
  return destination?.href ?? hidden.reason;
}
