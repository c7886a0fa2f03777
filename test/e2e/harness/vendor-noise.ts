import type { ProxyRequest } from '../../../src/tools/browser/proxy.ts';

// Hosts that the browsers call by themselves, whatever switches they are given.
const VENDOR_DOMAINS = [
  'accounts.google.com',
  'clients.google.com',
  'clients2.google.com',
  'dummy.test',
  'firefox.com',
  'googleapis.com',
  'gstatic.com',
  'gvt1.com',
  'mozilla.com',
  'mozilla.net',
  'mozilla.org',
];

/** Whether the browser made this request for its own purposes, rather than for a page or the extension. */
export function isVendorNoise({ url, headers }: ProxyRequest): boolean {
  const { hostname, pathname } = new URL(url);
  if (pathname === '/favicon.ico') return true;
  if (headers.referer || headers.origin?.includes('-extension://') || headers['sec-fetch-dest'] === 'document')
    return false;
  return hostname === 'www.google.com' || VENDOR_DOMAINS.some((domain) => `.${hostname}`.endsWith(`.${domain}`));
}
