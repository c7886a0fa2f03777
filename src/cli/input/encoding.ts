import { getBOMEncoding } from '@exodus/bytes/encoding.js';
import { StreamDecoder } from '../../reader/decode.ts';
import { UserError } from '../errors.ts';
import { type Chunks, mapChunks, peek } from './chunks.ts';

const SAMPLE_LENGTH = 4096;

/** Compressed data would give links that are not there, and hide those that are. */
export function refuseBinary(head: Buffer): void {
  const sample = head.subarray(0, SAMPLE_LENGTH);
  const shareOf = (test: (byte: number) => boolean) => sample.filter(test).length / sample.length;
  // Exports leave a stray zero in text, and logs hold escapes.
  const isBinary =
    shareOf((byte) => byte === 0) > 0.4 || (sample.includes(0) && shareOf((byte) => byte > 0 && byte < 9) > 0.005);
  if (isBinary || sample.toString('latin1').startsWith('%PDF-')) throw new UserError('cliBinary');
}

/** The decoded text, with every line ending in `\n`. */
export function textOf(bytes: Chunks<Buffer>): Chunks<string> {
  const decoder = new StreamDecoder();
  let endsInReturn = false;
  return mapChunks(bytes, (chunk) => {
    const decoded = decoder.decode(chunk);
    const text = endsInReturn ? decoded.replace(/^\n/, '') : decoded;
    if (decoded) endsInReturn = decoded.endsWith('\r');
    return text.replace(/\r\n?/g, '\n');
  });
}

/** Mail is parsed as bytes, so a file that starts with a byte order mark is passed on as plain UTF-8. */
export async function withoutMark(bytes: Chunks<Buffer>): Promise<Chunks<Buffer>> {
  const { head, all } = await peek(bytes, ({ length }) => length >= 3);
  return getBOMEncoding(head) ? mapChunks(textOf(all), (text) => Buffer.from(text)) : all;
}
