import { asLatin, isAscii, shapesOf } from '../reading/letters.ts';
import type { Reference } from './organisations.ts';

const NOTHING: readonly Reference[] = [];
const SHORTEST_MISSPELT = 4;

function add<Key>(map: Map<Key, Reference[]>, key: Key, reference: Reference) {
  const known = map.get(key);
  if (known) known.push(reference);
  else map.set(key, [reference]);
}

/** A name in the form in which hosts are compared with it. */
export const lettersOf = ({ name }: Reference) => (isAscii(name) ? name : asLatin(name)).replaceAll('-', '');

const headKey = (name: string, length: number) => (length << 16) + (name.charCodeAt(0) << 8) + name.charCodeAt(1);
const tailKey = (name: string, length: number) => -headKey(name.slice(-2), length);

/** Finds references by name, in a time that does not depend on how many there are. */
export class NameIndex {
  readonly #references: Reference[];
  readonly #byShape = new Map<string, Reference[]>();
  #byEnds: Map<number, Reference[]> | undefined;

  constructor(references: Reference[]) {
    this.#references = references;
    const shapes = shapesOf(references.map((one) => (one.source === 'list' ? one.name : asLatin(one.name))));
    references.forEach((reference, index) => {
      add(this.#byShape, shapes[index] ?? '', reference);
    });
  }

  withShape(shape: string): readonly Reference[] {
    return this.#byShape.get(shape) ?? NOTHING;
  }

  /** Candidates for one slip of the pen, which leaves either the first two letters or the last two in place. */
  near(letters: string): Reference[] {
    this.#byEnds ??= this.#indexEnds();
    const found: Reference[] = [];
    for (let length = letters.length - 1; length <= letters.length + 1; length++) {
      for (const reference of this.#byEnds.get(headKey(letters, length)) ?? NOTHING) found.push(reference);
      for (const reference of this.#byEnds.get(tailKey(letters, length)) ?? NOTHING) found.push(reference);
    }
    return found;
  }

  #indexEnds() {
    const byEnds = new Map<number, Reference[]>();
    let previous = '';
    this.#references.forEach((reference) => {
      if (reference.name === previous || reference.name.length < SHORTEST_MISSPELT) return;
      previous = reference.name;
      const letters = reference.source === 'list' && !previous.includes('-') ? previous : lettersOf(reference);
      add(byEnds, headKey(letters, letters.length), reference);
      add(byEnds, tailKey(letters, letters.length), reference);
    });
    return byEnds;
  }
}
