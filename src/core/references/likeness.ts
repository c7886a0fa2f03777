import { shapeOf } from '../reading/letters.ts';
import { type Slip, slipBetween } from '../reading/slips.ts';
import { lettersOf } from './name-index.ts';
import type { Reference } from './organisations.ts';
import type { Host } from './owner.ts';
import { isGuarded, type References } from './references.ts';

export type Likeness = Slip['kind'] | 'digits' | 'letters' | 'hyphen';

/** The fewest letters at which a likeness is no longer chance: under the reference's own suffix, and elsewhere. */
type Least = [ownSuffix: number, elsewhere: number];
const NEVER = Number.POSITIVE_INFINITY;
const LEAST: Record<Likeness, { distinctive: Least; word: Least }> = {
  digits: { distinctive: [3, 5], word: [3, 5] },
  letters: { distinctive: [4, 6], word: [4, 6] },
  hyphen: { distinctive: [4, 6], word: [5, NEVER] },
  swapped: { distinctive: [4, 6], word: [5, 8] },
  doubled: { distinctive: [4, 6], word: [4, 8] },
  undoubled: { distinctive: [5, 8], word: [5, NEVER] },
  dropped: { distinctive: [6, 11], word: [6, NEVER] },
  added: { distinctive: [6, 10], word: [NEVER, NEVER] },
  changed: { distinctive: [9, 12], word: [NEVER, NEVER] },
};

export function isBeyondChance(likeness: Likeness, reference: Reference, hasSuffix: boolean): boolean {
  if (reference.kind === 'generic' && !hasSuffix) return false;
  const least = LEAST[likeness][reference.kind === 'distinctive' ? 'distinctive' : 'word'];
  return lettersOf(reference).length >= least[hasSuffix ? 0 : 1];
}

/** Another first or last letter makes another word, and seldom goes unnoticed: `ranking`, `autotrade`. */
function isAnotherWord({ kind, at }: Slip, letters: string, written: string): boolean {
  if (kind !== 'added' && kind !== 'changed' && kind !== 'dropped') return false;
  const isEnd = at >= Math.max(letters.length, written.length) - 1;
  return (at === 0 && (kind !== 'dropped' || letters.length < 8)) || (isEnd && letters.length < 7);
}

/** The reference that `written` misspells. `isSuspect` lowers the bar to that of the reference's own suffix. */
export function misspeltBy(written: string, host: Host, references: References, isSuspect = false) {
  for (const letters of references.near(written)) {
    const slip = slipBetween(letters, written);
    const reference = slip && references.imitatedBy(host, shapeOf(letters));
    if (!slip || !reference || isAnotherWord(slip, letters, written)) continue;
    // A page's neighbours often have names like its own: `oetv`, `ooetv`.
    if (!isGuarded(reference) && letters.length < 7) continue;
    if (references.withShape(shapeOf(written)).some(isGuarded)) return null;
    if (isBeyondChance(slip.kind, reference, isSuspect || reference.suffix === host.suffix)) return { reference, slip };
  }
  return null;
}
