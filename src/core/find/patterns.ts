// Building blocks for the patterns of this folder. The strings are contents of character classes, for the `u` flag.

/** Unlike `\s`, without U+FEFF, which browsers ignore inside a host. */
export const SPACE = String.raw`\p{White_Space}\0`;
export const INVISIBLE = String.raw`\p{Cf}\p{Default_Ignorable_Code_Point}`;
/** Thai, kana, Han and Hangul: scripts whose words run into a link without a space. */
export const UNSPACED = String.raw`\u0E01-\u0E4E\u3005\u3041-\u30FA\u30FC-\u30FF\u3400-\u9FFF\uAC00-\uD7A3\uFF66-\uFF9F`;
export const SLASH_LOOKALIKES = '∕⁄⧸╱⟋／';

export const IS_UNSPACED = new RegExp(`[${UNSPACED}]`, 'u');

/** What the sticky `pattern` matches at `index`, or the empty string. */
export function matchAt(pattern: RegExp, text: string, index: number): string {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0] ?? '';
}
