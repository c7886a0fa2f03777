import type { FoundClaim, Resemblance } from '../claims/evidence.ts';
import type { LookAlike } from '../finding.ts';
import { asLatin } from '../names/letters.ts';
import { lettersOf, skeletonOf } from '../names/skeleton.ts';
import { type Compound, isWholeLabel } from '../names/words.ts';
import type { Reference } from '../sites/listed.ts';
import { displayedDomain, isWellKnown } from '../sites/references.ts';
import type { NameSubject } from './subject.ts';

/** Taken from the two spellings themselves, so that the reason is true whatever rule found the likeness. */
function kindOfDifference(written: string, original: string): LookAlike['kind'] {
  if (written.replaceAll('-', '') === original.replaceAll('-', '')) return 'hyphen';
  if (!original) return 'added';
  if (!written) return 'dropped';
  if (written.length === 2 && original === `${written[1]}${written[0]}`) return 'swapped';
  return skeletonOf(asLatin(written)) === skeletonOf(asLatin(original)) || written === 'nn' ? 'letters' : 'changed';
}

function describe(written: string, compound: Compound, reference: Reference): LookAlike {
  const bait = written.slice(compound.start, compound.end);
  const { name } = reference;
  let start = 0;
  let tail = 0;
  while (start < bait.length && bait[start] === name[start]) start++;
  while (start + tail < Math.min(bait.length, name.length) && bait.at(-1 - tail) === name.at(-1 - tail)) tail++;
  const end = bait.length - tail;
  // Where something is missing, its neighbours are marked.
  const [from, to] = start < end ? [start, end] : [Math.max(start - 1, 0), Math.min(end + 1, bait.length)];
  const marks = [{ part: 'host' as const, start: compound.start + from, end: compound.start + to }];
  const original = name.slice(start, name.length - tail);
  const kind = kindOfDifference(bait.slice(start, end), original);
  return { id: 'look-alike', kind, bait, start, end, original, reference: displayedDomain(reference), marks };
}

const digitsIn = (name: string) => name.replace(/\D/g, '').length;

/** What differs between a word and a name that has the same skeleton. */
function differenceOf(written: string, reference: Reference, isSiteName: boolean): Resemblance['difference'] {
  if (lettersOf(reference) === written) return 'hyphen';
  const added = digitsIn(written) - digitsIn(reference.name);
  // In a subdomain a digit is more often a server's number, as in `link7`, and a word of mostly digits is a number.
  return isSiteName && added > 0 && added <= written.length / 2 ? 'digits' : 'letters';
}

/** The references whose names look like the compound, unless it spells one of them rightly. */
function withSameLook({ host, references, written }: NameSubject, compound: Compound): Reference[] {
  let bearers = references.bearersOf(compound.skeleton, host);
  // `nn` passes for `m`, but is too common in real names to share its skeleton.
  if (!bearers.length && compound.text.includes('nn')) {
    bearers = references.bearersOf(compound.skeleton.replace(/nn(?!n)/, 'rn'), host);
  }
  return bearers.some(({ name }) => name === written.slice(compound.start, compound.end)) ? [] : bearers;
}

function claimsAt(subject: NameSubject, compound: Compound): FoundClaim[] {
  const { host, written, words, siteLabel, references } = subject;
  const isSiteName = compound.label === siteLabel && isWholeLabel(compound, words);
  const candidates = [
    { bearers: withSameLook(subject, compound), edit: null },
    ...(isSiteName ? references.oneEditFrom(compound.text, host) : []),
  ];
  return candidates.flatMap(({ bearers, edit }): FoundClaim[] => {
    const [reference] = bearers;
    if (!reference) return [];
    const resemblance = {
      reference,
      written: compound.text,
      difference: edit?.kind ?? differenceOf(compound.text, reference, isSiteName),
      editAt: edit?.at ?? null,
      isSiteName,
      hasSameSuffix: isSiteName && reference.suffix === host.suffix,
      isSplit: compound.last > compound.first,
      isAnotherName: references.withSkeleton(compound.skeleton).some(isWellKnown),
    };
    const observation = describe(written, compound, reference);
    const place = isSiteName ? 'site' : 'host';
    return [{ parties: bearers, place, form: 'likeness', observation, evidence: { resemblance } }];
  });
}

/** `paypa1.com`, `rnicrosoft.com`, `speigel.de`: plain letters that are read as a name that they do not spell. */
export const lookAlike = (subject: NameSubject): FoundClaim[] =>
  subject.compounds.flatMap((compound) => (compound.text === 'www' ? [] : claimsAt(subject, compound)));
