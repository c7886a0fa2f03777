import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js';

/** Input as it arrives. An empty chunk means that the writer has paused, so what has come should be answered now. */
export type Chunks<T> = AsyncIterableIterator<T>;

/** In bytes. It is also how much of a file is looked at to tell its format. */
export const CHUNK_LENGTH = 64 * 1024;

export async function* chunksOf(bytes: Uint8Array): Chunks<Uint8Array> {
  for (let start = 0; start < bytes.length; start += CHUNK_LENGTH) yield bytes.subarray(start, start + CHUNK_LENGTH);
}

export function concat(chunks: Uint8Array[]): Uint8Array {
  const all = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    all.set(chunk, offset);
    offset += chunk.length;
  }
  return all;
}

/** Null if it is not base64. */
export function bytesOfBase64(encoded: string): Uint8Array | null {
  try {
    return latin1fromString(atob(encoded));
  } catch {
    return null;
  }
}

/** All of the input, or null as soon as it is over the limit. */
export async function whole(chunks: Chunks<Uint8Array>, maxMegabytes: number): Promise<Uint8Array | null> {
  const all: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    length += chunk.length;
    if (length > maxMegabytes * 2 ** 20) return null;
    all.push(chunk);
  }
  return concat(all);
}

/**
 * Reads the start of the input, to tell what it is; `all` still begins at the first byte. At a pause, `isEnough` says
 * whether what has come so far will do.
 */
export async function peek(
  chunks: Chunks<Uint8Array>,
  isEnough: (start: string) => boolean,
): Promise<{ head: Uint8Array; all: Chunks<Uint8Array> }> {
  let head: Uint8Array = new Uint8Array();
  let hasPaused = false;
  while (head.length < CHUNK_LENGTH && !hasPaused) {
    const { done, value } = await chunks.next();
    if (done) break;
    head = concat([head, value]);
    hasPaused = !value.length && isEnough(latin1toString(head));
  }
  async function* all(): Chunks<Uint8Array> {
    yield head;
    if (hasPaused) yield new Uint8Array();
    yield* chunks;
  }
  return { head, all: all() };
}

/** Converts each chunk. An empty result is dropped, since it would be taken for a pause. */
export async function* mapChunks<From extends { length: number }, To extends { length: number }>(
  chunks: Chunks<From>,
  convert: (chunk: From) => To,
): Chunks<To> {
  for await (const chunk of chunks) {
    const converted = convert(chunk);
    if (converted.length || !chunk.length) yield converted;
  }
}

/** Makes every line end in `\n`. */
export function withLineFeeds(text: Chunks<string>): Chunks<string> {
  let endsInReturn = false;
  return mapChunks(text, (chunk) => {
    const rest = endsInReturn ? chunk.replace(/^\n/, '') : chunk;
    if (chunk) endsInReturn = chunk.endsWith('\r');
    return rest.replace(/\r\n?/g, '\n');
  });
}
