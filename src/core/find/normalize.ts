import type { Rule } from '../url/rewrite.ts';
import { isRealHost } from './authority.ts';
import { INVISIBLE } from './patterns.ts';

const JSON_LINK = /:(?:\\{1,3}\/|\\u002f){2}(?:[^\s"\\]|\\{1,3}\/|\\u[\da-f]{4})*(?:\\[nrt])?/gi;
/** A value of JSON that stands in other text, such as a log. */
const JSON_VALUE = /(?<="\s?:\s?\[?)"(?:[^"\\\n]|\\.){1,9999}"/g;
const ESCAPE_IN_HOST = /:\/\/([\w.-]{0,253})\\u[\da-f]{4}(?:[\w.-]|\\u[\da-f]{4}){0,253}/gi;
const JSON_ESCAPE = /\\+\/|\\u([\da-f]{4})|\\[nrt]/gi;
const GAP = `[${INVISIBLE}]{0,8}`;
const BROKEN_SCHEME = new RegExp(['h', 't', 't', 'p', 's?', ':', '/', '/'].join(GAP), 'giu');
/** What a link can hold, in either width. The full-width comma and brackets are a sentence's. */
const IN_LINK = String.raw`[!#-'*+\--;=?-Z_a-z~＃％＆＋－-：＝？-Ｚ＿ａ-ｚ～]`;
const WIDE_RUN = new RegExp(`(?<!${IN_LINK})(?=${IN_LINK}*?[！-～])${IN_LINK}+`, 'g');
const WIDE = /[！-～]/g;
const WIDE_SCHEME = /^(.*?[a-zａ-ｚ][:：][/／]{2})?(.*)$/i;

const narrow = (text: string) => text.replace(WIDE, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));

/**
 * Turns a link typed in full width into ASCII. Two tricks are left as they are, so that the checks see them: full-width
 * letters in the host of a working link, and a `／` before an `@`, which browsers read as part of the user name.
 */
function narrowLink(run: string): string {
  if (run.search(WIDE) < 0) return run;
  const [, scheme = '', rest = ''] = WIDE_SCHEME.exec(run) ?? [];
  const authority = rest.split(/[/?#]/, 1)[0] ?? '';
  const user =
    scheme || /[.．].*／/.test(authority.slice(0, 256)) ? authority.slice(0, authority.lastIndexOf('@') + 1) : '';
  const address = rest.slice(user.length);
  const isLive = scheme.endsWith('://') && !/[ａ-ｚ]:\/\/$/i.test(scheme);
  const isTypedWide = /^[Ａ-Ｚａ-ｚ０-９．－]+(?:[／：？＠]|$)/.test(address);
  const hasWidePath = !user && /^[\w.-]+／[^＠]*$/.test(authority) && !isRealHost(authority);
  const shouldFold = isLive
    ? isTypedWide || hasWidePath
    : !!scheme || /[Ａ-Ｚａ-ｚ０-９＠]/.test(authority.slice(user.length));
  return shouldFold ? narrow(scheme) + user + narrow(address) : run;
}

const unescapeJson = (link: string) =>
  link.replace(JSON_ESCAPE, (sequence, hex?: string) => {
    if (hex) return String.fromCharCode(Number.parseInt(hex, 16));
    return sequence.endsWith('/') ? '/' : ' ';
  });

function unescapeValue(value: string): string {
  try {
    return value.includes('\\') ? `"${JSON.parse(value)}"` : value;
  } catch {
    return value;
  }
}

/** After a whole host, a backslash starts the path, as in a browser. */
const unescapeHost = (written: string, start: string) => (isRealHost(start) ? written : unescapeJson(written));

/** Rewrites links that no browser would open as they stand: JSON-escaped, typed in full width, or split in the scheme. */
export const NORMALIZE: Rule[] = [
  [JSON_VALUE, unescapeValue],
  [JSON_LINK, unescapeJson],
  [ESCAPE_IN_HOST, unescapeHost],
  [BROKEN_SCHEME, (scheme) => scheme.replace(/[^!-~]/g, '')],
  [WIDE_RUN, narrowLink],
];
