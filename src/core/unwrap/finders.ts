import { nameKey } from './query.ts';
import type { Finder } from './row.ts';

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
    const isTarget = (part = '') => part.includes('=') && nameKey(part.slice(0, part.indexOf('='))) === name;
    const parts = path.split('/');
    if (isTarget(parts.at(-1))) return 'malformed';
    return parts.filter(isTarget).map((part) => part.slice(part.indexOf('=') + 1));
  };

/** Everything after the `?`. */
export const wholeQuery: Finder = ({ search, hash }) => (search ? [search.slice(1) + hash] : []);

/** Everything after the start of the path. */
export const restAfter =
  (start: RegExp): Finder =>
  ({ path, search, hash }) => [path.replace(start, '') + search + hash];
