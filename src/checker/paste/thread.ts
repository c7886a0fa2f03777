import { inThreads } from '../../reader/binary/thread.ts';

/** Opens binary files in the built opener.ts. */
export const open = inThreads(() => {
  const worker = new Worker('opener.js', { type: 'module' });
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
