// Takes a file's bytes to the reader for its format.
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js';
import sniffHtmlEncoding from 'html-encoding-sniffer';
import { decodeEntities, findLinksInPart, newDocumentState, startsAsHtml } from '../core/find/index.ts';
import { readProperty, unfold } from './calendar.ts';
import { type Chunks, chunksOf, mapChunks, peek, withLineFeeds } from './chunks.ts';
import { type Contents, type Origin, type Place, type SkipReason, skip } from './contents.ts';
import { streamDecoder } from './decode.ts';
import { binaryKind, type Format, formatOf } from './format.ts';
import { stringsOf } from './json.ts';
import { readMessage } from './mail.ts';
import { isInHeader, messagesIn } from './mailbox.ts';
import { htmlPartsOf, partsOf } from './parts.ts';
import { cellsOf, separatorOf } from './table.ts';

/** How many messages may be attached inside one another. */
export const MAX_MESSAGE_DEPTH = 10;

/** A mail's encoded part, in text that is not read as mail. */
const ENCODED_PART = /^Content-Transfer-Encoding: *(?:base64|quoted-printable)/im;

export interface Job extends Origin {
  place: Place;
  /** How many messages it is inside. */
  depth: number;
  /** Given when the format is certain, and nothing is to be guessed. */
  format?: Format | undefined;
}

export async function collect(batches: AsyncIterable<Contents>): Promise<Contents> {
  const all: Contents = { links: [], skipped: [] };
  for await (const { links, skipped } of batches) {
    for (const link of links) all.links.push(link);
    for (const part of skipped) all.skipped.push(part);
  }
  return all;
}

/** One character for each byte, for formats whose lines are cut or joined before their encoding is known. */
const rawLines = (bytes: Chunks<Uint8Array>) => withLineFeeds(mapChunks(bytes, latin1toString));

const decoded = (bytes: Chunks<Uint8Array>, charset?: string) =>
  withLineFeeds(mapChunks(bytes, streamDecoder(charset)));

async function* readMail(bytes: Chunks<Uint8Array>, { place, depth, page, charset }: Job): AsyncGenerator<Contents> {
  if (depth > MAX_MESSAGE_DEPTH) return yield skip('too-deep', place);
  const readPart = (part: Uint8Array, origin: Origin, place: Place, format?: Format) =>
    collect(readDocument(chunksOf(part), { ...origin, place, format, depth: depth + 1 }));
  let number = 0;
  for await (const source of messagesIn(rawLines(bytes))) {
    number++;
    const context = { number, place, page, readPart, isRecoded: charset === 'utf-8' };
    yield await readMessage(source === null ? null : latin1fromString(source), context);
  }
}

async function* readCalendar(bytes: Chunks<Uint8Array>, { place, page, charset }: Job): AsyncGenerator<Contents> {
  const text = decoded(mapChunks(unfold(rawLines(bytes)), latin1fromString), charset);
  for await (const part of partsOf(text)) {
    const properties = part.split('\n').map(readProperty);
    const links = properties
      .flatMap(({ texts }) => texts)
      .flatMap((value) => findLinksInPart(value, newDocumentState(startsAsHtml(value) ? 'html' : 'text', page)));
    yield { links: links.map((link) => ({ ...link, ...place })), skipped: [] };
    for (const { attachment } of properties) if (attachment) yield skip('other-attachment', { ...place, attachment });
    if (/;(?:ENCODING=)?QUOTED-PRINTABLE[;:]/i.test(part)) yield skip('encoded', place);
  }
}

async function* readText(text: Chunks<string>, format: Format, { place, page }: Job): AsyncGenerator<Contents> {
  const state = newDocumentState(format === 'html' || format === 'plain' ? format : 'text', page);
  let hasEncodedPart = false;
  for await (const part of format === 'html' ? htmlPartsOf(text) : partsOf(text)) {
    const links = findLinksInPart(format === 'xml' ? decodeEntities(part) : part, state);
    hasEncodedPart ||= ENCODED_PART.test(part);
    yield { links: links.map((link) => ({ ...link, ...place })), skipped: [] };
  }
  const reasons: SkipReason[] = hasEncodedPart ? [...state.leftOut, 'encoded'] : [...state.leftOut];
  for (const reason of reasons) yield skip(reason, place);
}

/** On a slow pipe, a line of text is answered at once, but the start of a mail or of markup waits for more. */
const isEnoughToTell = (start: string) =>
  start.length > 3 && !isInHeader(start) && !/^\s*<[^:>]*(?:[\s>]|$)/.test(start);

/** Formats are told by their ASCII bytes, so a file with a byte order mark is passed on as plain UTF-8. */
async function open(bytes: Chunks<Uint8Array>, declared: string | undefined) {
  const { head, all } = await peek(bytes, isEnoughToTell);
  const marked = getBOMEncoding(head);
  if (!marked) return { head, all, charset: declared };
  const utf8 = mapChunks(decoded(all, marked), (text) => new TextEncoder().encode(text));
  return { ...(await peek(utf8, isEnoughToTell)), charset: 'utf-8' };
}

/** The links in a file of any kind, and what was skipped, a batch at a time. */
export async function* readDocument(bytes: Chunks<Uint8Array>, job: Job): AsyncGenerator<Contents> {
  const { head, all, charset } = await open(bytes, job.charset);
  if (!head.length) return yield skip('empty', job.place);
  const start = latin1toString(head);
  const format = job.format ?? formatOf(job, start);
  // A browser shows a page whatever bytes it is padded with.
  const isText =
    job.format || format === 'mail' || (format === 'html' && /<(?:a|html|form|meta|script)\b/i.test(start));
  const binary = isText ? null : binaryKind(start, job.name);
  if (binary) return yield skip(binary, job.place);

  if (format === 'mail') return yield* readMail(all, { ...job, charset });
  if (format === 'calendar') return yield* readCalendar(all, { ...job, charset });
  if (format === 'json') return yield* readText(stringsOf(decoded(all, charset)), format, job);
  if (format === 'html') {
    const encoding = sniffHtmlEncoding(head, { transportLayerEncodingLabel: charset, defaultEncoding: '' });
    // The Encoding Standard's name for encodings that browsers refuse to decode.
    if (encoding === 'replacement') return yield skip('damaged', job.place);
    return yield* readText(decoded(all, encoding), format, job);
  }
  const separator = job.format ? null : separatorOf(start, format === 'table');
  const text = decoded(all, charset);
  yield* readText(separator ? cellsOf(text, separator) : text, format, job);
}
