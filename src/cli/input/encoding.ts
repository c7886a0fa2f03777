import { isUtf8 } from 'node:buffer';
import { Refusal } from '../refusal.ts';
import { type Chunks, mapChunks, peek } from './chunks.ts';

const SAMPLE_LENGTH = 4096;
const UTF8_BOM = Buffer.from('\uFEFF');
const UTF8_OR_BYTE = /([\xC2-\xDF][\x80-\xBF]|[\xE0-\xEF][\x80-\xBF]{2}|[\xF0-\xF4][\x80-\xBF]{3})|[\x80-\xFF]/g;
const UNFINISHED = /(?:[\xC2-\xF4]|[\xE0-\xF4][\x80-\xBF]|[\xF0-\xF4][\x80-\xBF]{2})$/;
// Some versions of Node read Windows-1252 as Latin-1 unless they are streaming.
const WINDOWS_1252 = new TextDecoder('windows-1252').decode(
  Uint8Array.from({ length: 256 }, (_, byte) => byte),
  { stream: true },
);

export const fromWindows1252 = (byte: string) => WINDOWS_1252.charAt(byte.charCodeAt(0));

/** Without a byte order mark, UTF-16 shows in the zero half of each ASCII character. */
function utf16Of(head: Buffer): 'utf-16le' | 'utf-16be' | null {
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf-16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf-16be';
  if (!head.includes(0)) return null;
  const [little = '', big = ''] = ['utf-16le', 'utf-16be'].map((name) => new TextDecoder(name).decode(head));
  const asciiIn = (text: string) => text.match(/[ -~]{4,}/g)?.join('').length ?? 0;
  if (asciiIn(little) === asciiIn(big)) return null;
  return asciiIn(little) > asciiIn(big) ? 'utf-16le' : 'utf-16be';
}

/** The input without its byte order mark, and in UTF-8 if it was in UTF-16. */
export async function asciiCompatible(bytes: Chunks<Buffer>): Promise<Chunks<Buffer>> {
  const { head, all } = await peek(bytes, ({ length }) => length >= 8);
  const utf16 = utf16Of(head);
  if (!utf16) {
    const hasMark = head.subarray(0, UTF8_BOM.length).equals(UTF8_BOM);
    return mapChunks(all, (chunk) => (hasMark && chunk === head ? chunk.subarray(UTF8_BOM.length) : chunk));
  }
  const decoder = new TextDecoder(utf16);
  return mapChunks(all, (chunk) => Buffer.from(decoder.decode(chunk, { stream: true })));
}

/** Compressed data would give links that are not there, and hide those that are. */
export function refuseBinary(head: Buffer): void {
  const sample = head.subarray(0, SAMPLE_LENGTH);
  const shareOf = (test: (byte: number) => boolean) => sample.filter(test).length / sample.length;
  // Exports leave a stray zero in text, and logs hold escapes.
  const isBinary =
    shareOf((byte) => byte === 0) > 0.4 || (sample.includes(0) && shareOf((byte) => byte > 0 && byte < 9) > 0.005);
  if (isBinary || sample.toString('latin1').startsWith('%PDF-')) throw new Refusal('cliBinary');
}

function decode(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes
    .toString('latin1')
    .replace(UTF8_OR_BYTE, (high, utf8?: string) =>
      utf8 ? Buffer.from(utf8, 'latin1').toString() : fromWindows1252(high),
    );
}

/** UTF-8, with any byte that is not read as Windows-1252. Every line ends in `\n`. */
export async function* textOf(bytes: Chunks<Buffer>): Chunks<string> {
  let held: Buffer = Buffer.alloc(0);
  let endsInReturn = false;
  yield* mapChunks(bytes, (chunk) => {
    const joined = Buffer.concat([held, chunk]);
    const end = joined.length - (UNFINISHED.exec(joined.subarray(-3).toString('latin1'))?.[0].length ?? 0);
    held = joined.subarray(end);
    const text = decode(joined.subarray(endsInReturn && joined[0] === 0x0a ? 1 : 0, end));
    if (end) endsInReturn = text.endsWith('\r');
    return text.replace(/\r\n?/g, '\n');
  });
  if (held.length) yield decode(held);
}
