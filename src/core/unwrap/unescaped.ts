import type { Parameter } from '../report.ts';
import { pairsNamed } from './query.ts';
import type { Finder, Hop } from './row.ts';
import { percent } from './steps.ts';
import { authorityOf, hostDependsOnDecoding } from './target.ts';

const hasPlainQuery = (value: string) => value.includes('?') && value.includes('=', value.indexOf('?'));

/** An encoder that spares `://` still escapes the target's `?` or `=`, and that gives it away. */
const looksRaw = (value: string) =>
  /^https?:\/\//i.test(value) && (hasPlainQuery(value) || !/%(?:2[356]|3[df])/i.test(value));

/** A parameter's value together with all that follows it in the link. */
export function toTheEnd({ search, hash }: Hop, { name, value }: Parameter): string {
  const query = `&${search.slice(1)}&`;
  return query.slice(query.indexOf(`&${name}=${value}&`) + name.length + 2, -1) + hash;
}

/** A parameter that some senders escape and others do not. */
export const escapedOrNot =
  (name: string): Finder =>
  (hop) => {
    const pairs = pairsNamed(hop, [name]);
    const [first] = pairs;
    if (!first || !looksRaw(first.value)) return pairs.map(({ value }) => percent(value) ?? '');
    if (pairs.some(({ value }) => value !== first.value) || hostDependsOnDecoding(first.value)) return 'conflict';
    const rest = toTheEnd(hop, first);
    // Further parameters are the target's own only if it has a query.
    if (first.value.includes('?') || rest[first.value.length] !== '&') return [rest];
    return authorityOf(rest).includes('@', authorityOf(first.value).length) ? 'conflict' : [first.value];
  };
