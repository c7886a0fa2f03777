// The build runs this file and bundles only its result, so that a waking worker need not index the list.
import { ORGANISATIONS } from '../data/organisations/index.ts';
import { shelfOf } from './shelf.ts';

function shelve(): Record<string, string> {
  const shelves = new Map<string, string[]>();
  for (const [owner, line] of ORGANISATIONS.join('').split('\n').entries()) {
    // A bare suffix belongs to the name before it.
    for (const group of line.split(/ (?!\.)/).filter(Boolean)) {
      const shelf = shelfOf(group.replace(/^~+|\..*/g, ''));
      shelves.set(shelf, [...(shelves.get(shelf) ?? []), `${owner.toString(36)} ${group}`]);
    }
  }
  return Object.fromEntries([...shelves].sort().map(([shelf, lines]) => [shelf, lines.join('\n')]));
}

/** For each shelf, a line for each name: its owner's number, the name with a suffix, and its further suffixes. */
export const SHELVES = shelve();
