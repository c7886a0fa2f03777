/** What the page can ask its service worker for: the folder of the stored build, or a share that is waiting. */
export type Question = 'build' | 'share';

/** Tells a stored new version to replace the running one. It sends no answer. */
export const TAKE_OVER = 'take over';

export const ask = <Answer>(worker: ServiceWorker, question: Question) =>
  new Promise<Answer>((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(question, [port2]);
  });
