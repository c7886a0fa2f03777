import { type FoundLink, findLinksInPart, newDocumentState } from '../../core/find/index.ts';
import { UserError } from '../errors.ts';
import { type Chunks, peek } from './chunks.ts';
import { refuseBinary, textOf, withoutMark } from './encoding.ts';
import { isInHeader, isMail, mailsIn } from './mail.ts';
import { partsOf } from './parts.ts';
import { cellsOf, separatorOf } from './table.ts';

const MAX_DEPTH = 10;
const CHUNK_LENGTH = 64 * 1024;

async function* inChunks<T>(length: number, slice: (start: number, end: number) => T): Chunks<T> {
  for (let start = 0; start < length; start += CHUNK_LENGTH) yield slice(start, start + CHUNK_LENGTH);
}

async function* linksInText(text: Chunks<string>, page: string | undefined): AsyncGenerator<FoundLink[]> {
  const state = newDocumentState(page);
  for await (const part of partsOf(text)) yield findLinksInPart(part, state);
}

async function* linksInMail(bytes: Chunks<Buffer>, page: string | undefined, depth: number) {
  if (depth > MAX_DEPTH) throw new UserError('cliMailTooDeep', { limit: `${MAX_DEPTH}` });
  for await (const { texts, attachments } of mailsIn(bytes)) {
    for (const text of texts) yield* linksInText(inChunks(text.length, text.slice.bind(text)), page);
    for (const { name, bytes } of attachments) {
      yield* linksInDocument(inChunks(bytes.length, bytes.subarray.bind(bytes)), name, page, depth + 1);
    }
  }
}

/** The links in a file of any kind, a batch at a time. `depth` counts the messages that it is attached to. */
export async function* linksInDocument(
  bytes: Chunks<Buffer>,
  path: string,
  page: string | undefined,
  depth = 0,
): AsyncGenerator<FoundLink[]> {
  const { head, all } = await peek(await withoutMark(bytes), (start) => start.length > 0 && !isInHeader(start));
  if (!head.length && !depth) throw new UserError('cliEmpty');
  if (isMail(head, path)) return yield* linksInMail(all, page, depth);
  if (!depth) refuseBinary(head);
  const separator = separatorOf(head.toString(), path);
  yield* linksInText(separator ? cellsOf(textOf(all), separator) : textOf(all), page);
}
