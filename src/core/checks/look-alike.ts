import type { Claim } from '../claim.ts';
import type { LookAlike } from '../finding.ts';
import { asLatin } from '../names/letters.ts';
import { lettersOf, skeletonOf } from '../names/skeleton.ts';
import { type Compound, isWholeLabel } from '../names/words.ts';
import type { Reference } from '../sites/listed.ts';
import { isBeyondChance, misspeltBy } from '../sites/misspelling.ts';
import { displayedDomain, isGuarded } from '../sites/references.ts';
import type { NameSubject } from './subject.ts';

/** Taken from the two spellings themselves, so that the reason is true whatever rule found the likeness. */
function kindOfDifference(written: string, original: string): LookAlike['kind'] {
  if (written.replaceAll('-', '') === original.replaceAll('-', '')) return 'hyphen';
  if (!original) return 'added';
  if (!written) return 'dropped';
  if (written.length === 2 && original === `${written[1]}${written[0]}`) return 'swapped';
  return skeletonOf(asLatin(written)) === skeletonOf(asLatin(original)) || written === 'nn' ? 'letters' : 'changed';
}

function fact(written: string, compound: Compound, reference: Reference): LookAlike {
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

/** Only the pairs that are hard to tell apart even for a careful reader. */
const strictSkeleton = (name: string) =>
  name.replace(/[1i]/g, 'l').replaceAll('0', 'o').replaceAll('m', 'rn').replaceAll('w', 'vv');

const isExactConfusable = (written: string, name: string) =>
  name.length > 4 && strictSkeleton(written) === strictSkeleton(name);

/** Whether `compound` is read as the reference's name, whose skeleton it has. */
function passesFor(reference: Reference, compound: Compound, isSite: boolean, suffix: string | null): boolean {
  const hasSuffix = isSite && reference.suffix === suffix;
  if (reference.source === 'business' && !(hasSuffix && isExactConfusable(compound.text, lettersOf(reference))))
    return false;
  if (lettersOf(reference) === compound.text) {
    const isSplit = isSite && isGuarded(reference) && (hasSuffix || compound.last > compound.first);
    return isSplit && isBeyondChance('hyphen', reference, hasSuffix);
  }
  if (!isSite && (reference.kind !== 'distinctive' || compound.last > compound.first)) return false;
  const added = digitsIn(compound.text) - digitsIn(reference.name);
  // A letter passes only for the digits 0 and 1: `oz-online` is not read as `o2online`.
  if (added < 0 && !/[01]/.test(reference.name)) return false;
  // Digits count more in a site's name: `link7` in a subdomain is a server's number, and not `linkt`.
  const likeness = added > 0 && added <= compound.text.length / 2 && isSite ? 'digits' : 'letters';
  return isBeyondChance(likeness, reference, hasSuffix);
}

function takenFor({ host, references, written }: NameSubject, compound: Compound, isSite: boolean): Reference[] {
  let bearers = references.bearersOf(compound.skeleton, host);
  // `nn` passes for `m`, but is too common in real names to share its skeleton.
  if (!bearers.length && compound.text.includes('nn')) {
    bearers = references.bearersOf(compound.skeleton.replace(/nn(?!n)/, 'rn'), host);
  }
  const [reference] = bearers;
  const isSpeltRightly = bearers.some(({ name }) => name === written.slice(compound.start, compound.end));
  if (reference && !isSpeltRightly && passesFor(reference, compound, isSite, host.suffix)) return bearers;
  return isSite ? misspeltBy(compound.text, host, references) : [];
}

/** `paypa1.com`, `rnicrosoft.com`, `speigel.de`: plain letters that are read as a name that they do not spell. */
export function lookAlike(subject: NameSubject): Claim[] {
  const { written, words, compounds, siteLabel } = subject;
  const claims: Claim[] = [];
  for (const compound of compounds) {
    if (compound.text.length < 3 || compound.text === 'www') continue;
    const isSite = compound.label === siteLabel && isWholeLabel(compound, words);
    const parties = takenFor(subject, compound, isSite);
    if (!parties[0]) continue;
    claims.push({
      parties,
      place: isSite ? 'site' : 'host',
      form: 'likeness',
      fact: fact(written, compound, parties[0]),
    });
  }
  return claims;
}
