import { MAX_LENGTH, parseUrl, withoutIgnored } from '../url/parse.ts';
import { decodeUtf8 } from '../url/percent.ts';

/** Far more than DNS allows, even escaped. The parser takes quadratic time over a long international name. */
const LONGEST_HOST = 3000;

/** What stands between `//` and the path, for a reader that does not take a backslash for a slash. */
export const authorityOf = (text: string) => /^https?:\/\/+([^/?#]*)/i.exec(text.trim())?.[1] ?? '';

/** Whether decoding once more would end the host earlier: `https://a.example%2F@b.example`. */
export const hostDependsOnDecoding = (text: string) => /%(?:2f|3f|23|5c)/i.test(authorityOf(text));

/** The readings of an unescaped target: as it is, and also decoded if that would give another host. */
export const readingsOf = (text: string) => (hostDependsOnDecoding(text) ? [text, decodeUtf8(text)] : [text]);

/** Whether the host has a character that some services pass on, some escape, and some stop reading at. */
const hostDependsOnService = (authority: string) =>
  /^\\|\p{Cc}/u.test(authority) || authority.slice(0, authority.lastIndexOf('@') + 1).includes('\\');

/** The web address that `written` names beyond doubt. Without both slashes, a browser might read it as a path. */
export function parseTarget(written: string): URL | null {
  const authority = authorityOf(written);
  if (!authority || hostDependsOnService(authority)) return null;
  if (authority.length - authority.lastIndexOf('@') > LONGEST_HOST) return null;
  const url = parseUrl(written);
  return url && url.href.length <= MAX_LENGTH ? url : null;
}

/** A `mailto:`, `tel:` or `sms:` link. */
export const parseContact = (written: string) => (/^(?:mailto|tel|sms):/i.test(written) ? parseUrl(written) : null);

/** The address that a browser would make of `written`, even where services differ on it. */
export function parseClaim(written: string): URL | null {
  const authority = /^https?:[/\\]*([^/\\?#]*)/i.exec(withoutIgnored(written))?.[1];
  if (authority === undefined) return parseContact(written);
  return authority.length - authority.lastIndexOf('@') > LONGEST_HOST ? null : parseUrl(written);
}

/** A target that ends in the first word of its host, such as `https://www`, lost the rest when it was copied. */
export const isCutShort = (written: string) => /^https?:\/\/(?:www\.|[a-z-]+\.?)$/i.test(written);

/** How many targets of one link are checked. */
export const MOST_TARGETS = 32;

/** Every URL inside a link: a plain one may run to the link's end, and an escaped one ends with its parameter. */
export function urlsIn(href: string): string[] {
  const urls: string[] = [];
  for (const { index, 1: colon } of href.matchAll(/(?!^)https?(:|%3a)(?:\/|%2f)/gi)) {
    const end = href.indexOf('&', index);
    urls.push(decodeUtf8(href.slice(index, end < 0 ? undefined : end)));
    if (colon === ':') urls.push(href.slice(index));
    // One more than is checked lets the caller see that some were left.
    if (urls.length > MOST_TARGETS) break;
  }
  return urls;
}

/** The host that a label such as `domain=` names, in the form to compare. */
export function hostNamedBy(label: string): string | null {
  const url = /[\s/\\?#@]/.test(label) ? null : parseTarget(`http://${label}`);
  return url ? url.hostname.replace(/\.$/, '') : null;
}
