import type { Address, Route } from '../report.ts';
import { toWrappers } from './private.ts';
import { cannotTell } from './read.ts';
import { recognise } from './recognise.ts';
import type { Row } from './row.ts';

/** How many wrappers are seen through. Mail that was forwarded a few times has three or four. */
export const MAX_DEPTH = 10;

/** Follows a link through the wrappers that it is known to pass, without any request. Never throws. */
export function unwrap(link: Address): Route & { written?: string } {
  let known = recognise(link);
  if (!known) return { wrappers: [], destination: link, hidden: null };

  const hops: { row: Row; address: Address }[] = [];
  for (let address = link; ; ) {
    const { row, reading } = known;
    hops.push({ row, address });
    if ('reason' in reading || hops.length > MAX_DEPTH) {
      const hidden = 'reason' in reading ? reading : cannotTell('too-deep');
      return { wrappers: toWrappers(hops), destination: null, hidden };
    }
    address = reading.target;
    known = recognise(address);
    if (!known) return { wrappers: toWrappers(hops), destination: address, hidden: null, written: reading.written };
  }
}
