// Finders for the places where several services keep their target.
import type { Parameter } from '../report.ts';
import type { Finder, RawHop } from './format.ts';
import { nameKey, pairsNamed } from './query.ts';
import { percent, restoreSlash } from './steps.ts';
import { authorityOf, hostDependsOnDecoding } from './target.ts';

/** One segment of the path, counted from 1. If the service always writes more after it, that must be there. */
export const segment =
  (position: number, { isLast }: { isLast: boolean }): Finder =>
  ({ path }) => {
    const [target, next] = path.split('/', position + 2).slice(position);
    return target && isLast === !next ? [target] : 'malformed';
  };

/** One segment of the path, counted from 1, up to `end` if it has one. Whatever follows is ignored. */
export const segmentAt =
  (position: number, end = '/'): Finder =>
  ({ path }) => {
    const target = path.split('/', position + 1)[position]?.split(end, 1)[0];
    return target ? [target] : 'malformed';
  };

const MOST_SEGMENTS = 1000;

/** `/NAME=value/` among the segments of the path, and never the last of them. */
export const namedSegment =
  (name: string): Finder =>
  ({ path }) => {
    const isTarget = (part = '') => part.includes('=') && nameKey(part.slice(0, part.indexOf('='))) === nameKey(name);
    const parts = path.split('/', MOST_SEGMENTS + 1);
    if (parts.length > MOST_SEGMENTS) return 'conflict';
    if (isTarget(parts.at(-1))) return 'malformed';
    const targets = parts.filter(isTarget);
    if (targets.some((part) => !part.startsWith(`${name}=`))) return 'conflict';
    return targets.map((part) => part.slice(name.length + 1));
  };

/** Everything after the `?`. */
export const wholeQuery: Finder = ({ search, hash }) => (search ? [search.slice(1) + hash] : []);

/** Everything after the start of the path. */
export const restAfter =
  (start: RegExp): Finder =>
  ({ path, search, hash }) => [path.replace(start, '') + search + hash];

const hasPlainQuery = (value: string) => value.includes('?') && value.includes('=', value.indexOf('?'));

/** Whether a target was left unescaped. `://` does not tell, since some encoders leave it, but a raw `?` or `=` does. */
const looksRaw = (value: string) =>
  /^https?:\/\//i.test(value) && (hasPlainQuery(value) || !/%(?:2[356]|3[df])/i.test(value));

/** A parameter's value together with all that follows it in the link. */
export function toTheEnd({ search, hash }: RawHop, { name, value }: Parameter): string {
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
    // The parameters that follow belong to the target if it has a `?`, and to the wrapper otherwise.
    if (first.value.includes('?') || rest[first.value.length] !== '&') return [rest];
    return authorityOf(rest).includes('@', authorityOf(first.value).length) ? 'conflict' : [first.value];
  };

/** Links are never nested this deep, so further closing marks are not searched for. */
const MOST_CLOSERS = 32;

/**
 * The text from the first `opener` to the last `closer` (a global pattern), with that closer. Each nested link has
 * a closer of its own. If there are more closers than nested links, the service might stop at the first, so the text up
 * to the first and the text up to the last are both returned.
 */
export function enclosed(text: string, opener: string, closer: RegExp): { inner: string; closer: RegExpExecArray }[] {
  const rest = text.slice(text.indexOf(opener) + opener.length);
  const readings = [];
  for (const match of rest.matchAll(closer)) {
    readings.push({ inner: rest.slice(0, match.index), closer: match });
    if (readings.length > MOST_CLOSERS) break;
  }
  const [first, last] = [readings[0], readings.at(-1)];
  if (!first || !last || first === last) return readings;
  const isNested = readings.length <= last.inner.split('__http', MOST_CLOSERS).length;
  const endsInHost = authorityOf(restoreSlash(last.inner)).includes(first.closer[0]);
  return isNested && !endsInHost ? [last] : [first, last];
}
