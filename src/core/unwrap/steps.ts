import { decodeUtf8 } from '../url/percent.ts';
import { base64Bytes, bytesToText } from './bytes.ts';
import type { Step } from './row.ts';
import { authorityOf } from './target.ts';

const endsMidEscape = (text: string) => /%[\da-f]?$/i.test(text.slice(-2));

/** Exactly once, and `+` stays. Bytes that are not UTF-8 stay escaped, as a browser would send them. */
export const percent = (text: string) => (endsMidEscape(text) ? null : decodeUtf8(text));

/** For a site that escapes the bytes of an older encoding where they are not UTF-8. */
export const percentOr =
  (encoding: string): Step =>
  (text) => {
    if (endsMidEscape(text)) return null;
    const bytes = text.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
    return bytesToText(bytes) ?? bytesToText(bytes, encoding);
  };

export function base64(text: string): string | null {
  const bytes = base64Bytes(text);
  return bytes && bytesToText(bytes);
}

const NAMED: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const ENTITY = /&(?:(amp|lt|gt|quot|apos)|#(\d{1,7}|x[\da-f]{1,6}));/gi;

/** What a mail's HTML had escaped. Only with the semicolon: `&copy=1` is a parameter. */
export function entities(text: string): string | null {
  const decoded = text.replace(ENTITY, (entity, name?: string, number?: string) => {
    if (name) return NAMED[name.toLowerCase()] ?? entity;
    const code = Number(`0${number}`);
    return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : entity;
  });
  // A rarer entity, such as `&sol;`, could end the host early.
  return /&\w+;/.test(authorityOf(decoded)) ? null : decoded;
}

export const after =
  (prefix: string): Step =>
  (text) =>
    text.startsWith(prefix) ? text.slice(prefix.length) : null;

export const jsonField =
  (name: string): Step =>
  (text) => {
    try {
      const value: unknown = JSON.parse(text)[name];
      return typeof value === 'string' ? value : null;
    } catch {
      return null;
    }
  };

/** Drops a signature after the last colon. A port is none, so there the link was cut short. */
export function unsigned(text: string): string | null {
  const colon = text.lastIndexOf(':');
  return /^:(?!\d{1,5}$)[\w=-]+$/.test(text.slice(colon)) ? text.slice(0, colon) : null;
}
