// The steps that turn what a wrapper carries into a URL: decodings first, then repairs of the scheme.
import { fromBase64any } from '@exodus/bytes/base64.js';
import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { Unzlib } from 'fflate';
import { bytesOf, decodeUtf8 } from '../url/percent.ts';
import type { Step } from './format.ts';
import { authorityOf } from './target.ts';

/** Reads either alphabet, with or without padding. Null for stray bits at the end, which a link that was cut has. */
export function base64Bytes(text: string): Uint8Array | null {
  try {
    return fromBase64any(text);
  } catch {
    return null;
  }
}

/** Null if the bytes are not valid in the encoding. */
export function bytesToText(bytes: Uint8Array, encoding = 'utf-8'): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return null;
  }
}

const endsMidEscape = (text: string) => /%[\da-f]?$/i.test(text.slice(-2));

/** Percent-decodes exactly once, and `+` stays. Bytes that are not UTF-8 stay escaped, as a browser would send them. */
export const percent = (text: string) => (endsMidEscape(text) ? null : decodeUtf8(text));

/** For a site that escapes the bytes of an older encoding where they are not UTF-8. */
export const percentOr =
  (encoding: string): Step =>
  (text) => {
    if (endsMidEscape(text)) return null;
    const bytes = bytesOf(text);
    return bytesToText(bytes) ?? bytesToText(bytes, encoding);
  };

export function base64(text: string): string | null {
  const bytes = base64Bytes(text);
  return bytes && bytesToText(bytes);
}

/** The most bytes that a compressed target may grow to: far more than any mail's link needs. */
const MOST_INFLATED = 32_768;
/** zlib can grow a thousandfold, so it is fed in small parts and stopped at the limit. */
const PART_LENGTH = 64;

/** base64, then zlib. */
export function compressed(text: string): string | null {
  const bytes = text.length <= MOST_INFLATED ? base64Bytes(text) : null;
  if (!bytes) return null;
  const inflated = new Uint8Array(MOST_INFLATED);
  let length = 0;
  const stream = new Unzlib((part) => {
    // Throws past the limit.
    inflated.set(part, length);
    length += part.length;
  });
  try {
    for (let at = 0; at < bytes.length; at += PART_LENGTH) {
      stream.push(bytes.subarray(at, at + PART_LENGTH), at + PART_LENGTH >= bytes.length);
    }
    return bytesToText(inflated.subarray(0, length));
  } catch {
    return null;
  }
}

/** One field of form data. Null if it is repeated, since servers differ on which one counts. */
export const formField =
  (name: string): Step =>
  (text) => {
    const [value = null, ...others] = new URLSearchParams(text).getAll(name);
    return others.length ? null : value;
  };

const NAMED: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const ENTITY = /&(?:(amp|lt|gt|quot|apos)|#(\d{1,7}|x[\da-f]{1,6}));/gi;

/** Decodes HTML entities, but only those with a semicolon: `&copy=1` is a parameter. */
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

/** Drops the signature after the last colon. If a port stands there instead, the link was cut short. */
export function unsigned(text: string): string | null {
  const colon = text.lastIndexOf(':');
  return /^:(?!\d{1,5}$)[\w=-]+$/.test(text.slice(colon)) ? text.slice(0, colon) : null;
}

/** False for a single word, and for another scheme: `mailto:a@b.example` would parse as a user, password and host. */
function startsWithHost(text: string): boolean {
  const authority = text.split(/[/?#]/, 1)[0] ?? '';
  return /[^.]\.[^.]|^\[/.test(authority) && !/\s|^[a-z][a-z\d+-]*:/i.test(authority);
}

export function withScheme(scheme: string, text: string): string | null {
  if (/^https?:/i.test(text)) return text;
  return startsWithHost(text) ? `${scheme}://${text}` : null;
}

export const assume =
  (scheme: 'http' | 'https'): Step =>
  (text) =>
    withScheme(scheme, text);

/** Servers and mail programs merge the two slashes of a URL that lies in a path. */
export const restoreSlash = (text: string) => text.replace(/^(https?:\/)(?!\/)/i, '$1/');

/** A target that starts with a slash is relative to the wrapper. */
export const relative: Step = (text, { address }) => {
  // A browser drops the tab from `/<tab>/b.example` and leaves the site, unless the service escapes it.
  if (/^\/\p{Cc}/u.test(text)) return null;
  if (/^\/[/\\]/.test(text)) return `${address.scheme}://${text.slice(2)}`;
  return text.startsWith('/') ? `${address.scheme}://${address.host}${text}` : text;
};
