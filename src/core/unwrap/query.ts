import type { Parameter } from '../report.ts';
import { splitQuery } from '../url/parameters.ts';
import { decodeUtf8 } from '../url/percent.ts';
import type { Hop } from './row.ts';

/** A name as the most lenient server reads it. */
export const nameKey = (name: string) => decodeUtf8(name.replaceAll('+', ' ')).trim().toLowerCase();

/** The pairs with one of these names, however it is spelled. Values stay escaped. */
export const pairsNamed = ({ search }: Hop, names: readonly string[]): Parameter[] =>
  splitQuery(search.slice(1)).filter(({ name }) => names.includes(nameKey(name)));

export const valuesOf = (hop: Hop, name: string) => pairsNamed(hop, [name]).map(({ value }) => value);

/** The values of these parameters. An empty one counts only as the rival of another of the same name. */
export function candidatesIn(hop: Hop, names: readonly string[]): string[] {
  return names.flatMap((name) => {
    const values = valuesOf(hop, name);
    return values.some(Boolean) ? values : [];
  });
}

/** The query without a proxy's own parameters, and every other byte as it was. */
export function searchWithout({ search }: Hop, own: RegExp): string {
  if (!search) return '';
  const kept = search
    .slice(1)
    .split('&')
    .filter((pair) => !own.test(pair));
  return kept.length ? `?${kept.join('&')}` : '';
}
