const TAIL = '%[89ab][\\da-f]';
const CHARACTER = [
  '%[0-7][\\da-f]',
  `%(?:c[2-9a-f]|d[\\da-f])${TAIL}`,
  `%(?:e0%[ab][\\da-f]|ed%[89][\\da-f]|e[1-9a-cef]${TAIL})${TAIL}`,
  `%(?:f0%[9ab][\\da-f]|f4%8[\\da-f]|f[1-3]${TAIL})${TAIL}${TAIL}`,
].join('|');

// Matching valid UTF-8 is far cheaper than letting decodeURIComponent throw. The bound keeps the matcher's stack flat.
const UTF8_RUN = new RegExp(`(?:${CHARACTER}){1,256}`, 'gi');

/** Decodes once. What is not UTF-8 stays escaped, and so does U+FFFD, which would pass for a decoding fault. */
export function decodeUtf8(raw: string): string {
  if (!raw.includes('%')) return raw;
  return raw.replace(UTF8_RUN, decodeURIComponent).replaceAll('\uFFFD', '%EF%BF%BD');
}
