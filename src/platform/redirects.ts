// The extension's only use of the network: one request to a shortener or tracker, to read where it redirects.
import browser, { type WebRequest } from 'webextension-polyfill';
import { locationFromBytes, type ServiceReply } from '../rules/look-up.ts';
import { IS_FIREFOX } from './install.ts';

const ORIGINS = ['http://*/*', 'https://*/*'];
const FETCHES: WebRequest.RequestFilter = { urls: ORIGINS, types: ['xmlhttprequest'] };

/** Firefox also asks for consent to the data that is sent. Other browsers would reject that key. */
function permissions() {
  const sent = browser.runtime.getManifest().browser_specific_settings?.gecko?.data_collection_permissions?.optional;
  return { permissions: ['webRequest' as const], origins: ORIGINS, ...(sent?.length && { data_collection: sent }) };
}

export const hasLookUpPermission = () => browser.permissions.contains(permissions());

/** Call it before any `await`: browsers ask only while the user's click is being handled. */
export const requestLookUpPermission = () => browser.permissions.request(permissions()).catch(() => false);

type Details = Pick<WebRequest.OnHeadersReceivedDetailsType, 'url' | 'initiator' | 'originUrl' | 'statusCode'> & {
  responseHeaders?: WebRequest.HttpHeaders;
  redirectUrl?: string;
};

const withoutScheme = (url: string) => url.replace(/^https?:/, '');

/** Whether this is the look-up's own request. The scheme is ignored, as the browser may have upgraded it to https. */
const isOwnRequest = ({ url, initiator, originUrl }: Details, href: string) =>
  withoutScheme(url) === withoutScheme(href) && `${initiator ?? originUrl}/`.startsWith(browser.runtime.getURL(''));

/** Firefox gives a header's bytes as characters. Chrome decodes them, or gives them raw if they are not UTF-8. */
function locationOf({ value, binaryValue }: WebRequest.HttpHeadersItemType): string {
  if (value === undefined) return locationFromBytes(String.fromCharCode(...new Uint8Array(binaryValue ?? [])));
  return IS_FIREFOX ? locationFromBytes(value) : value;
}

function replyOf({ statusCode, responseHeaders, redirectUrl }: Details): ServiceReply {
  const header = responseHeaders?.find(({ name }) => name.toLowerCase() === 'location');
  return { status: statusCode, location: header ? locationOf(header) : redirectUrl };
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
    // Firefox adds listeners in another process. This call returns from there only after they are in place.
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
