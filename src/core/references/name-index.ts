import { asLatin, isAscii } from '../reading/letters.ts';

const SHORTEST_MISSPELT = 4;

/** A name in the form in which hosts are compared with it. */
export const lettersOf = ({ name }: { name: string }) => (isAscii(name) ? name : asLatin(name)).replaceAll('-', '');

export function addTo<Key, Item>(map: Map<Key, Item[]>, key: Key, item: Item): void {
  const known = map.get(key);
  if (known) known.push(item);
  else map.set(key, [item]);
}

const headKey = (name: string) => (name.charCodeAt(0) << 8) + name.charCodeAt(1);
const tailKey = (name: string) => -headKey(name.slice(-2));

/**
 * Returns a search for the names that may be one slip of the pen away from a word. A slip leaves either the first two
 * letters or the last two in place, so the time does not depend on how many names there are.
 */
export function nearNames(namesOfLength: (length: number) => string[]): (letters: string) => string[] {
  const byLength = new Map<number, Map<number, string[]>>();

  function byEnds(length: number) {
    let index = byLength.get(length);
    if (index) return index;
    index = new Map();
    for (const name of namesOfLength(length)) {
      addTo(index, headKey(name), name);
      addTo(index, tailKey(name), name);
    }
    byLength.set(length, index);
    return index;
  }

  return (letters) => {
    const found: string[] = [];
    // No label is longer than 63.
    for (
      let length = Math.max(letters.length - 1, SHORTEST_MISSPELT);
      length <= Math.min(letters.length + 1, 63);
      length++
    ) {
      const index = byEnds(length);
      found.push(...(index.get(headKey(letters)) ?? []), ...(index.get(tailKey(letters)) ?? []));
    }
    return found;
  };
}
