// The extension's only use of the network: one request to a shortener or tracker, to read where it redirects.
import browser, { type WebRequest } from 'webextension-polyfill';
import type { ServiceReply } from '../rules/look-up.ts';
import { IS_FIREFOX } from './install.ts';

const ORIGINS = ['http://*/*', 'https://*/*'];
const PERMISSIONS = { permissions: ['webRequest' as const], origins: ORIGINS };
const FETCHES: WebRequest.RequestFilter = { urls: ORIGINS, types: ['xmlhttprequest'] };

export const hasLookUpPermission = () => browser.permissions.contains(PERMISSIONS);

/** Call it before any `await`: browsers ask only while the user's click is being handled. */
export const requestLookUpPermission = () => browser.permissions.request(PERMISSIONS).catch(() => false);

/** Browsers refuse this port before they look a name up, so the request never leaves. */
const PROBE = 'https://whereto.invalid:1/';
const PROBE_WAIT_MS = 2000;

/**
 * Chrome decides as it starts whether extensions see requests. Unless another extension needed that, a permission
 * granted later has no effect until the next start, and a look-up would spend a click to learn nothing.
 */
export async function canReadRedirects(): Promise<boolean> {
  if (IS_FIREFOX) return true;
  const { onBeforeRequest } = browser.webRequest;
  const seen = Promise.withResolvers<boolean>();
  const listener = ({ url }: { url: string }) => {
    if (url === PROBE) seen.resolve(true);
  };
  onBeforeRequest.addListener(listener, FETCHES);
  await fetch(PROBE).catch(() => {});
  setTimeout(seen.resolve, PROBE_WAIT_MS, false);
  return seen.promise.finally(() => onBeforeRequest.removeListener(listener));
}

type Details = Pick<WebRequest.OnHeadersReceivedDetailsType, 'url' | 'initiator' | 'originUrl' | 'statusCode'> & {
  responseHeaders?: WebRequest.HttpHeaders;
  redirectUrl?: string;
};

const withoutScheme = (url: string) => url.replace(/^https?:/, '');

/** Browsers may have upgraded the request to https. */
const isOwnRequest = ({ url, initiator, originUrl }: Details, href: string) =>
  withoutScheme(url) === withoutScheme(href) && `${initiator ?? originUrl}/`.startsWith(browser.runtime.getURL(''));

function replyOf({ statusCode, responseHeaders, redirectUrl }: Details): ServiceReply {
  const location = responseHeaders?.find(({ name }) => name.toLowerCase() === 'location')?.value;
  return { status: statusCode, location: location ?? redirectUrl };
}

/** `fetch` hides a redirect that it does not follow, so its `Location` is read through `webRequest`. */
export async function askService(href: string, signal: AbortSignal): Promise<ServiceReply> {
  const { onHeadersReceived, onBeforeRedirect } = browser.webRequest;
  const seen = Promise.withResolvers<ServiceReply | null>();
  const listener = (details: Details) => {
    if (isOwnRequest(details, href)) seen.resolve(replyOf(details));
  };
  signal.addEventListener('abort', () => seen.resolve(null));
  onHeadersReceived.addListener(listener, FETCHES, ['responseHeaders']);
  // Chrome's own upgrade to https is a redirect without headers.
  if (!IS_FIREFOX) onBeforeRedirect.addListener(listener, FETCHES);
  try {
    // Firefox adds listeners in another process. Waiting for an answer from there keeps the request behind them.
    if (IS_FIREFOX) await browser.webRequest.handlerBehaviorChanged();
    const response = await fetch(href, {
      redirect: 'manual',
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
      cache: 'no-store',
      signal,
    });
    await response.body?.cancel();
    if (response.type !== 'opaqueredirect') return { status: response.status, location: undefined };
    return (await seen.promise) ?? Promise.reject(signal.reason);
  } finally {
    onHeadersReceived.removeListener(listener);
    onBeforeRedirect.removeListener(listener);
  }
}
