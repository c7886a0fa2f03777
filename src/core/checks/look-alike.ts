import type { LookAlike } from '../finding.ts';
import { lettersOf } from '../names/skeleton.ts';
import { type Compound, isWholeLabel } from '../names/words.ts';
import type { Reference } from '../sites/listed.ts';
import { isBeyondChance, misspeltBy } from '../sites/misspelling.ts';
import { displayedDomain, isGuarded } from '../sites/references.ts';
import type { NameSubject } from './subject.ts';

function fact({ written }: NameSubject, compound: Compound, reference: Reference, kind: LookAlike['kind']): LookAlike {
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
  return { id: 'look-alike', kind, bait, start, end, original, reference: displayedDomain(reference), marks };
}

const digitsIn = (name: string) => name.replace(/\D/g, '').length;

function sameSkeleton(subject: NameSubject, compound: Compound, isSite: boolean): LookAlike | null {
  const { host, references, written } = subject;
  // `nn` passes for `m`, but is too common in real names to share its skeleton.
  const reference =
    references.imitatedBy(host, compound.skeleton) ??
    (compound.text.includes('nn')
      ? references.imitatedBy(host, compound.skeleton.replace(/nn(?!n)/, 'rn'))
      : undefined);
  const bait = written.slice(compound.start, compound.end);
  if (
    !reference ||
    references.withSkeleton(compound.skeleton).some((one) => one.name === bait && one.domain !== host.site)
  )
    return null;
  const hasSuffix = isSite && reference.suffix === host.suffix;
  if (lettersOf(reference) === compound.text) {
    const isSplit = isSite && isGuarded(reference) && (hasSuffix || compound.last > compound.first);
    return isSplit && isBeyondChance('hyphen', reference, hasSuffix)
      ? fact(subject, compound, reference, 'hyphen')
      : null;
  }
  if (!isSite && (reference.kind !== 'distinctive' || compound.last > compound.first)) return null;
  const added = digitsIn(compound.text) - digitsIn(reference.name);
  // A letter passes only for the digits 0 and 1: `oz-online` is not read as `o2online`.
  if (added < 0 && !/[01]/.test(reference.name)) return null;
  // Digits count more in a site's name: `link7` in a subdomain is a server's number, and not `linkt`.
  const likeness = added > 0 && added <= compound.text.length / 2 && isSite ? 'digits' : 'letters';
  return isBeyondChance(likeness, reference, hasSuffix) ? fact(subject, compound, reference, 'letters') : null;
}

const KINDS = {
  swapped: 'swapped',
  doubled: 'added',
  added: 'added',
  undoubled: 'dropped',
  dropped: 'dropped',
  changed: 'changed',
} as const;

function misspelt(subject: NameSubject, compound: Compound): LookAlike | null {
  const found = misspeltBy(compound.text, subject.host, subject.references);
  return found && fact(subject, compound, found.reference, KINDS[found.edit.kind]);
}

/** `paypa1.com`, `rnicrosoft.com`, `speigel.de`: plain letters that are read as a name that they do not spell. */
export function lookAlike(subject: NameSubject): LookAlike | null {
  const { host, words, compounds, siteLabel, references } = subject;
  const guard = references.entryFor(host);
  const isGuardedSite = guard !== undefined && guard.domain !== host.suffix;
  for (const compound of compounds) {
    if (compound.label > siteLabel || (compound.label === siteLabel && isGuardedSite)) break;
    if (compound.text.length < 3 || compound.text === 'www') continue;
    const isSite = compound.label === siteLabel && isWholeLabel(compound, words);
    const found = sameSkeleton(subject, compound, isSite) ?? (isSite ? misspelt(subject, compound) : null);
    if (found) return found;
  }
  return null;
}
