import fs from 'node:fs';
import type { Readable } from 'node:stream';
import { reasonOf, UserError } from '../errors.ts';
import type { CliKey } from '../language.ts';

/** Pieces of input. An empty one means that the writer has paused, so what has come should be answered now. */
export type Chunks<T> = AsyncIterableIterator<T>;

const PAUSE_MS = 250;
const NOTHING = Buffer.alloc(0);
const FILE_ERRORS: Record<string, CliKey> = {
  ENOENT: 'cliMissing',
  ENOTDIR: 'cliMissing',
  EISDIR: 'cliDirectory',
  EACCES: 'cliForbidden',
  EPERM: 'cliForbidden',
};

async function* withPauses(stream: AsyncIterable<Buffer>): Chunks<Buffer> {
  const chunks = stream[Symbol.asyncIterator]();
  while (true) {
    const next = chunks.next();
    let timer: NodeJS.Timeout | undefined;
    // After a long computation timers fire before waiting input is read, so that gets one more turn.
    const pause = new Promise<null>((resolve) => {
      timer = setTimeout(() => setImmediate(resolve, null), PAUSE_MS);
    });
    if (!(await Promise.race([next, pause]).finally(() => clearTimeout(timer)))) yield NOTHING;
    const { done, value } = await next;
    if (done) return;
    yield value;
  }
}

/** The bytes of a file, or of standard input for `-`. */
export async function* bytesOf(path: string, stdin: Readable): Chunks<Buffer> {
  try {
    const isFile = path !== '-' && fs.statSync(path).isFile();
    const stream = path === '-' ? stdin : fs.createReadStream(path);
    try {
      yield* isFile ? stream : withPauses(stream);
    } finally {
      stream.destroy();
    }
  } catch (error) {
    const reason = reasonOf(error);
    const isLink = reason === 'ENOENT' && /^https?:\/\//i.test(path);
    throw new UserError(isLink ? 'cliLinkAsFile' : (FILE_ERRORS[reason] ?? 'cliUnreadable'), { reason });
  }
}

const HEAD_LENGTH = 64 * 1024;

/** Reads the start of the input to tell what it is. `all` still begins at the first byte. */
export async function peek(
  chunks: Chunks<Buffer>,
  isEnough: (head: Buffer) => boolean,
): Promise<{ head: Buffer; all: Chunks<Buffer> }> {
  let head = NOTHING;
  let hasPaused = false;
  while (head.length < HEAD_LENGTH && !hasPaused) {
    const { done, value } = await chunks.next();
    if (done) break;
    head = Buffer.concat([head, value]);
    hasPaused = !value.length && isEnough(head);
  }
  async function* all(): Chunks<Buffer> {
    yield head;
    if (hasPaused) yield NOTHING;
    yield* chunks;
  }
  return { head, all: all() };
}

/** Passes pauses on, and makes none of its own. */
export async function* mapChunks<From extends { length: number }, To extends { length: number }>(
  chunks: Chunks<From>,
  convert: (chunk: From) => To,
): Chunks<To> {
  for await (const chunk of chunks) {
    const converted = convert(chunk);
    if (converted.length || !chunk.length) yield converted;
  }
}
