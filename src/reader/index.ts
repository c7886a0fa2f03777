// The one reader of files and pasted messages, for the command and the popup. Bad input is reported, never thrown.
import { findLinks, findWords } from '../core/find/index.ts';
import type { Open } from './binary/piece.ts';
import { type Chunks, chunksOf } from './chunks.ts';
import { type Contents, collect, contents, type Origin, skip } from './contents.ts';
import { readDocument } from './document.ts';
import { drawingsInText } from './drawing.ts';
import { readDrawings } from './drawn-codes.ts';
import { type Format, formatOf } from './format.ts';
import { splitSource } from './pasted.ts';
import { inspectText } from './text-losses.ts';

export type { Contents, Link, Message, Origin, Place, Skipped } from './contents.ts';
export type { Open };

/** Reads text of any size in constant memory, and yields what it holds a batch at a time: in mail, a message at a time. */
export const readStream = (bytes: Chunks<Uint8Array>, origin: Origin, open: Open): AsyncGenerator<Contents> =>
  readDocument(bytes, { ...origin, open, place: {}, depth: 0 });

export const readFile = (bytes: Uint8Array, origin: Origin, open: Open): Promise<Contents> =>
  collect(readStream(chunksOf(bytes), origin, open));

function readUnicode(text: string, format: Format, open: Open): AsyncGenerator<Contents> {
  const bytes = chunksOf(new TextEncoder().encode(text));
  return readDocument(bytes, { format, charset: 'utf-8', open, place: {}, depth: 0 });
}

/** The links in a text, as `findLinks` gives them, and its words. */
export function readProse(text: string): Contents {
  return contents({ links: findLinks(text), words: [{ text: findWords(text) }] });
}

async function* readPastedParts(pasted: string, open: Open): AsyncGenerator<Contents> {
  const { before, source } = splitSource(pasted);
  const format = formatOf({}, before);
  if (format === 'text') {
    const { text, losses } = inspectText(before, format);
    yield readProse(text);
    yield await readDrawings(drawingsInText(text), { open, place: {} });
    for (const reason of losses) yield skip(reason);
  } else yield* readUnicode(before, format, open);
  if (source) yield* readUnicode(source, 'mail', open);
}

/** Reads pasted text. A message's source, JSON and calendars are decoded; other text is read as by `findLinks`. */
export const readPasted = (text: string, open: Open): Promise<Contents> => collect(readPastedParts(text, open));

/** The message that a batch holds, if it comes from a mail or a mailbox. */
export const messageOf = ({ envelopes, skipped }: Contents) => (envelopes[0] ?? skipped[0])?.message;
