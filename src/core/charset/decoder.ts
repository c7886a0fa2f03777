import type { Context } from '../report.ts';
import { bytesOf, decodeUtf8, isUtf8 } from '../url/percent.ts';
import { type Decoded, guessText } from './guess.ts';
import { type Hints, hintsFor } from './hints.ts';

export type Decoder = (raw: string) => Decoded;

/** Decodes the parts of `url` once. Each is judged alone, since one link can mix encodings. */
export function decoderFor(url: URL, context: Context): Decoder {
  let hints: Hints | undefined;
  return (raw) => {
    if (isUtf8(raw)) return { text: decodeUtf8(raw), charset: null };
    hints ??= hintsFor(url, context);
    return guessText(bytesOf(raw), hints) ?? { text: decodeUtf8(raw), charset: null };
  };
}
