import { MAX_LENGTH, parseUrl } from '../url/parse.ts';

/** Far more than DNS allows, even escaped. The parser takes quadratic time over a long international name. */
const LONGEST_HOST = 3000;

/** What stands between `//` and the path, for a reader that does not take a backslash for a slash. */
export const authorityOf = (text: string) => /^https?:\/\/+([^/?#]*)/i.exec(text.trim())?.[1] ?? '';

/** Whether decoding once more would end the host earlier: `https://a.example%2F@b.example`. */
export const hostDependsOnDecoding = (text: string) => /%(?:2f|3f|23|5c)/i.test(authorityOf(text));

/** Services differ on these: some pass them on, some escape them, and some stop reading there. */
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

/** The host that a label such as `domain=` names, in the form to compare. */
export function hostNamedBy(label: string): string | null {
  const url = /[\s/\\?#@]/.test(label) ? null : parseTarget(`http://${label}`);
  return url ? url.hostname.replace(/\.$/, '') : null;
}
