// Whereto reads no words in pictures. This decides when that must be said: when a picture may be the message itself, as
// a scanned letter is, and not when it is a logo or illustrates a text.
import type { Size } from './binary/piece.ts';

/** A text of this many words can speak for itself. */
export const MANY_WORDS = 50;
/** Stands for the words around a picture that came as a file of its own, which may still be a signature's logo. */
export const SOME_WORDS = 1;

/** In pixels. An icon has no room for a sentence, and a signature's logo or banner is small or low. */
const LARGEST_ICON_AREA = 128 * 128;
const LARGEST_LOGO = { area: 400 * 300, shortSide: 200 };

/** Chinese and Japanese have no spaces, and about two characters to a word. */
const WORD = /[\u3040-\u9FFF]{1,2}|(?:(?![\u3040-\u9FFF])\p{L}){2,}/gu;

/** Counts no further than `MANY_WORDS`. */
export function countWords(texts: string[]): number {
  let count = 0;
  for (const text of texts) for (const _ of text.matchAll(WORD)) if (++count === MANY_WORDS) return count;
  return count;
}

export function mayBeMessage({ width, height }: Size, wordsBeside: number): boolean {
  if (wordsBeside >= MANY_WORDS) return false;
  if (wordsBeside === 0) return width * height > LARGEST_ICON_AREA;
  return width * height >= LARGEST_LOGO.area && Math.min(width, height) > LARGEST_LOGO.shortSide;
}
