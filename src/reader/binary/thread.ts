// A crafted file can keep a library busy for ever, or fill the memory. Only a thread can be stopped from outside.
import type { BinaryFile, Open, Piece } from './piece.ts';

export interface Listener {
  /** Gets null after the last piece. */
  receive(piece: Piece | null): void;
  /** The thread has died, or takes too much. */
  fail(reason: 'oversized' | 'unreadable'): void;
}

export interface Thread {
  open(file: BinaryFile, listener: Listener): void;
  stop(): void;
}

/** Opens one file at a time, in a thread that is started for the first and kept for the next. */
function inThread(start: () => Thread): Open {
  let thread: Thread | undefined;
  let last: Promise<unknown> = Promise.resolve();

  const open: Open = (file, deadline) =>
    new Promise((resolve) => {
      if (Date.now() >= deadline) return resolve([{ skipped: 'oversized' }]);
      const pieces: Piece[] = [];
      const timer = setTimeout(() => fail('oversized'), deadline - Date.now());
      function finish(): void {
        clearTimeout(timer);
        resolve(pieces);
      }
      function fail(skipped: 'oversized' | 'unreadable'): void {
        thread?.stop();
        thread = undefined;
        pieces.push({ skipped });
        finish();
      }
      thread ??= start();
      thread.open(file, { receive: (piece) => (piece ? pieces.push(piece) : finish()), fail });
    });

  return (file, deadline) => {
    const opened = last.then(() => open(file, deadline));
    last = opened;
    return opened;
  };
}

/** A smaller PDF is read before a second thread has paid for its start. */
const SMALLEST_SHARED_PDF = 2 ** 20;

/** Decoding a long PDF's pictures keeps a core busy for seconds, so a second thread takes half of its pages. */
export function inThreads(start: () => Thread): Open {
  const [first, second] = [inThread(start), inThread(start)];
  return async ({ kind, bytes }, deadline) => {
    if (kind !== 'pdf' || bytes.length < SMALLEST_SHARED_PDF) return first({ kind, bytes }, deadline);
    const halves = await Promise.all([
      first({ kind, bytes: new Uint8Array(bytes), half: 'first' }, deadline),
      second({ kind, bytes, half: 'second' }, deadline),
    ]);
    return halves.flat();
  };
}
