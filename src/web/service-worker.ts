// Keeps a copy of the whole site, so that it works offline, and answers the share target, so that no server sees a share.
import type { Pasted } from '../checker/paste/use-pasted.ts';
import { type Question, TAKE_OVER } from './ask.ts';
import { CONTENT_SECURITY_POLICY } from './policy.ts';
import { LONGEST_WAIT_MS, readShare, SHARE_TARGET, SHARED_FRAGMENT } from './share.ts';

/** Set by the build: the folder with this build's code, and every file but the page. */
declare const BUILD: { folder: string; files: string[] };

// TypeScript cannot have a page's types and a worker's in one project, so these are the few that are used.
interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}
interface Events {
  install: ExtendableEvent;
  activate: ExtendableEvent;
  fetch: ExtendableEvent & { request: Request; respondWith(response: Promise<Response>): void };
  message: MessageEvent<Question | typeof TAKE_OVER>;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
};

const SCOPE = self.registration.scope;
const PAGE = 'index.html';
/** Caches belong to the whole origin, which other programs and other copies of this one may share. */
const CACHE_PREFIX = `whereto ${SCOPE} `;
const CACHE = CACHE_PREFIX + BUILD.folder;

async function download(cache: Cache, name: string): Promise<void> {
  const response = await fetch(name, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`${name} has status ${response.status}.`);
  const body = await response.blob();
  if (name === PAGE && !(await body.text()).includes(BUILD.folder)) throw new Error('The page is of another build.');
  // The policy in the page's <meta> does not bind the worker that opens files. Only a header on its script does.
  const headers = { 'content-type': body.type, 'content-security-policy': CONTENT_SECURITY_POLICY };
  await cache.put(name, new Response(body, { headers }));
}

/** If any file fails, as while the site is being uploaded, the browser keeps the old version and tries again later. */
async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all([PAGE, ...BUILD.files].map((name) => download(cache, name)));
}

/** The build before this one stays, because a page that is still open may yet load one of its readers. */
async function activate(): Promise<void> {
  const oldestFirst = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(oldestFirst.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function fromCopy(name: string, request: Request): Promise<Response> {
  const isOfEarlierBuild = name.startsWith('app-') && !BUILD.files.includes(name);
  return (await caches.match(name, isOfEarlierBuild ? {} : { cacheName: CACHE })) ?? fetch(request);
}

/** The share that the page has yet to collect. */
let waiting: { share: Pasted; release(): void } | undefined;

/** Resolves when the share is collected or given up. Until then, the browser does not stop this worker. */
const hold = (share: Pasted) =>
  new Promise<void>((resolve) => {
    waiting?.release();
    const timer = setTimeout(release, LONGEST_WAIT_MS);
    function release() {
      clearTimeout(timer);
      waiting = undefined;
      resolve();
    }
    waiting = { share, release };
  });

async function receiveShare(event: Events['fetch']): Promise<Response> {
  // If the form cannot be read, the page finds nothing waiting, and says so.
  const form = await event.request.formData().catch(() => null);
  if (form) event.waitUntil(hold(readShare(form)));
  return Response.redirect(SCOPE + SHARED_FRAGMENT, 303);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));

self.addEventListener('fetch', (event) => {
  const { url, method } = event.request;
  if (!url.startsWith(SCOPE)) return;
  const name = url.slice(SCOPE.length).replace(/[?#].*/, '') || PAGE;
  const isOurs = name === PAGE || name.startsWith('app-') || BUILD.files.includes(name);
  if (method === 'POST' && name === SHARE_TARGET.action) event.respondWith(receiveShare(event));
  else if (method === 'GET' && isOurs) event.respondWith(fromCopy(name, event.request));
});

self.addEventListener('message', ({ data, ports: [page] }) => {
  if (data === TAKE_OVER) return void self.skipWaiting();
  if (data === 'build') return page?.postMessage(BUILD.folder);
  page?.postMessage(waiting?.share ?? null);
  waiting?.release();
});
