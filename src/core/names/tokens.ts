import { asLatin, isAscii } from './letters.ts';

// Chinese and Japanese put no spaces between words, so each of their characters is a token. Korean glues on particles.
const SYLLABLE = '[\\u3041-\\u30FA\\u30FC\\u3400-\\u9FFF\\uAC00-\\uD7AF]';
const ONE_SYLLABLE = new RegExp(`^${SYLLABLE}$`);
const ASCII_TOKEN = /[a-z]+|\d+/gi;
const anyToken = () => new RegExp(`${SYLLABLE}|\\p{N}+|(?:(?!${SYLLABLE})[\\p{L}\\p{M}])+`, 'gu');

/** A word, a number or one East Asian character of a text. */
export interface Token {
  /** In lower case, and with plain Latin letters for accented and look-alike ones. */
  key: string;
  start: number;
  end: number;
}

export const isSyllable = (token: string) => ONE_SYLLABLE.test(token);

const keyOfToken = (token: string) => (isSyllable(token) ? token : asLatin(token.toLowerCase().replaceAll('ß', 'ss')));

export const tokensOf = (text: string): Token[] =>
  [...text.matchAll(isAscii(text) ? ASCII_TOKEN : anyToken())].map(({ 0: token, index }) => ({
    key: keyOfToken(token),
    start: index,
    end: index + token.length,
  }));

/** Equal for all spellings of a name or a phrase: `Crédit Agricole`, `credit-agricole`, `CREDITAGRICOLE`. */
export function keyOf(text: string): string {
  if (isAscii(text)) return text.toLowerCase().replace(/[^a-z\d]+/g, '');
  return tokensOf(text)
    .map(({ key }) => key)
    .join('');
}
