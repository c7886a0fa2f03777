// Looks up the two lists: the first tier of much-imitated organisations, and the second tier of businesses.
import type { Party } from '../claim.ts';
import { addTo, nearNames } from '../names/edit-distance.ts';
import { isAscii } from '../names/letters.ts';
import { lettersOf, PREFIX_LENGTH, skeletonOf, skeletonPrefix } from '../names/skeleton.ts';
import { toUnicode } from '../url/host.ts';
import { BUCKETS_BY_INITIAL, NAMES_BY_LENGTH } from './buckets.precomputed.ts';

/** A site that a link might imitate. */
export interface Reference extends Party {
  suffix: string;
  /** Without its suffix, is the name unmistakable (`paypal`), also a word (`apple`), or common in hosts (`office`)? */
  kind: 'distinctive' | 'word' | 'generic';
  /** Equal for the domains of one listed organisation. */
  owner: number | null;
  /** A second-tier name such as `bank`, which points to this site only under its own suffix. */
  isEverydayWord?: boolean;
}

const SHORTEST_DISTINCTIVE_DOMAIN = 4;
const KINDS = ['distinctive', 'word', 'generic'] as const;

/** The list marks words with `~` and generic names with `~~`. Three letters count as a word, and fewer as generic. */
export const kindOf = (name: string, tildes = 0): Reference['kind'] =>
  KINDS[Math.max(tildes, SHORTEST_DISTINCTIVE_DOMAIN - name.length)] ?? 'generic';

/** A business's shorter name counts as generic. */
const SHORTEST_BUSINESS_WORD = 5;
/** A name of this many letters, or one in East Asian script, is no ordinary word. */
const SHORTEST_DISTINCTIVE_NAME = 10;

function readReferences(owner: string, first: string, suffixes: string[]): Reference[] {
  const dot = first.indexOf('.');
  const label = first.slice(0, dot).replace(/^[~+]+/, '');
  const name = toUnicode(label);
  const isBusiness = first.startsWith('+');
  const tildes = first.split('~').length - 1;
  // Few of the second tier's names are known worldwide, so none counts as distinctive.
  const kind = kindOf(name, isBusiness ? Math.max(tildes, name.length < SHORTEST_BUSINESS_WORD ? 2 : 1) : tildes);
  const source = isBusiness ? 'business' : 'list';
  const isEverydayWord = isBusiness && tildes > 0;
  const common = { name, kind, source, owner: Number.parseInt(owner, 36), isEverydayWord } as const;
  return [first.slice(dot), ...suffixes].map((end) => ({ domain: label + end, suffix: end.slice(1), ...common }));
}

interface Bucket {
  byDomain: Map<string, Reference>;
  /** The first tier first. */
  bySkeleton: Map<string, Reference[]>;
  domainsByName: Map<string, string[]>;
}

const textsByInitial = new Map<string, Map<string, string>>();

function bucketText(prefix: string): string | undefined {
  const initial = prefix.charAt(0);
  let texts = textsByInitial.get(initial);
  if (!texts && Object.hasOwn(BUCKETS_BY_INITIAL, initial)) {
    const paragraphs = BUCKETS_BY_INITIAL[initial]?.split('\n\n') ?? [];
    texts = new Map(paragraphs.map((text) => [text.slice(0, text.indexOf('\n')), text]));
    textsByInitial.set(initial, texts);
  }
  return texts?.get(prefix);
}

const parsed = new Map<string, Bucket>();

/** A bucket is parsed on first use, since one link needs only a handful of the thousands. */
function bucketFor(prefix: string): Bucket | undefined {
  let bucket = parsed.get(prefix);
  if (bucket) return bucket;
  const text = bucketText(prefix);
  if (!text) return undefined;
  bucket = { byDomain: new Map(), bySkeleton: new Map(), domainsByName: new Map() };
  for (const line of text.split('\n').slice(1)) {
    const [owner = '', first = '', ...rest] = line.split(' ');
    if (owner === '=') {
      for (const domain of rest) addTo(bucket.domainsByName, first, domain);
      continue;
    }
    for (const reference of readReferences(owner, first, rest)) {
      bucket.byDomain.set(reference.domain, reference);
      addTo(bucket.bySkeleton, skeletonOf(lettersOf(reference)), reference);
    }
  }
  parsed.set(prefix, bucket);
  return bucket;
}

const entryOf = (domain: string) => bucketFor(skeletonPrefix(domain))?.byDomain.get(domain);

/** The first tier's entry for a domain. */
export function listedSite(domain: string): Reference | undefined {
  const entry = entryOf(domain);
  return entry?.source === 'list' ? entry : undefined;
}

/** The second tier's entry for a domain. */
export function businessSite(domain: string): Reference | undefined {
  const entry = entryOf(domain);
  return entry?.source === 'business' ? entry : undefined;
}

/** The entries of both tiers whose domains' names have this skeleton. */
export const listedWithSkeleton = (skeleton: string) =>
  bucketFor(skeleton.slice(0, PREFIX_LENGTH))?.bySkeleton.get(skeleton);

/** The entries of the organisations that are called so, each with that name in place of its domain's. */
export function listedWithName(name: string): Reference[] {
  const domains = bucketFor(skeletonPrefix(name))?.domainsByName.get(name) ?? [];
  const kind = name.length >= SHORTEST_DISTINCTIVE_NAME || !isAscii(name) ? 'distinctive' : 'word';
  return domains.flatMap((domain) => entryOf(domain) ?? []).map((entry) => ({ ...entry, name, kind }));
}

/** The first tier only: on a list as large as the second, many honest names are one edit from another. */
export const listedNear = nearNames((length) => NAMES_BY_LENGTH[length]?.split(' ') ?? []);
