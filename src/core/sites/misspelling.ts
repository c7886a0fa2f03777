import { type Edit, singleEdit } from '../names/edit-distance.ts';
import { lettersOf, skeletonOf } from '../names/skeleton.ts';
import type { HostParts } from '../url/host.ts';
import type { Reference } from './listed.ts';
import { isGuarded, type References } from './references.ts';

export type Likeness = Edit['kind'] | 'digits' | 'letters' | 'hyphen';

/** How long a name must be for a likeness to be no coincidence: under the reference's suffix, and under another. */
type MinLength = [sameSuffix: number, elsewhere: number];
const NEVER = Number.POSITIVE_INFINITY;
const MIN_LENGTH: Record<Likeness, { distinctive: MinLength; word: MinLength }> = {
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
  const minLength = MIN_LENGTH[likeness][reference.kind === 'distinctive' ? 'distinctive' : 'word'];
  return lettersOf(reference).length >= minLength[hasSuffix ? 0 : 1];
}

/** Another first or last letter makes another word, and seldom goes unnoticed: `ranking`, `autotrade`. */
function isAnotherWord({ kind, at }: Edit, letters: string, written: string): boolean {
  if (kind !== 'added' && kind !== 'changed' && kind !== 'dropped') return false;
  const isEnd = at >= Math.max(letters.length, written.length) - 1;
  return (at === 0 && (kind !== 'dropped' || letters.length < 8)) || (isEnd && letters.length < 7);
}

/** The bearers of the name that `written` misspells. `isSuspect` applies the shorter minimum length under any suffix. */
export function misspeltBy(written: string, host: HostParts, references: References, isSuspect = false): Reference[] {
  for (const letters of references.near(written)) {
    const edit = singleEdit(letters, written);
    const bearers = edit ? references.bearersOf(skeletonOf(letters), host) : [];
    const [reference] = bearers;
    if (!edit || !reference || reference.source === 'business' || isAnotherWord(edit, letters, written)) continue;
    // A page's neighbours often have names like its own: `oetv`, `ooetv`.
    if (!isGuarded(reference) && letters.length < 7) continue;
    if (references.withSkeleton(skeletonOf(written)).some(isGuarded)) return [];
    if (isBeyondChance(edit.kind, reference, isSuspect || reference.suffix === host.suffix)) return bearers;
  }
  return [];
}
