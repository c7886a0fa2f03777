import { pairsNamed } from './query.ts';
import type { Finder, Hop } from './row.ts';
import { percent } from './steps.ts';
import { authorityOf, hostDependsOnDecoding } from './target.ts';

/** One segment of the path, counted from 1. If the service always writes more after it, that must be there. */
export const segment =
  (position: number, { isLast }: { isLast: boolean }): Finder =>
  ({ path }) => {
    const [target, next] = path.split('/', position + 2).slice(position);
    return target && isLast === !next ? [target] : 'malformed';
  };

/** `/NAME=value/` among the segments of the path, and never the last of them. */
export const namedSegment =
  (name: string): Finder =>
  ({ path }) => {
    const start = `${name}=`;
    const isTarget = (part = '') => part.slice(0, start.length).toLowerCase() === start;
    const parts = path.split('/');
    return isTarget(parts.at(-1)) ? 'malformed' : parts.filter(isTarget).map((part) => part.slice(start.length));
  };

/** Everything after the `?`. */
export const wholeQuery: Finder = ({ search, hash }) => (search ? [search.slice(1) + hash] : []);

/** Everything after the start of the path. */
export const restAfter =
  (start: RegExp): Finder =>
  ({ path, search, hash }) => [path.replace(start, '') + search + hash];

/** An encoder that spares `://` still escapes `=`, so escaped delimiters without a plain `=` give it away. */
const looksRaw = (value: string) =>
  /^https?:\/\//i.test(value) && (value.includes('=') || !/%(?:2[356]|3[df])/i.test(value));

/** A parameter whose value may not be escaped at all, so that its own query runs on to the end of the link. */
export function unescapedValue(hop: Hop, name: string, value: string): string {
  const query = `&${hop.search.slice(1)}&`;
  const rest = query.slice(query.indexOf(`&${name}=${value}&`) + name.length + 2, -1);
  return value.includes('?') || rest === value ? rest + hop.hash : value;
}

/** A parameter that some senders escape and others do not. */
export const escapedOrNot =
  (name: string): Finder =>
  (hop) => {
    const pairs = pairsNamed(hop, [name]);
    const [first] = pairs;
    if (!first || !looksRaw(first.value)) return pairs.map(({ value }) => percent(value) ?? '');
    if (pairs.some(({ value }) => value !== first.value) || hostDependsOnDecoding(first.value)) return 'conflict';
    return [unescapedValue(hop, first.name, first.value)];
  };

/**
 * The text from the first `opener` to the last `closer` (a global pattern), and that closer. Closers that no nested
 * link accounts for make the end uncertain, since the service may stop at the first.
 */
export function enclosed(text: string, opener: string, closer: RegExp) {
  const start = text.indexOf(opener) + opener.length;
  const rest = text.slice(start);
  const closers = [...rest.matchAll(closer)];
  const [first, last] = [closers[0], closers.at(-1)];
  if (!first || !last) return 'malformed';
  const inner = rest.slice(0, last.index);
  if (first !== last) {
    const isNested = closers.length <= inner.split(`${opener}http`).length;
    if (!isNested || authorityOf(inner.replace(':/', '://')).includes(first[0])) return 'conflict';
  }
  return { inner, closer: last };
}
