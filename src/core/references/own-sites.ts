import { shapeOf } from '../reading/letters.ts';
import { asSeen } from '../reading/link-text.ts';
import { splitHost, toUnicode } from '../url/host.ts';
import { parseUrl } from '../url/parse.ts';
import { addTo, lettersOf, nearNames } from './name-index.ts';
import { kindOf, type Reference } from './organisations.ts';
import type { Host } from './owner.ts';

/** A site that is on no list, as a reference. */
export function referenceTo({ site, suffix }: Host, source: Reference['source']): Reference | null {
  if (!site || !suffix || site.length > 253) return null;
  const name = toUnicode(site.slice(0, -suffix.length - 1));
  // Only the user can tell that a name is worth guarding wherever it stands.
  return { domain: site, name, suffix, source, kind: kindOf(name, source === 'protect' ? 0 : 1), owner: null };
}

/** Takes a site as people type it: with a scheme, a path, capitals, `www.`, `*.` or as an e-mail address. */
function readEntry(entry: unknown): Reference | null {
  if (typeof entry !== 'string') return null;
  const name = asSeen(entry)
    .trim()
    .replace(/^["'<(]*(?:[a-z]+:\/\/)?[*.]*/i, '')
    .replace(/["'>),;]{1,4}$/, '');
  const url = parseUrl(`http://${name}`);
  return url && referenceTo(splitHost(url.hostname), 'protect');
}

export interface OwnSites {
  domains: Map<string, Reference>;
  byShape: Map<string, Reference[]>;
  near(letters: string): string[];
}

let last: { entries: readonly unknown[]; sites: OwnSites } | undefined;

/** Compares by content, since callers pass a fresh array each time or change the one that they have. */
export function ownSites(entries: readonly unknown[] | undefined): OwnSites | null {
  if (!entries?.length) return null;
  const known = last?.entries;
  if (last && known?.length === entries.length && entries.every((entry, at) => Object.is(entry, known[at]))) {
    return last.sites;
  }
  const domains = new Map(entries.flatMap((entry) => readEntry(entry) ?? []).map((one) => [one.domain, one]));
  const byShape: OwnSites['byShape'] = new Map();
  for (const reference of domains.values()) addTo(byShape, shapeOf(lettersOf(reference)), reference);
  const near = nearNames((length) => [...domains.values()].map(lettersOf).filter((name) => name.length === length));
  last = { entries: [...entries], sites: { domains, byShape, near } };
  return last.sites;
}
