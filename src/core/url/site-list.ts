// The one reader for sites that a person typed: the settings, `--protect` and the library's `protect` all use it.

import { splitHost } from './host.ts';
import { parseUrl } from './parse.ts';
import { refang } from './refang.ts';

/** A `site` entry covers a whole registrable domain; a `host` entry covers one name. */
export type Scope = 'site' | 'host';

const LONGEST_ENTRY = 2048;
const LONGEST_HOST = 253;
const HOST_NAME = /^(?:[a-z\d_-]{1,63}\.)*[a-z\d_-]{1,63}$|^\[[\da-f:]+\]$/;
const SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;
const MAIL_ADDRESS = /^(?:mailto:)?[^\s/:@]+@([^\s/:@]+)$/i;
const IPV6_ADDRESS = /\[[\da-f]*:[\da-f:]+\]/i;
/** From the first letter, digit or underscore to the last, which leaves out quotes, brackets, bullets and `*.`. */
const withinPunctuation = (text: string) => /[\p{L}\p{N}_](?:.*[\p{L}\p{N}\p{M}_])?/su.exec(text)?.[0] ?? '';

/** The entry in plain characters, without the marks that stand around it in a text. */
function tidy(entry: string): string {
  const plain = refang(entry.replace(/\p{Cf}/gu, '').normalize('NFKC')).trim();
  return IPV6_ADDRESS.test(plain) ? plain : withinPunctuation(plain);
}

/** The site or host, in ASCII, that a name, a URL or a mail address stands for; null if it names none. */
export function readSite(entry: string, scope: Scope = 'site'): string | null {
  if (entry.length > LONGEST_ENTRY) return null;
  const typed = tidy(entry);
  const hasScheme = SCHEME.test(typed);
  const address = MAIL_ADDRESS.exec(typed)?.[1] ?? typed.replace(SCHEME, '');
  const url = parseUrl(`https://${address}`);
  // In `https://bank.example@other.example/`, either name could be the one that is meant.
  if (!url || url.username.includes('.')) return null;

  const { hostKey, site, suffix, isIp } = splitHost(url.hostname);
  if (!hostKey || hostKey.length > LONGEST_HOST || !HOST_NAME.test(hostKey)) return null;
  // The URL parser turns a plain number such as `12` into an IP address.
  if (isIp && !typed.toLowerCase().includes(hostKey)) return null;
  // A lone word is more likely a mistake than an intranet host, unless a scheme says otherwise.
  if (!suffix && !isIp && !hasScheme && hostKey !== 'localhost') return null;
  return scope === 'site' ? site : hostKey;
}

/** A comma inside a URL's path or query does not start another entry, unless a scheme follows it. */
function splitAtCommas(word: string): string[] {
  const hasPath = /:\/\/[^/,;]*\//.test(word);
  return word.split(hasPath ? /[,;](?=["']?\w+:\/\/)|[，、；]/ : /[,;，、；]/);
}

/** Splits at lines, spaces, commas and semicolons. Bullets and stray quotes are no entries. */
export const splitEntries = (text: string): string[] =>
  text
    .split(/\s+/)
    .flatMap(splitAtCommas)
    .filter((entry) => /[^-*•"']/.test(entry));

export function readSiteList(text: string, scope: Scope = 'site'): { sites: string[]; unreadable: string[] } {
  const sites = new Set<string>();
  const unreadable: string[] = [];
  for (const entry of splitEntries(text)) {
    const site = readSite(entry, scope);
    if (site) sites.add(site);
    else unreadable.push(entry);
  }
  return { sites: [...sites], unreadable };
}
