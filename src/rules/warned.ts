// Which links an earlier warning about a page speaks for.
import { parseUrl } from '../core/url/parse.ts';

const LONGEST_PART = 1000;

/** Each part is cut by itself, since cutting the whole could cut off the host. */
export function shortAddress(href: string): string {
  const url = href.length > LONGEST_PART ? parseUrl(href) : null;
  if (!url?.host) return href.slice(0, LONGEST_PART);
  for (const part of ['username', 'password', 'pathname', 'search', 'hash'] as const) {
    url[part] = url[part].slice(0, LONGEST_PART);
  }
  return url.href.slice(0, 6 * LONGEST_PART);
}
