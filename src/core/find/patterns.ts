// Building blocks for the patterns of this folder. The strings are contents of character classes, for the `u` flag.

/** Unlike `\s`, without U+FEFF, which browsers ignore inside a host. */
export const SPACE = String.raw`\p{White_Space}\0`;
export const INVISIBLE = String.raw`\p{Cf}\p{Default_Ignorable_Code_Point}`;
/** Thai, kana, Han and Hangul: scripts whose words run into a link without a space. */
export const UNSPACED = String.raw`\u0E01-\u0E4E\u3005\u3041-\u30FA\u30FC-\u30FF\u3400-\u9FFF\uAC00-\uD7A3\uFF66-\uFF9F`;
export const SLASH_LOOKALIKES = '∕⁄⧸╱⟋／';

/** Not a class, but alternatives: what stands before a colon and a mail address, and so is no user name. */
export const MAIL_LABEL = 'mailto|e?-?mail|correo|sips?|xmpp|news|smtp|rcpt|sender|[ck]onta[ck]t|from|to|b?cc';

/** A name that is meant as a host, although no registry has its ending. */
export const UNREGISTERED = /^localhost$|.\.(?:example|test|invalid|localhost|local|internal|lan|corp|home)$/i;
export const IS_UNSPACED = new RegExp(`[${UNSPACED}]`, 'u');

/** What the sticky `pattern` matches at `index`, or the empty string. */
export function matchAt(pattern: RegExp, text: string, index: number): string {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0] ?? '';
}
