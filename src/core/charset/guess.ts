import type { Hints } from './hints.ts';

export interface Decoded {
  text: string;
  /** The encoding that was guessed, or null where none was. */
  charset: string | null;
}

const WESTERN = 'windows-1252';

// Some versions of Node read Windows-1252 as ISO 8859-1, which has controls in these 32 places.
const WESTERN_PUNCTUATION = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ';

const decoders = new Map<string, TextDecoder>();

function read(bytes: Uint8Array, charset: string): string {
  const decoder = decoders.get(charset) ?? new TextDecoder(charset);
  decoders.set(charset, decoder);
  const text = decoder.decode(bytes);
  if (charset !== WESTERN) return text;
  return text.replace(/[\x80-\x9F]/g, (control) => WESTERN_PUNCTUATION.charAt(control.charCodeAt(0) - 0x80));
}

/** No text has these: the bytes were invalid or unassigned in the encoding. (Node gives U+001A for some.) */
const isBroken = (text: string) => /[^\P{Cc}\t\n\r]|[\p{Co}\uFFFD]/u.test(text);

/** A one-byte encoding reads any bytes at all, so only the look of the result can rule it out. */
function isUnlikely(text: string, charset: string): boolean {
  if (charset === WESTERN) {
    return /[^\0-\x7FÀ-ÖØ-öø-ýŠŒŽšœž€„…‘’“”•–—™\xA0¡£§©ª«®°²³´µ·º»½¿×]|\P{ASCII}{4}|[À-ÿ]{3}|[a-z][À-Þ]|[ÂÃ][^\0-\x7FÀ-ÿ]/u.test(
      text,
    );
  }
  return (
    charset === 'windows-1251' &&
    /[^\0-\x7F\p{Script=Cyrillic}€„…‘’“”•–—№™\xA0§©«®°»]|[а-я][А-Я]{2}|[ЂЃђѓ][^а-я]/u.test(text)
  );
}

/** Every accented letter stands beside a plain one, as in `Müller`. */
const isLatinWord = (text: string) => !/(?<![a-z]|\P{ASCII})\P{ASCII}{1,3}(?![a-z]|\P{ASCII})/iu.test(text);

/** Half-width kana is what Japanese looks like in the wrong one of its two encodings. */
const HALF_WIDTH = /[\uFF61-\uFF9F]/;

/** Reads bytes that are not UTF-8 in the first hinted encoding that makes text of them. */
export function guessText(bytes: Uint8Array, { declared, regional }: Hints): Decoded | null {
  const readings = (charsets: string[]) =>
    charsets
      .map((charset) => ({ text: read(bytes, charset), charset }))
      .filter(({ text, charset }) => !isBroken(text) && !isUnlikely(text, charset));

  const [told] = readings(declared);
  if (told) return told;
  const latin = readings([WESTERN]).find(({ text }) => isLatinWord(text));
  // Two bytes in a row beside a Latin letter may well be one East Asian character.
  if (latin && !/\P{ASCII}{2}|[^\0-\x7FÀ-ÿ]/u.test(latin.text)) return latin;
  const local = readings(regional);
  return local.find(({ text }) => !HALF_WIDTH.test(text)) ?? local[0] ?? latin ?? null;
}
