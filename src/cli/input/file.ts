import fs from 'node:fs';
import type { Readable } from 'node:stream';
import type { Chunks } from '../../reader/chunks.ts';
import { reasonOf, UserError } from '../errors.ts';
import type { CliKey } from '../language.ts';

/** A pipe that has been silent for this long counts as paused. */
const PAUSE_MS = 250;
const NOTHING = Buffer.alloc(0);
const FILE_ERRORS: Record<string, CliKey> = {
  ENOENT: 'cliMissing',
  ENOTDIR: 'cliMissing',
  EACCES: 'cliForbidden',
  EPERM: 'cliForbidden',
};

/** Adds an empty chunk whenever the writer pauses, as `tail -f` does. */
async function* withPauses(stream: AsyncIterable<Buffer>): Chunks<Buffer> {
  const chunks = stream[Symbol.asyncIterator]();
  while (true) {
    const next = chunks.next();
    let timer: NodeJS.Timeout | undefined;
    // After a long computation, Node runs timers before it reads waiting input. `setImmediate` lets the input go first.
    const pause = new Promise<null>((resolve) => {
      timer = setTimeout(() => setImmediate(resolve, null), PAUSE_MS);
    });
    if (!(await Promise.race([next, pause]).finally(() => clearTimeout(timer)))) yield NOTHING;
    const { done, value } = await next;
    if (done) return;
    yield value;
  }
}

function sentenceFor(errorCode: string, path: string): CliKey {
  if (errorCode === 'ENOENT' && /^https?:\/\//i.test(path)) return 'cliLinkAsFile';
  if (errorCode === 'ENOENT' && /[*?]/.test(path)) return 'cliNoMatch';
  return FILE_ERRORS[errorCode] ?? 'cliUnreadable';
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
    throw new UserError(sentenceFor(reason, path), { reason });
  }
}
