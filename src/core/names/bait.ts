import { FILLER, STRONG_BAIT, URGENT_BAIT, WEAK_BAIT } from './bait-words.ts';
import { addTo } from './edit-distance.ts';
import { skeletonOf, skeletonsOf } from './skeleton.ts';
import type { Word } from './words.ts';

/** Bait is an official-sounding word such as "login". bait-words.ts lists the words of each strength; filler has none. */
export const NONE = 0;
export const WEAK = 1;
export const STRONG = 2;
export const URGENT = 3;

type Entry = [skeleton: string, strength: number];

interface Dictionary {
  byFirst: Map<string | undefined, Entry[]>;
  byLast: Map<string | undefined, Entry[]>;
  any: RegExp;
}

let dictionary: Dictionary | undefined;

function readDictionary(): Dictionary {
  const entries = [FILLER, WEAK_BAIT, STRONG_BAIT, URGENT_BAIT].flatMap((words, strength) =>
    skeletonsOf(words.trim().split(/\s+/)).map((skeleton): Entry => [skeleton, strength]),
  );
  const byFirst: Dictionary['byFirst'] = new Map();
  const byLast: Dictionary['byLast'] = new Map();
  for (const entry of entries) {
    const [first, last] = [entry[0][0], entry[0].at(-1)];
    addTo(byFirst, first, entry);
    addTo(byLast, last, entry);
  }
  const baits = entries.filter(([, strength]) => strength > NONE).map(([skeleton]) => skeleton);
  return { byFirst, byLast, any: new RegExp(baits.sort().join('|')) };
}

export function mayHoldBait(skeleton: string): boolean {
  dictionary ??= readDictionary();
  return dictionary.any.test(skeleton);
}

/**
 * The prefixes or suffixes of a skeleton that consist of bait and filler: each one's length, with its greatest strength.
 * The prefixes of `secureloginpaypal` are the empty one, `secure` and `securelogin`.
 */
export function baitAffixes(skeleton: string, end: 'start' | 'end'): Map<number, number> {
  dictionary ??= readDictionary();
  const taken = new Map([[0, NONE]]);
  for (const [length, before] of taken) {
    const at = end === 'start' ? length : skeleton.length - length;
    const entries = end === 'start' ? dictionary.byFirst.get(skeleton[at]) : dictionary.byLast.get(skeleton[at - 1]);
    for (const [word, strength] of entries ?? []) {
      if (!(end === 'start' ? skeleton.startsWith(word, at) : skeleton.endsWith(word, at))) continue;
      const total = length + word.length;
      taken.set(total, Math.max(taken.get(total) ?? NONE, before, strength));
    }
  }
  return taken;
}

/** Whether the skeleton is one bait word. */
export function isBait(skeleton: string): boolean {
  dictionary ??= readDictionary();
  return dictionary.byFirst.get(skeleton[0])?.some(([word, strength]) => word === skeleton && strength > NONE) ?? false;
}

/** The skeleton without a number at its end, as in `paypal24`. */
export const withoutNumber = ({ text, skeleton }: Word) =>
  /\d\d$/.test(text) ? skeletonOf(text.replace(/\d{2,9}$/, '')) : skeleton;

/** A number that is too long for a year or a model: `817204`. */
export const SERIAL = /\d{5}/;

/** The strongest part of a word that consists of bait, filler and digits alone. */
export function strengthOf(word: Word): number | undefined {
  const skeleton = withoutNumber(word);
  return /^\d+$/.test(word.text) ? NONE : baitAffixes(skeleton, 'start').get(skeleton.length);
}
