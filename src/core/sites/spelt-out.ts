import { asLatin } from '../names/letters.ts';
import { lettersOf, skeletonOf } from '../names/skeleton.ts';
import type { Compound, Word } from '../names/words.ts';
import { toUnicode } from '../url/host.ts';
import type { Reference } from './listed.ts';
import type { References } from './references.ts';

export interface SpeltOut {
  reference: Reference;
  name: Compound;
  /** The index of the suffix's last word. */
  last: number;
  /** Whether dots stand where the domain has them. */
  isDotted: boolean;
}

/** Among shorter names, as in the large second tier, too many look alike by chance, so only the exact spelling is read. */
const SHORTEST_INEXACT_NAME = 4;

/** Whether the word is this label of a suffix, also with a look-alike or a number: `c0m`, `com1`. Two letters must be exact. */
const spells = (word: Word | undefined, part: string) =>
  word?.text === part ||
  (word !== undefined &&
    part.length > 2 &&
    (word.skeleton === skeletonOf(part) || word.text.replace(/\d+$/, '') === part));

/** The index of the last word of the reference's suffix, if that follows the name. */
function endOfSuffix(reference: Reference, name: Compound, words: Word[]): number | undefined {
  const parts = asLatin(toUnicode(reference.suffix)).split(/[.-]/);
  if (parts.every((part, index) => spells(words[name.last + 1 + index], part))) return name.last + parts.length;
  // `kaedebank-jp` is read as `kaedebank.co.jp`.
  const next = words[name.last + 1];
  const isShortened = reference.source === 'protect' && next?.label === name.label && next.text === parts.at(-1);
  return isShortened ? name.last + 1 : undefined;
}

/** Every place where words spell a reference's name and then its suffix, the plainest and longest first. */
export function sitesSpeltOut(words: Word[], compounds: Compound[], references: References): SpeltOut[] {
  const found: SpeltOut[] = [];
  for (const name of compounds) {
    if (name.last + 1 === words.length) continue;
    for (const reference of references.withSkeleton(name.skeleton)) {
      const mustBeExact = reference.name.length < SHORTEST_INEXACT_NAME || reference.source === 'business';
      if (mustBeExact && lettersOf(reference) !== name.text) continue;
      const last = endOfSuffix(reference, name, words);
      if (last === undefined) continue;
      const isDotted = words[last]?.label === name.label + reference.suffix.split('.').length;
      found.push({ reference, name, last, isDotted });
    }
  }
  const length = ({ name, last }: SpeltOut) => last - name.first;
  return found.sort((a, b) => Number(b.isDotted) - Number(a.isDotted) || length(b) - length(a));
}
