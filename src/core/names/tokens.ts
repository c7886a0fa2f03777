import { asLatin, isAscii } from './letters.ts';

// Chinese and Japanese put no spaces between words, so each of their characters is a token. Korean glues on particles.
const SYLLABLE = /[\u3041-\u30FA\u30FC\u3400-\u9FFF\uAC00-\uD7AF]/;

let anyToken: RegExp | undefined;

/** The pattern for other text than ASCII takes milliseconds to make. */
function tokenPattern(text: string): RegExp {
  if (isAscii(text)) return /[a-z]+|\d+/gi;
  anyToken ??= new RegExp(`${SYLLABLE.source}|\\p{N}+|(?:(?!${SYLLABLE.source})[\\p{L}\\p{M}])+`, 'gu');
  return anyToken;
}

/** A word, a number or one East Asian character of a text. */
export interface Token {
  /** In lower case, and with plain Latin letters for accented and look-alike ones. */
  key: string;
  start: number;
  end: number;
}

export const isSyllable = (token: string) => token.length === 1 && SYLLABLE.test(token);

function keyOfToken(token: string): string {
  if (isAscii(token)) return token.toLowerCase();
  return isSyllable(token) ? token : asLatin(token.toLowerCase().replaceAll('ß', 'ss'));
}

export const tokensOf = (text: string): Token[] =>
  [...text.matchAll(tokenPattern(text))].map(({ 0: token, index }) => ({
    key: keyOfToken(token),
    start: index,
    end: index + token.length,
  }));

/** Equal for all spellings of a name or a phrase: `Crédit Agricole`, `credit-agricole`, `CREDITAGRICOLE`. */
export function keyOf(text: string): string {
  if (isAscii(text)) return text.toLowerCase().replace(/[^a-z\d]+/g, '');
  return text.match(tokenPattern(text))?.map(keyOfToken).join('') ?? '';
}
