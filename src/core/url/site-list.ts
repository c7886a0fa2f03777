import { splitHost } from './host.ts';
import { parseUrl } from './parse.ts';

/** A `site` entry covers a whole registrable domain; a `host` entry covers one name. */
export type Scope = 'site' | 'host';

const LONGEST_ENTRY = 2048;
const HOST_NAME = /^(?:[a-z\d_-]{1,63}\.)*[a-z\d_-]{1,63}$|^\[[\da-f:]+\]$/;

/** The site or host, in ASCII, of one entry as people paste it; null if it names none. */
function readSite(entry: string, scope: Scope): string | null {
  if (entry.length > LONGEST_ENTRY) return null;
  const bare = entry
    .replace(/\p{Cf}/gu, '')
    .replace(/^[\s"'“”„‘’«»<(*.@-]+|[\s"'“”„‘’«»>).。]+$/g, '')
    .replace(/\[\.\]/g, '.');
  const hasScheme = /^[a-z][a-z\d+.-]*:\/\//i.test(bare);
  const url = parseUrl(hasScheme ? bare.replace(/^[^:]+/, 'https') : `https://${bare}`);
  // In `bank.example@other.example`, either name could be the one that is meant.
  if (!url || url.username.includes('.')) return null;
  const { hostKey, site, suffix, isIp } = splitHost(url.hostname);
  if (!hostKey || hostKey.length > 253 || !HOST_NAME.test(hostKey)) return null;
  if (isIp && !bare.toLowerCase().includes(hostKey)) return null;
  // A lone word is more likely a slip than an intranet host, unless a scheme says otherwise.
  if (!suffix && !isIp && !hasScheme && hostKey !== 'localhost') return null;
  return scope === 'site' ? site : hostKey;
}

/** Reads entries that are separated by lines, spaces, commas or semicolons. */
export function readSiteList(text: string, scope: Scope): { sites: string[]; unreadable: string[] } {
  // A comma inside a pasted URL's path or query does not start another entry, unless a scheme follows it.
  const split = (word: string) =>
    word.split(/:\/\/[^/,;]*\//.test(word) ? /[,;](?=["']?\w+:\/\/)|[，、；]/ : /[,;，、；]/);
  const entries = text
    .split(/\s+/)
    .flatMap(split)
    .filter((entry) => /[^-*•"']/.test(entry));
  const read = entries.map((entry) => readSite(entry, scope));
  return {
    sites: [...new Set(read.filter((site) => site !== null))],
    unreadable: entries.filter((_, index) => read[index] === null),
  };
}
