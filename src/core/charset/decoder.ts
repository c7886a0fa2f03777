import type { Context } from '../report.ts';
import { bytesOf, decodeUtf8, decodeWholeRuns, isUtf8 } from '../url/percent.ts';
import { type Decoded, guessText } from './guess.ts';
import { type Hints, hintsFor } from './hints.ts';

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
