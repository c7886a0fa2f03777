import { enclosed } from '../finders.ts';
import type { Finder } from '../row.ts';
import { restoreSlash } from '../schemes.ts';
import { hostDependsOnDecoding } from '../target.ts';

/** `/v2/___TARGET___.SIGNATURE`, where the target runs on into the query and its `#` may be escaped. */
export const underscoredTarget: Finder = ({ path, search, hash }) => {
  const found = enclosed(path + search + hash, '/___', /___\.(?=[\w+/-])/g);
  if (typeof found === 'string') return found;
  const target = restoreSlash(found.inner);
  const escaped = target.includes('#') ? -1 : target.lastIndexOf('%23');
  if (escaped < 0) return [target];
  if (hostDependsOnDecoding(target) && target.includes('@')) return 'conflict';
  return [`${target.slice(0, escaped)}#${target.slice(escaped + 3)}`];
};
