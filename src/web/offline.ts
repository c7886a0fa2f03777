import { useEffect, useState } from 'preact/hooks';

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
    let isControlled = workers.controller !== null;
    setStored(isControlled);
    workers.addEventListener('controllerchange', () => {
      setOutdated(isControlled);
      isControlled = true;
      setStored(true);
    });
    // `update` looks for a new version at once. Either step can fail, as when offline, and the page works without it.
    workers
      .register('service-worker.js')
      .then((registration) => registration.update())
      .catch(() => {});
  }, []);

  useEffect(() => {
    if (isOutdated && isIdle) location.reload();
  }, [isOutdated, isIdle]);

  return isStored;
}
