// Decodes the escapes of a link, guessing the encoding where they are not UTF-8.
import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import type { Context } from '../report.ts';
import { type Hints, hintsFor } from './charset-hints.ts';
import { bytesOf, decodeUtf8, decodeWholeRuns, isUtf8 } from './percent.ts';

export interface Decoded {
  text: string;
  /** The encoding that was guessed, or null where none was. */
  charset: string | null;
}

const WESTERN = 'windows-1252';
const OTHER_LATIN = ['windows-1250', 'iso-8859-2', 'windows-1254', 'windows-1257'];

/** Controls, private characters and U+FFFD: the bytes were invalid or unassigned in the encoding. */
const BROKEN = /[^\P{Cc}\t\n\r]|[\p{Co}\uFFFD]/u;

const RARE_IN_WESTERN = /[^\0-\x7FÀ-ÖØ-öø-ýŠŒŽšœž€„…‘’“”•–—™\xA0¡£§©ª«®°²³´µ·º»½¿×]/;
/** Long runs of accents, a capital inside a word, or UTF-8 that was read byte by byte. */
const GARBLED_WESTERN = /\P{ASCII}{4}|[À-ÿ]{3}|[a-z][À-Þ]|[ÂÃ][^\0-\x7FÀ-ÿ]/u;
const GARBLED_LATIN = /[^\0-\x7F\p{Script=Latin}€„…‘’“”•–—™\xA0§©«®°»]|\P{ASCII}{5}/u;
const GARBLED_CYRILLIC = /[^\0-\x7F\p{Script=Cyrillic}€„…‘’“”•–—№™\xA0§©«®°»]|[а-я][А-Я]{2}|[ЂЃђѓ][^а-я]/u;

/** A one-byte encoding reads any bytes at all, so only the look of the result can rule it out. */
function isGarbled({ text, charset }: { text: string; charset: string }): boolean {
  if (BROKEN.test(text)) return true;
  if (charset === WESTERN) return RARE_IN_WESTERN.test(text) || GARBLED_WESTERN.test(text);
  if (OTHER_LATIN.includes(charset)) return GARBLED_LATIN.test(text);
  return charset === 'windows-1251' && GARBLED_CYRILLIC.test(text);
}

/** Every accented letter stands beside a plain one, as in `Müller`. */
const isLatinWord = (text: string) => !/(?<![a-z]|\P{ASCII})\P{ASCII}{1,3}(?![a-z]|\P{ASCII})/iu.test(text);

/** Two high bytes in a row may well be one East Asian character, even beside a Latin letter. */
const hasSingleAccents = (text: string) => !/\P{ASCII}{2}|[^\0-\x7FÀ-ÿ]/u.test(text);

/** Half-width kana is what Japanese looks like in the wrong one of its two encodings. */
const HALF_WIDTH = /[\uFF61-\uFF9F]/;

/** Tries the declared encodings, then the country's, then Windows-1252, and takes the first that gives text. */
function guessText(bytes: Uint8Array, hints: Hints): Decoded | null {
  const readings = (charsets: string[]) =>
    charsets
      .map((charset) => ({ text: new TextDecoder(charset).decode(bytes), charset }))
      .filter((reading) => !isGarbled(reading));

  const [declared] = readings(hints.declared);
  if (declared) return declared;
  const regional = readings(hints.regional);
  const local = regional.find(({ text }) => !HALF_WIDTH.test(text)) ?? regional[0];
  if (local && OTHER_LATIN.includes(local.charset)) return local;
  // `M%FCller` is also valid in a Russian or Japanese encoding, but would mix two scripts in one word.
  const western = readings([WESTERN]).find(({ text }) => isLatinWord(text));
  if (western && hasSingleAccents(western.text)) return western;
  return local ?? western ?? null;
}

export type Decoder = (raw: string) => Decoded;

/** About one Chinese or Korean character in five is, by chance, also a two-byte character of UTF-8. */
const isAmbiguous = (raw: string) => /%[cd][\da-f]%[ab]/i.test(raw) && !/%[89ef][\da-f]/i.test(raw);

/** Decodes the parts of `url` once. Each is judged alone, since one link can mix encodings. */
export function decoderFor(url: URL, context: Context): Decoder {
  let known: Hints | undefined;
  const hints = () => {
    known ??= hintsFor(url, context);
    return known;
  };
  return (raw) => {
    if (!isUtf8(raw)) return guessText(bytesOf(raw), hints()) ?? { text: decodeWholeRuns(raw), charset: null };
    const guess = isAmbiguous(raw) && hints().namesTwoByteCharset ? guessText(bytesOf(raw), hints()) : null;
    return guess ?? { text: decodeUtf8(raw), charset: null };
  };
}
