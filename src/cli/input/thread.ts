import { Worker } from 'node:worker_threads';
import type { Listener, Thread } from '../../reader/binary/thread.ts';

/** How much memory one file may take. Node's own limit for a thread does not count buffers, so the process is watched. */
const MAX_MEGABYTES = 1024;
const WATCH_MS = 50;

/** `script` is the built opener.ts. */
export function startThread(script: URL): Thread {
  // What a library prints must not get among the results.
  const worker = new Worker(script, { stdout: true, stderr: true });
  let listener: Listener | undefined;
  let watch: NodeJS.Timeout | undefined;
  function release(): void {
    listener = undefined;
    clearInterval(watch);
  }
  worker.on('error', () => listener?.fail('unreadable'));
  worker.on('message', (piece) => {
    listener?.receive(piece);
    if (!piece) release();
  });
  worker.unref();
  return {
    open(file, next) {
      listener = next;
      const most = process.memoryUsage.rss() + MAX_MEGABYTES * 2 ** 20;
      watch = setInterval(() => process.memoryUsage.rss() > most && next.fail('oversized'), WATCH_MS);
      worker.postMessage(file, [file.bytes.buffer as ArrayBuffer]);
    },
    stop() {
      release();
      void worker.terminate();
    },
  };
}
