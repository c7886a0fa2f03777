import { useEffect, useState } from 'preact/hooks';
import { ask, TAKE_OVER } from './ask.ts';

/**
 * Looks for a new version, and tells it to take over once it is stored. The new service worker does not take over by
 * itself, because Firefox drops the requests of a page that is still loading when its service worker is replaced.
 */
async function update(registration: ServiceWorkerRegistration): Promise<void> {
  const handOver = () => {
    registration.waiting?.postMessage(TAKE_OVER);
    registration.installing?.addEventListener('statechange', handOver);
  };
  registration.addEventListener('updatefound', handOver);
  handOver();
  await registration.update();
}

/**
 * Starts the service worker, and tells whether the site is now stored for offline use. When a new version has been
 * stored, the page reloads, but only once `isIdle`, so that nobody loses an answer.
 */
export function useOfflineCopy(isIdle: boolean): boolean {
  const [isStored, setStored] = useState(false);
  const [isOutdated, setOutdated] = useState(false);

  useEffect(() => {
    // Browsers have no service workers for plain http, and some have none in private windows.
    const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
    if (!workers) return;
    const compareBuilds = async () => {
      if (!workers.controller) return;
      setStored(true);
      setOutdated(!import.meta.url.includes(await ask<string>(workers.controller, 'build')));
    };
    workers.addEventListener('controllerchange', compareBuilds);
    // A new version may have taken over while this page was loading, before anything listened for that.
    void compareBuilds();
    // Either step can fail, as when offline, and the page works without it.
    workers
      .register('service-worker.js')
      .then(update)
      .catch(() => {});
  }, []);

  useEffect(() => {
    if (isOutdated && isIdle) location.reload();
  }, [isOutdated, isIdle]);

  return isStored;
}
