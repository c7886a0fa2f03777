import { candidatesIn } from '../query.ts';
import type { Finder } from '../row.ts';

/** The target is `url`, or else the whole query, which tools that take it for a name end with `=`. */
export const queryOrUrl: Finder = (hop) => {
  const named = candidatesIn(hop, ['url']);
  return /^\?https?[:%]/i.test(hop.search) ? named.concat(hop.search.slice(1).replace(/=$/, '')) : named;
};
