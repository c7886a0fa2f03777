const TAIL = '%[89ab][\\da-f]';
const CHARACTER = [
  '%[0-7][\\da-f]',
  `%(?:c[2-9a-f]|d[\\da-f])${TAIL}`,
  `%(?:e0%[ab][\\da-f]|ed%[89][\\da-f]|e[1-9a-cef]${TAIL})${TAIL}`,
  `%(?:f0%[9ab][\\da-f]|f4%8[\\da-f]|f[1-3]${TAIL})${TAIL}${TAIL}`,
].join('|');

// Matching valid UTF-8 is far cheaper than letting decodeURIComponent throw. The bound of 256 keeps a long run from overflowing the stack.
const UTF8_RUN = new RegExp(`(?:${CHARACTER}){1,256}`, 'gi');
const ESCAPE = /%[\da-f]{2}/iy;
/** Without such a `%`, as in most links, `decodeURIComponent` cannot throw. */
const NO_ASCII_ESCAPE = /%(?![0-7][\da-f])/i;
const HIGH_BYTE = /%[89a-f][\da-f]/i;
const CUT_CHARACTER = new RegExp(`%[c-f][\\da-f](?:${TAIL}){0,2}(?:%[\\da-f]?|\\.{3})?$`, 'i');

/** Decodes once. What is not UTF-8 stays escaped, and so does U+FFFD, which would pass for a decoding fault. */
export function decodeUtf8(raw: string): string {
  if (!raw.includes('%')) return raw;
  if (!NO_ASCII_ESCAPE.test(raw)) return decodeURIComponent(raw);
  return raw.replace(UTF8_RUN, decodeURIComponent).replaceAll('\uFFFD', '%EF%BF%BD');
}

const isWholeUtf8 = (raw: string) => !HIGH_BYTE.test(raw.replace(UTF8_RUN, ' '));

/** Text that was cut off in the middle of its last character still counts. */
export function isUtf8(raw: string): boolean {
  if (!HIGH_BYTE.test(raw) || isWholeUtf8(raw)) return true;
  const beforeCut = raw.replace(CUT_CHARACTER, '');
  return HIGH_BYTE.test(beforeCut) && isWholeUtf8(beforeCut);
}

/** For bytes in an unknown encoding, some of which would pass for UTF-8 by chance: a run is decoded whole or not at all. */
export const decodeWholeRuns = (raw: string) =>
  raw.replace(/%[%\da-f]*/gi, (run) => (isWholeUtf8(run) ? decodeUtf8(run) : run));

/** `raw` is ASCII, as every part of a parsed URL is. */
export function bytesOf(raw: string): Uint8Array {
  const bytes = new Uint8Array(raw.length);
  let length = 0;
  for (let at = 0; at < raw.length; at++) {
    ESCAPE.lastIndex = at;
    const isEscape = raw[at] === '%' && ESCAPE.test(raw);
    bytes[length++] = isEscape ? Number.parseInt(raw.slice(at + 1, at + 3), 16) : raw.charCodeAt(at);
    if (isEscape) at += 2;
  }
  return bytes.subarray(0, length);
}
