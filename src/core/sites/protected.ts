import { addTo, nearNames } from '../names/edit-distance.ts';
import { lettersOf, skeletonOf } from '../names/skeleton.ts';
import { type HostParts, LONGEST_DOMAIN, splitHost, toUnicode } from '../url/host.ts';
import { readSite } from '../url/site-list.ts';
import { kindOf, type Reference } from './listed.ts';

/** A site that is on no list, as a reference. */
export function referenceTo({ site, suffix }: HostParts, source: Reference['source']): Reference | null {
  if (!site || !suffix || site.length > LONGEST_DOMAIN) return null;
  const name = toUnicode(site.slice(0, -suffix.length - 1));
  // Only the user can tell that a name is distinctive; a page's or a text's may be an ordinary word.
  return { domain: site, name, suffix, source, kind: kindOf(name, source === 'protect' ? 0 : 1), owner: null };
}

function readEntry(entry: unknown): Reference | null {
  const site = typeof entry === 'string' ? readSite(entry) : null;
  return site ? referenceTo(splitHost(site), 'protect') : null;
}

/** The user's own sites, indexed like the listed ones. */
export interface ProtectedSites {
  domains: Map<string, Reference>;
  bySkeleton: Map<string, Reference[]>;
  near(letters: string): string[];
}

let last: { entries: readonly unknown[]; sites: ProtectedSites } | undefined;

/** Compares by content, since callers pass a fresh array each time or change the one that they have. */
export function indexProtected(entries: readonly unknown[] | undefined): ProtectedSites | null {
  if (!entries?.length) return null;
  const known = last?.entries;
  if (last && known?.length === entries.length && entries.every((entry, at) => Object.is(entry, known[at]))) {
    return last.sites;
  }
  const domains = new Map(entries.flatMap((entry) => readEntry(entry) ?? []).map((one) => [one.domain, one]));
  const bySkeleton: ProtectedSites['bySkeleton'] = new Map();
  for (const reference of domains.values()) addTo(bySkeleton, skeletonOf(lettersOf(reference)), reference);
  const near = nearNames((length) => [...domains.values()].map(lettersOf).filter((name) => name.length === length));
  last = { entries: [...entries], sites: { domains, bySkeleton, near } };
  return last.sites;
}
