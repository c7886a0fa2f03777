import type { Context, Problem } from '../report.ts';

/** Browsers refuse longer URLs too. */
export const MAX_LENGTH = 2 * 1024 * 1024;

export function parseUrl(input: string, base?: string): URL | null {
  try {
    return new URL(input, base);
  } catch {
    return null;
  }
}

/** Not `URL.canParse`: once optimised, Node 20's refuses hosts with Latin-1 letters that `new URL` accepts. */
export const canParse = (input: string) => parseUrl(input) !== null;

/** What relative links are resolved against. As in a browser, an unusable `<base>` is ignored. */
export function baseOf({ page, base }: Context): string | undefined {
  const url = base === undefined ? null : (parseUrl(base, page) ?? parseUrl(base));
  return url && url.protocol !== 'data:' && url.protocol !== 'javascript:' ? url.href : page;
}

/** With two slashes after it, a web scheme never uses the base, which then need not be parsed. */
const COMPLETE = /^https?:\/\//;

export function resolveLink(href: string, context: Context): URL | null {
  const base = COMPLETE.test(href) ? undefined : baseOf(context);
  if (base === undefined) return parseUrl(href);
  // A page address that is no URL must not make a complete link unreadable.
  return parseUrl(href, base) ?? (parseUrl(base) ? null : parseUrl(href));
}

/** Drops what the URL parser ignores: tabs and line breaks anywhere, and leading spaces and controls. */
export const withoutIgnored = (href: string) => href.replace(/^[\0- ]+|[\t\n\r]/g, '');

/** The host and port as they were typed, before the parser normalised them; null for a link without `//`. */
export function writtenAuthority(href: string): { host: string; port: string } | null {
  const start = /^(?:(?:https?|ftp|wss?):[/\\]*|(?:[a-z][a-z\d+.-]*:)?[/\\]{2})([^/\\?#]*)/i;
  const authority = start.exec(withoutIgnored(href))?.[1]?.trimEnd();
  if (authority === undefined) return null;
  const hostAndPort = authority.slice(authority.lastIndexOf('@') + 1);
  const colon = hostAndPort.indexOf(':', hostAndPort.lastIndexOf(']') + 1);
  if (colon < 0) return { host: hostAndPort, port: '' };
  return { host: hostAndPort.slice(0, colon), port: hostAndPort.slice(colon + 1) };
}

/** Why the parser refused `href`. It gives no reason itself, so this only words a refusal and never decides one. */
export function problemWith(href: string): Problem {
  const link = withoutIgnored(href);
  if (!link) return 'empty';
  const authority = writtenAuthority(link);
  const hasScheme = /^[a-z][a-z\d+.-]*:/i.test(link);
  if (!authority) return hasScheme ? 'unreadable' : 'relative';
  if (!authority.host) return 'no-host';
  if (!parseUrl(`http://${authority.host}/`)) return 'bad-host';
  if (!parseUrl(`http://host:${authority.port}/`)) return 'bad-port';
  return hasScheme ? 'unreadable' : 'relative';
}
