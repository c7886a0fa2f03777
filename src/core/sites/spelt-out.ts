import { asLatin } from '../names/letters.ts';
import { lettersOf } from '../names/skeleton.ts';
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

/** Every place where words spell a reference's name and then its suffix. */
export function sitesSpeltOut(words: Word[], compounds: Compound[], references: References): SpeltOut[] {
  const found: SpeltOut[] = [];
  for (const name of compounds) {
    if (name.last + 1 === words.length) continue;
    for (const reference of references.withSkeleton(name.skeleton)) {
      // Among short names, too many look alike by chance.
      if (reference.name.length < 4 && lettersOf(reference) !== name.text) continue;
      const parts = asLatin(toUnicode(reference.suffix)).split(/[.-]/);
      if (!parts.every((part, index) => words[name.last + 1 + index]?.text === part)) continue;
      const last = name.last + parts.length;
      found.push({
        reference,
        name,
        last,
        isDotted: words[last]?.label === name.label + reference.suffix.split('.').length,
      });
    }
  }
  return found.sort(
    (a, b) => Number(b.isDotted) - Number(a.isDotted) || b.last - b.name.first - (a.last - a.name.first),
  );
}
