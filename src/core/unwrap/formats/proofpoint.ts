import { base64Bytes, bytesToText } from '../bytes.ts';
import { enclosed } from '../enclosed.ts';
import type { Finder } from '../row.ts';

/** Version 2 writes `-` for `%` and `_` for `/`. Decoding first would turn a real underscore into a slash. */
export const swapBack = (text: string) => text.replaceAll('-', '%').replaceAll('_', '/');

const RUN_LENGTHS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const SHORTEST_RUN = 2;

/** Puts the removed bytes back at their stars. A run can end inside a character, so text is decoded last. */
function refill(starred: string, removed: string): string | null {
  let used = 0;
  const bytes = starred.replace(/\*(?:\*([\w-]))?/g, (_, run?: string) => {
    const start = used;
    used += run ? RUN_LENGTHS.indexOf(run) + SHORTEST_RUN : 1;
    return removed.slice(start, used);
  });
  return used === removed.length ? bytesToText(bytes) : null;
}

/** Version 3: `/v3/__TARGET__;REMOVED!…$`, where the target runs on into the query. */
export const starredTarget: Finder = ({ path, search }) => {
  const found = enclosed(path + search, '/v3/__', /__;([\w=-]*)!/g);
  if (typeof found === 'string') return found;
  const removed = base64Bytes(found.closer[1] ?? '');
  const target = removed === null ? null : refill(found.inner, removed);
  return target ? [target] : 'malformed';
};
