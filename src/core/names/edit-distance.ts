export interface Edit {
  kind: 'swapped' | 'doubled' | 'added' | 'undoubled' | 'dropped' | 'changed';
  /** Where the two names start to differ. */
  at: number;
}

/** The one edit that turns `name` into `written`, if one does. */
export function singleEdit(name: string, written: string): Edit | null {
  let at = 0;
  while (at < name.length && name[at] === written[at]) at++;
  const restMatches = (inName: number, inWritten: number) =>
    name.length - inName === written.length - inWritten && name.slice(at + inName) === written.slice(at + inWritten);
  if (name === written) return null;
  if (restMatches(0, 1)) return { kind: written[at] === written[at - 1] ? 'doubled' : 'added', at };
  if (restMatches(1, 0)) return { kind: name[at] === name[at - 1] ? 'undoubled' : 'dropped', at };
  if (restMatches(1, 1)) return { kind: 'changed', at };
  const isSwap = name[at] === written[at + 1] && name[at + 1] === written[at] && restMatches(2, 2);
  return isSwap ? { kind: 'swapped', at } : null;
}

const SHORTEST_MISSPELT = 4;
const LONGEST_LABEL = 63;

export function addTo<Key, Item>(map: Map<Key, Item[]>, key: Key, item: Item): void {
  const known = map.get(key);
  if (known) known.push(item);
  else map.set(key, [item]);
}

/** A number for a name's first two letters, and a negative one for its last two. */
const headKey = (name: string) => (name.charCodeAt(0) << 8) + name.charCodeAt(1);
const tailKey = (name: string) => -headKey(name.slice(-2));

/**
 * Returns a search for the names that may be one edit away from a word. One edit leaves either the first two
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
    const keys = [headKey(letters), tailKey(letters)];
    const longest = Math.min(letters.length + 1, LONGEST_LABEL);
    for (let length = Math.max(letters.length - 1, SHORTEST_MISSPELT); length <= longest; length++) {
      const index = byEnds(length);
      for (const key of keys) for (const name of index.get(key) ?? []) found.push(name);
    }
    return found;
  };
}
