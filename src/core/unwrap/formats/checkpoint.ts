import { enclosed } from '../enclosed.ts';
import type { Finder } from '../row.ts';
import { restoreSlash } from '../schemes.ts';
import { authorityOf } from '../target.ts';

/** `#` may stand as `%23`. Not so amid other escaped delimiters or parameters: that one belongs to a nested link. */
function restoreFragment(target: string): string {
  const at = target.lastIndexOf('%23');
  if (at < 0 || target.includes('&', at) || /#|%(?:2f|3[adf])/i.test(target)) return target;
  return `${target.slice(0, at)}#${target.slice(at + 3)}`;
}

/** `/v2/___TARGET___.SIGNATURE`, where the target runs on into the query. */
export const underscoredTarget: Finder = ({ path, search, hash }) => {
  const found = enclosed(path + search + hash, '/___', /___\.(?=[\w+/-])/g);
  if (typeof found === 'string') return found;
  const target = restoreSlash(found.inner);
  return /%23/.test(authorityOf(target)) && target.includes('@') ? 'conflict' : [restoreFragment(target)];
};
