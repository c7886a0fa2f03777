// Takes a file's bytes to the reader for its format.
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js';
import sniffHtmlEncoding from 'html-encoding-sniffer';
import { readBinary } from './binary-file.ts';
import { readCalendar, unfold } from './calendar.ts';
import { type Chunks, chunksOf, mapChunks, peek, whole, withLineFeeds } from './chunks.ts';
import { type Contents, collect, contents, skip } from './contents.ts';
import { streamDecoder } from './decode.ts';
import { binaryKindOf, formatOf, isSignature, whyNotOpened, whyNotText } from './format.ts';
import type { Job, ReadPart } from './job.ts';
import { stringsOf } from './json.ts';
import { readMessage, readSigned } from './mail.ts';
import { isInHeader, MAX_MESSAGE_MEGABYTES, messagesIn } from './mailbox.ts';
import { cellsOf, separatorOf } from './table.ts';
import { readText } from './text.ts';

/** How many messages and files may be inside one another. */
export const MAX_DEPTH = 10;

const readPart: ReadPart = async (bytes, { open, depth, allowance }, part) => {
  if (depth > MAX_DEPTH) return skip('too-deep', part.place);
  const found = await collect(readDocument(chunksOf(bytes), { ...part, open, depth: depth + 1, allowance }));
  const { attachment } = part.place;
  return part.name && attachment ? { ...found, attachments: [attachment, ...found.attachments] } : found;
};

/** One character for each byte, for formats whose lines are cut or joined before their encoding is known. */
const rawLines = (bytes: Chunks<Uint8Array>) => withLineFeeds(mapChunks(bytes, latin1toString));

const decoded = (bytes: Chunks<Uint8Array>, charset?: string) =>
  withLineFeeds(mapChunks(bytes, streamDecoder(charset)));

async function* readMail(bytes: Chunks<Uint8Array>, job: Job): AsyncGenerator<Contents> {
  let number = 0;
  for await (const saved of messagesIn(rawLines(bytes))) yield await readMessage(saved, ++number, job, readPart);
}

/** On a slow pipe, a line of text is answered at once, but the start of a mail or of markup waits for more. */
const isEnoughToTell = (start: string) =>
  start.length > 3 && !isInHeader(start) && !/^\s*<[^:>]*(?:[\s>]|$)/.test(start);

/** Formats are told by their ASCII bytes, so a file with a byte order mark is passed on as plain UTF-8. */
async function startOf(bytes: Chunks<Uint8Array>, declared: string | undefined) {
  const { head, all } = await peek(bytes, isEnoughToTell);
  const marked = getBOMEncoding(head);
  if (!marked) return { head, all, charset: declared };
  const utf8 = mapChunks(decoded(all, marked), (text) => new TextEncoder().encode(text));
  return { ...(await peek(utf8, isEnoughToTell)), charset: 'utf-8' };
}

/** The links in a file of any kind, and what was skipped, a batch at a time. */
export async function* readDocument(bytes: Chunks<Uint8Array>, job: Job): AsyncGenerator<Contents> {
  const { head, all, charset } = await startOf(bytes, job.charset);
  if (!head.length) return yield job.depth ? contents() : skip('empty', job.place);
  const start = latin1toString(head);
  const format = job.format ?? formatOf(job, start);
  // A page is text even if it is padded with binary data, since a browser would still show it.
  const isText =
    job.format || format === 'mail' || (format === 'html' && /<(?:a|html|form|meta|script)\b/i.test(start));
  const kind = isText ? undefined : binaryKindOf(job, start);
  if (kind) return yield await readBinary(kind, all, job, readPart);
  if (isSignature(job)) return;
  if (format === 'signed') {
    const signed = await whole(all, MAX_MESSAGE_MEGABYTES);
    return yield signed ? await readSigned(signed, job, readPart) : skip('too-large', job.place);
  }
  const unread = (job.depth && !job.format && whyNotOpened(job)) || (!isText && whyNotText(start, job.name));
  if (unread) return yield skip(unread, job.place);

  if (format === 'mail') return yield* readMail(all, { ...job, charset });
  if (format === 'calendar') {
    return yield* readCalendar(decoded(mapChunks(unfold(rawLines(all)), latin1fromString), charset), job, readPart);
  }
  if (format === 'json') return yield* readText(stringsOf(decoded(all, charset)), format, job, readPart);
  if (format === 'html') {
    const encoding = sniffHtmlEncoding(head, { transportLayerEncodingLabel: charset, defaultEncoding: '' });
    // The Encoding Standard's name for encodings that browsers refuse to decode.
    if (encoding === 'replacement') return yield skip('damaged', job.place);
    return yield* readText(decoded(all, encoding), format, job, readPart);
  }
  const separator = job.format ? null : separatorOf(start, format === 'table');
  const text = decoded(all, charset);
  yield* separator ? readText(cellsOf(text, separator), 'table', job, readPart) : readText(text, format, job, readPart);
}
