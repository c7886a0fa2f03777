import { inThreads } from '../../reader/binary/thread.ts';

/** Opens binary files in a worker. The build makes opener.js from opener.ts, and puts it beside this module's bundle. */
export const open = inThreads(() => {
  const worker = new Worker(new URL('opener.js', import.meta.url), { type: 'module' });
  return {
    open(file, { receive, fail }) {
      worker.onmessage = ({ data }) => receive(data);
      worker.onerror = () => fail('unreadable');
      worker.postMessage(file, [file.bytes.buffer]);
    },
    stop() {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    },
  };
});
