import { FILLER, STRONG_BAIT, URGENT_BAIT, WEAK_BAIT } from '../data/bait-words.ts';
import { shapeOf, shapesOf } from './letters.ts';
import type { Word } from './words.ts';

/** How strongly words ask for trust. */
export const NONE = 0;
export const WEAK = 1;
export const STRONG = 2;
export const URGENT = 3;

type Entry = [shape: string, strength: number];

interface Dictionary {
  byFirst: Map<string | undefined, Entry[]>;
  byLast: Map<string | undefined, Entry[]>;
  any: RegExp;
}

let dictionary: Dictionary | undefined;

function readDictionary(): Dictionary {
  const entries = [FILLER, WEAK_BAIT, STRONG_BAIT, URGENT_BAIT].flatMap((words, strength) =>
    shapesOf(words.trim().split(/\s+/)).map((shape): Entry => [shape, strength]),
  );
  const byFirst: Dictionary['byFirst'] = new Map();
  const byLast: Dictionary['byLast'] = new Map();
  for (const entry of entries) {
    const [first, last] = [entry[0][0], entry[0].at(-1)];
    byFirst.get(first)?.push(entry) ?? byFirst.set(first, [entry]);
    byLast.get(last)?.push(entry) ?? byLast.set(last, [entry]);
  }
  const baits = entries.filter(([, strength]) => strength > NONE).map(([shape]) => shape);
  return { byFirst, byLast, any: new RegExp(baits.join('|')) };
}

export function mayHoldBait(shape: string): boolean {
  dictionary ??= readDictionary();
  return dictionary.any.test(shape);
}

/**
 * The ways to take glued bait words off one end of a shape: for each length that can be taken, the strongest word in it.
 * In `secureloginpaypal` these are 0, the length of `secure` and that of `securelogin`.
 */
export function peel(shape: string, end: 'start' | 'end'): Map<number, number> {
  dictionary ??= readDictionary();
  const taken = new Map([[0, NONE]]);
  for (const [length, before] of taken) {
    const at = end === 'start' ? length : shape.length - length;
    const entries = end === 'start' ? dictionary.byFirst.get(shape[at]) : dictionary.byLast.get(shape[at - 1]);
    for (const [word, strength] of entries ?? []) {
      if (!(end === 'start' ? shape.startsWith(word, at) : shape.endsWith(word, at))) continue;
      const total = length + word.length;
      taken.set(total, Math.max(taken.get(total) ?? NONE, before, strength));
    }
  }
  return taken;
}

/** The shape without a number at its end, as in `paypal24`. */
export const unnumbered = ({ text, shape }: Word) =>
  /\d\d$/.test(text) ? shapeOf(text.replace(/\d{2,9}$/, '')) : shape;

/** The strongest part of a word that consists of bait, filler and digits alone. */
export function strengthOf(word: Word): number | undefined {
  const shape = unnumbered(word);
  return /^\d+$/.test(word.text) ? NONE : peel(shape, 'start').get(shape.length);
}
