// Signs that a decoded text holds more, or something else, than the links that can be found in it.
import { createSinglebyteDecoder, createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { findLinks } from '../core/find/index.ts';
import { parseUrl } from '../core/url/parse.ts';
import type { SkipReason } from './contents.ts';
import type { Format } from './format.ts';

const SIGNS: { reason: SkipReason; pattern: RegExp; only?: Format[] }[] = [
  // A mail's encoded part, in text that is not read as mail.
  { reason: 'encoded', pattern: /^Content-Transfer-Encoding: *(?:base64|quoted-printable)/im },
  // A file in uuencode, yEnc or BinHex.
  {
    reason: 'encoded',
    pattern: /^(?:begin(?:-base64)? [0-7]{3,4} \S|=ybegin |\(This file must be converted with BinHex)/m,
  },
  // A file in base64, as electronic invoices and Word's XML hold them.
  { reason: 'encoded', pattern: />\s{0,99}(?:[A-Za-z\d+/]{4}\s{0,99}){250}/, only: ['xml'] },
  { reason: 'encrypted-part', pattern: /-----BEGIN PGP MESSAGE-----/ },
  // Within a word, as in UTF-16. Exports pad a value with zeros, and that hides nothing.
  { reason: 'zeros', pattern: /[^\s\0]\0+[^\s\0]/ },
  // A browser runs the scripts in XML too, and XSLT can turn it into any page.
  { reason: 'scripts', pattern: /<(?:\w+:)?script[\s>]/, only: ['xml'] },
  { reason: 'unknown-part', pattern: /<\?xml-stylesheet\s[^<>]*xsl/, only: ['html', 'xml'] },
];

const CONTINUATION_BYTES = Uint8Array.from({ length: 0x40 }, (_, index) => 0x80 + index);
const CONTINUATION = `[${createSinglebyteDecoder('windows-1252')(CONTINUATION_BYTES)}]`;
/** What one character in UTF-8 looks like when it is read as Windows-1252, such as `Ð°` for a Cyrillic `а`. */
const MISREAD = new RegExp(`[Â-ß]${CONTINUATION}|[à-ï]${CONTINUATION}{2}|[ð-ô]${CONTINUATION}{3}`, 'g');
/** The reverse: a byte that is no UTF-8. Only one that stands before a dot can be inside a host. */
const UNDECODED = /\uFFFD(?=[\p{L}\p{N}\uFFFD-]{0,63}\.)/gu;
const encodeWindows1252 = createSinglebyteEncoder('windows-1252');
const utf8 = new TextDecoder();

const internationalHostsIn = (text: string) =>
  findLinks(text).flatMap(({ href }) => {
    const host = parseUrl(href.replace(/^mailto:/i, 'https://'))?.hostname;
    return host?.includes('xn--') ? host : [];
  });

const WORD_WITH_DOT = /(?<![^ \t\n<>"])[^ \t\n<>".]*\.[^ \t\n<>"]*/g;

/**
 * A file is decoded in one encoding. If some of it is in another, a host may be spelled otherwise than it was read.
 * Such a host is given in UTF-8 where it can be, since the other reading names a site that nobody wrote.
 */
function withMisreadHosts(decoded: string): { text: string; hasMisreadHost: boolean } {
  let hasMisreadHost = false;
  if (decoded.search(MISREAD) < 0 && !decoded.includes('\uFFFD')) return { text: decoded, hasMisreadHost };
  const text = decoded.replace(WORD_WITH_DOT, (word) => {
    const inUtf8 = word.replace(MISREAD, (misread) => utf8.decode(encodeWindows1252(misread)));
    // Which letter a lost byte stood for is not known. Any shows whether it belongs to a host.
    const other = inUtf8.replace(UNDECODED, 'ä');
    if (other === word) return word;
    const asRead = internationalHostsIn(word);
    if (internationalHostsIn(other).every((host) => asRead.includes(host))) return word;
    hasMisreadHost = true;
    return inUtf8;
  });
  return { text, hasMisreadHost };
}

/** The text to search for links, and why those may not be all. */
export function inspectText(decoded: string, format: Format): { text: string; losses: SkipReason[] } {
  const { text, hasMisreadHost } = withMisreadHosts(decoded);
  const signs = SIGNS.filter(({ pattern, only }) => (!only || only.includes(format)) && pattern.test(text));
  const losses = new Set(signs.map(({ reason }) => reason));
  if (hasMisreadHost) losses.add('guessed-encoding');
  return { text, losses: [...losses] };
}
