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

/** A comment, a part of a page that is not shown, a tag, or an entity. One that is left open runs to the end. */
const MARKUP = /<!--.*?(?:-->|$)|<(style|script|title)\b.*?(?:<\/\1|$)|<[^>]*|&#?\w+;/gis;
const PICTURE_TAG = /<img\b[^>]*/gi;
const IS_EMBEDDED = /\bsrc\s*=\s*["']?\s*(?:cid|data):/i;
/** What a percentage refers to: the usual width of a mail, in pixels. */
const MAIL_WIDTH = 600;
/** A fetched picture of unknown size is taken for a logo. */
const UNKNOWN_SIZE = { width: 200, height: 200 };

function lengthIn(tag: string, name: 'width' | 'height'): number | undefined {
  const [, number, percent] = new RegExp(`[\\s;"']${name}\\s*[=:]\\s*["']?(\\d+)[.\\d]*(%)?`, 'i').exec(tag) ?? [];
  return number === undefined ? undefined : Number(number) * (percent ? MAIL_WIDTH / 100 : 1);
}

/** Where an `<img>` gives only one side, the picture is taken to be twice as wide as it is high. */
function declaredSize(tag: string): Size | undefined {
  const [width, height] = [lengthIn(tag, 'width'), lengthIn(tag, 'height')];
  if (width !== undefined) return { width, height: height ?? width / 2 };
  return height === undefined ? undefined : { width: height * 2, height };
}

const wordsOfPage = (html: string) => countWords([html.replace(MARKUP, ' ')]);

/** Whether a mail's HTML body shows a picture from the web that may be the message. */
export function fetchesMessage(html: string): boolean {
  const sizes = (html.match(PICTURE_TAG) ?? []).flatMap((tag) =>
    IS_EMBEDDED.test(tag) ? [] : (declaredSize(tag) ?? UNKNOWN_SIZE),
  );
  const words = sizes.length ? wordsOfPage(html) : 0;
  return sizes.some((size) => mayBeMessage(size, words));
}

/** The `wordsBeside` for the pictures that a mail carries: those that are attached, and those that its HTML shows. */
export interface WordsBeside {
  attached: number;
  embedded: number;
}

/** The HTML is what a reader sees, so a plain form beside it is not counted. */
export function wordsBesideIn(bodies: { type: string; text(): string }[]): WordsBeside {
  const html = bodies.flatMap((body) => (body.type === 'text/html' ? body.text() : [])).join(' ');
  // Scams pad a picture with text that nobody reads, so no number of words excuses a large picture here.
  const attached = Math.min(SOME_WORDS, html ? wordsOfPage(html) : countWords(bodies.map((body) => body.text())));
  // A logo is often stored many times larger than it is shown.
  const sizes = (html.match(PICTURE_TAG) ?? []).filter((tag) => IS_EMBEDDED.test(tag)).map(declaredSize);
  const showsOnlyLogos = sizes.length > 0 && sizes.every((size) => size && !mayBeMessage(size, attached));
  return { attached, embedded: showsOnlyLogos ? MANY_WORDS : attached };
}
