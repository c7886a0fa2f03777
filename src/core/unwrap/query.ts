// Reads a hop's query: the parameters that carry a target, and those that only label it.
import type { Address, Parameter } from '../report.ts';
import { isWithin, LONGEST_DOMAIN } from '../url/host.ts';
import { toParameter } from '../url/parameters.ts';
import { decodeUtf8 } from '../url/percent.ts';
import type { RawHop } from './format.ts';
import { hostNamedBy } from './target.ts';

/** Servers commonly stop reading at this many parameters, and so does this. */
const MOST_PAIRS = 1000;

export function toRawHop(address: Address): RawHop {
  const { href, path } = address;
  const hashAt = href.indexOf('#');
  const end = hashAt < 0 ? href.length : hashAt;
  const start = href.indexOf('?');
  const search = start < 0 ? '' : href.slice(start, end);
  const parts = search.slice(1).split('&', MOST_PAIRS + 1);
  const pairs = parts.filter(Boolean).map(toParameter);
  return {
    address,
    wildcard: '',
    path,
    search,
    hash: href.slice(end),
    pairs,
    hasUnreadPairs: parts.length > MOST_PAIRS,
  };
}

/** A name as the most lenient server reads it. PHP ends it at a NUL, and takes `name[]` for `name`. */
export const nameKey = (name: string) =>
  (decodeUtf8(name.replaceAll('+', ' ')).split(/[\0[]/, 1)[0] ?? '').trim().toLowerCase();

/** The pairs with one of these names, however it is spelled. Values stay escaped. */
export function pairsNamed({ pairs }: RawHop, names: readonly string[]): Parameter[] {
  const keys = names.map(nameKey);
  return pairs.filter(({ name }) => keys.includes(nameKey(name)));
}

/** Whether a value stands only under a name such as `ADURL`, which one server reads and another ignores. */
export function hasMisspeltName(hop: RawHop, names: readonly string[]): boolean {
  const pairs = pairsNamed(hop, names);
  const wellNamed = new Set(pairs.filter(({ name }) => names.includes(decodeUtf8(name))).map(({ value }) => value));
  return pairs.some(({ value }) => value && !wellNamed.has(value));
}

export const valuesOf = (hop: RawHop, name: string) => pairsNamed(hop, [name]).map(({ value }) => value);

/** The values of these parameters. An empty one is dropped, unless a full one has the same name: a server may read either. */
export function candidatesIn(hop: RawHop, names: readonly string[]): string[] {
  return names.flatMap((name) => {
    const values = valuesOf(hop, name);
    return values.some(Boolean) ? values : [];
  });
}

/** The query without a proxy's own parameters, and every other byte as it was. */
export function searchWithout({ search }: RawHop, own: RegExp): string {
  const parts = search.slice(1).split('&', MOST_PAIRS);
  const unread = search.slice(1 + parts.join('&').length);
  const kept = parts.filter((pair) => !own.test(pair));
  return search && (kept.length || unread) ? `?${kept.join('&')}${unread}` : '';
}

/** Whether the host that a wrapper shows to the reader is the target's. It may leave out subdomains. */
function labelFits(label: string, { hostKey }: Address): boolean {
  if (!label) return true;
  const named = hostNamedBy(decodeUtf8(label));
  return Boolean(named && hostKey && isWithin(hostKey, named.replace(/^www\./, '')));
}

export const labelInParam = (name: string) => (hop: RawHop, target: Address) =>
  valuesOf(hop, name).every((label) => labelFits(label, target));

/** Segments are counted from 1. */
export const labelInSegment = (position: number) => (hop: RawHop, target: Address) =>
  labelFits(hop.path.split('/', position + 1)[position] ?? '', target);

/** The one host that this parameter names, if it does. */
export function claimIn(hop: RawHop, name: string): string | null {
  const [label, ...others] = new Set(valuesOf(hop, name).map((value) => decodeUtf8(value).toLowerCase()));
  const host = label && !others.length ? hostNamedBy(label) : null;
  return host && host.length <= LONGEST_DOMAIN && host.includes('.') && /^[\w.-]+$/.test(host) ? host : null;
}
