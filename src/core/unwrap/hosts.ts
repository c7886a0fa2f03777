import type { Address } from '../report.ts';
import { lastTwoLabels } from '../url/host.ts';
import { WRAPPER_DOMAINS } from './domains.precomputed.ts';
import type { Format } from './format.ts';
import { GOOGLE_ENDINGS } from './services/google-domains.ts';
import { allFormats } from './services/index.ts';

interface HostPattern {
  format: Format;
  /** The pattern before and after its `*`; a pattern without one is all `tail`. */
  head: string | null;
  tail: string;
}

const DOMAINS = new Set(WRAPPER_DOMAINS);

function buildIndex(): Map<string, HostPattern[]> {
  const entries = new Map<string, HostPattern[]>();
  for (const format of allFormats()) {
    for (const pattern of format.hosts) {
      const star = pattern.indexOf('*');
      const key = lastTwoLabels(pattern);
      if (!entries.has(key)) entries.set(key, []);
      entries.get(key)?.push({ format, head: star < 0 ? null : pattern.slice(0, star), tail: pattern.slice(star + 1) });
    }
  }
  return entries;
}

let index: Map<string, HostPattern[]> | undefined;

/** Writes each of Google's domains as `google.<tld>`. No real host can be spelled so, since none may contain `<`. */
function withGoogleAsOne(host: string, site: string): string {
  const isGoogle = site.startsWith('google.') && GOOGLE_ENDINGS.has(site.slice('google.'.length));
  return isGoogle ? `${host.slice(0, -site.length)}google.<tld>` : host;
}

function wildcardIn(host: string, { head, tail }: HostPattern): string | null {
  if (head === null) return host === tail ? '' : null;
  const fits = host.length > head.length + tail.length && host.startsWith(head) && host.endsWith(tail);
  return fits ? host.slice(head.length, -tail.length) : null;
}

/** The formats for an address's host, in their order; null, at the cost of one look-up, for nearly every host. */
export function formatsFor({ scheme, host, hostKey, site }: Address): { format: Format; wildcard: string }[] | null {
  if (!host || !hostKey || !site || (scheme !== 'https' && scheme !== 'http')) return null;
  const name = withGoogleAsOne(hostKey, site);
  const domain = lastTwoLabels(name);
  if (!DOMAINS.has(domain)) return null;
  index ??= buildIndex();
  const entries = index.get(domain);
  // One final dot names the same server; an empty label names none.
  if (!entries || host.startsWith('.') || host.includes('..')) return null;
  const matches = [];
  for (const entry of entries) {
    const wildcard = wildcardIn(name, entry);
    if (wildcard !== null) matches.push({ format: entry.format, wildcard });
  }
  return matches;
}
