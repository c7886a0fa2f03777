import { addTo, nearNames } from '../names/edit-distance.ts';
import { skeletonOf, skeletonPrefix } from '../names/skeleton.ts';
import { BUCKETS } from './buckets.precomputed.ts';

/** A site that a link might imitate. */
export interface Reference {
  /** Registrable, in ASCII. */
  domain: string;
  /** The domain's first label, as it is displayedDomain. */
  name: string;
  suffix: string;
  /** Why it counts: it is well known, the user protects it, it holds the link, or the link's text names it. */
  source: 'list' | 'protect' | 'page' | 'text';
  /** Without its suffix, is the name unmistakable (`paypal`), also a word (`apple`), or common in hosts (`office`)? */
  kind: 'distinctive' | 'word' | 'generic';
  /** Equal for the domains of one listed organisation. */
  owner: number | null;
}

const KINDS = ['distinctive', 'word', 'generic'] as const;

/** The list marks words with `~` and generic names with `~~`. Three letters count as a word, and fewer as generic. */
export const kindOf = (name: string, tildes = 0): Reference['kind'] =>
  KINDS[Math.max(tildes, 4 - name.length)] ?? 'generic';

function readLine(line: string): Reference[] {
  const [owner = '', first = '', ...more] = line.split(' ');
  const tildes = first.lastIndexOf('~') + 1;
  const dot = first.indexOf('.');
  const name = first.slice(tildes, dot);
  const common = { name, source: 'list', kind: kindOf(name, tildes), owner: Number.parseInt(owner, 36) } as const;
  return [first.slice(dot), ...more].map((ending) => ({ domain: name + ending, suffix: ending.slice(1), ...common }));
}

interface Bucket {
  byDomain: Map<string, Reference>;
  bySkeleton: Map<string, Reference[]>;
}

const parsed = new Map<string, Bucket>();

/** Parsed on first use: one link needs a handful of the several hundred. */
function bucketFor(key: string): Bucket | undefined {
  let bucket = parsed.get(key);
  if (bucket || !Object.hasOwn(BUCKETS, key)) return bucket;
  bucket = { byDomain: new Map(), bySkeleton: new Map() };
  for (const reference of BUCKETS[key]?.split('\n').flatMap(readLine) ?? []) {
    const skeleton = skeletonOf(reference.name);
    bucket.byDomain.set(reference.domain, reference);
    addTo(bucket.bySkeleton, skeleton, reference);
  }
  parsed.set(key, bucket);
  return bucket;
}

export const listedSite = (domain: string) =>
  bucketFor(skeletonPrefix(domain.split('.', 1)[0] ?? ''))?.byDomain.get(domain);

export const listedWithSkeleton = (skeleton: string) => bucketFor(skeleton.slice(0, 2))?.bySkeleton.get(skeleton);

export const listedNear = nearNames((length) => {
  const lines = Object.values(BUCKETS).join('\n').replaceAll('-', '');
  return lines.match(new RegExp(`(?<=[ ~])\\w{${length}}(?=\\.)`, 'g')) ?? [];
});
