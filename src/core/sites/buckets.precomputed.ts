// The build runs this file and bundles only its result, so that a waking worker need not index the list.
import { skeletonPrefix } from '../names/skeleton.ts';
import { ORGANISATIONS } from './organisations/index.ts';

function fillBuckets(): Record<string, string> {
  const buckets = new Map<string, string[]>();
  for (const [owner, line] of ORGANISATIONS.join('').split('\n').entries()) {
    // A bare suffix belongs to the name before it.
    for (const group of line.split(/ (?!\.)/).filter(Boolean)) {
      const bucket = skeletonPrefix(group.replace(/^~+|\..*/g, ''));
      buckets.set(bucket, [...(buckets.get(bucket) ?? []), `${owner.toString(36)} ${group}`]);
    }
  }
  return Object.fromEntries([...buckets].sort().map(([bucket, lines]) => [bucket, lines.join('\n')]));
}

/** By skeleton prefix, a line for each name: its owner's number, the name with a suffix, and its further suffixes. */
export const BUCKETS = fillBuckets();
