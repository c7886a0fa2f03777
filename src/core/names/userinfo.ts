import type { Address } from '../report.ts';
import { decodeUtf8 } from '../url/percent.ts';
import { normaliseText } from './letters.ts';

/** The password, still escaped. A serialised URL has no other `@` or `:` in its user info than the separators. */
export function passwordOf({ href, scheme, host }: Address): string {
  const at = host ? href.indexOf('@') : -1;
  const userinfo = at < 0 ? '' : href.slice(scheme.length + 3, at);
  const colon = /[/?#]/.test(userinfo) ? -1 : userinfo.indexOf(':');
  return colon < 0 ? '' : userinfo.slice(colon + 1);
}

/** A user name or password as it is meant to be read: decoded, and with its padding collapsed. */
export const readableUserinfo = (part: string) =>
  normaliseText(
    decodeUtf8(decodeUtf8(part))
      .replace(/(.)\1{3,255}/gs, '$1$1$1')
      .replace(/(.)\1{3,255}/gs, '$1$1$1'),
  ).toLowerCase();

export const isWeb = ({ scheme }: Address) => scheme === 'http' || scheme === 'https';
