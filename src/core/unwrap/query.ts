// Reads a hop's query: the parameters that carry a target, and those that only label it.
import type { Address, Parameter } from '../report.ts';
import { isWithin } from '../url/host.ts';
import { splitQuery } from '../url/parameters.ts';
import { decodeUtf8 } from '../url/percent.ts';
import type { RawHop } from './format.ts';
import { hostNamedBy } from './target.ts';

/** A name as the most lenient server reads it. */
export const nameKey = (name: string) => decodeUtf8(name.replaceAll('+', ' ')).trim().toLowerCase();

/** The pairs with one of these names, however it is spelled. Values stay escaped. */
export const pairsNamed = ({ search }: RawHop, names: readonly string[]): Parameter[] =>
  splitQuery(search.slice(1)).filter(({ name }) => names.includes(nameKey(name)));

export const valuesOf = (hop: RawHop, name: string) => pairsNamed(hop, [name]).map(({ value }) => value);

/** The values of these parameters. An empty one is kept only beside a full one of the same name, as a conflict. */
export function candidatesIn(hop: RawHop, names: readonly string[]): string[] {
  return names.flatMap((name) => {
    const values = valuesOf(hop, name);
    return values.some(Boolean) ? values : [];
  });
}

/** The query without a proxy's own parameters, and every other byte as it was. */
export function searchWithout({ search }: RawHop, own: RegExp): string {
  if (!search) return '';
  const kept = search
    .slice(1)
    .split('&')
    .filter((pair) => !own.test(pair));
  return kept.length ? `?${kept.join('&')}` : '';
}

/** A label may leave out subdomains. */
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
  return host && host.length <= 253 && host.includes('.') && /^[\w.-]+$/.test(host) ? host : null;
}
