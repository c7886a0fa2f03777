// The one reader of files and pasted messages, for the command and the popup. Bad input is reported, never thrown.
import { findLinks } from '../core/find/index.ts';
import { type Chunks, chunksOf } from './chunks.ts';
import type { Contents, Origin } from './contents.ts';
import { collect, type Job, readDocument } from './document.ts';
import { formatOf } from './format.ts';
import { splitSource } from './pasted.ts';

export type { Contents, Message, Origin, Place, Skipped } from './contents.ts';
export { describePlace, describeSkipped, nameSkipped } from './words.ts';

/** Reads input of any size in constant memory, and yields what it holds a batch at a time. */
export const readStream = (bytes: Chunks<Uint8Array>, origin: Origin): AsyncGenerator<Contents> =>
  readDocument(bytes, { ...origin, place: {}, depth: 0 });

export const readFile = (bytes: Uint8Array, origin: Origin): Promise<Contents> =>
  collect(readStream(chunksOf(bytes), origin));

function readUnicode(text: string, format: Job['format']): AsyncGenerator<Contents> {
  return readDocument(chunksOf(new TextEncoder().encode(text)), { format, charset: 'utf-8', place: {}, depth: 0 });
}

async function* readPastedParts(pasted: string): AsyncGenerator<Contents> {
  const { before, source } = splitSource(pasted);
  const format = formatOf({}, before);
  if (format === 'text') yield { links: findLinks(before), skipped: [] };
  else yield* readUnicode(before, format);
  if (source) yield* readUnicode(source, 'mail');
}

/** Reads pasted text. A message's source, JSON and calendars are decoded; other text is read as by `findLinks`. */
export const readPasted = (text: string): Promise<Contents> => collect(readPastedParts(text));
