import type { LookAlike } from '../finding.ts';
import type { NameSubject } from '../reading/subject.ts';
import { isWholeLabel, type Span } from '../reading/words.ts';
import { isBeyondChance, misspeltBy } from '../references/likeness.ts';
import { lettersOf } from '../references/name-index.ts';
import type { Reference } from '../references/organisations.ts';
import { displayed, isGuarded } from '../references/references.ts';

function fact({ written }: NameSubject, span: Span, reference: Reference, kind: LookAlike['kind']): LookAlike {
  const bait = written.slice(span.start, span.end);
  const { name } = reference;
  let start = 0;
  let tail = 0;
  while (start < bait.length && bait[start] === name[start]) start++;
  while (start + tail < Math.min(bait.length, name.length) && bait.at(-1 - tail) === name.at(-1 - tail)) tail++;
  const end = bait.length - tail;
  // Where something is missing, its neighbours are marked.
  const [from, to] = start < end ? [start, end] : [Math.max(start - 1, 0), Math.min(end + 1, bait.length)];
  const marks = [{ part: 'host' as const, start: span.start + from, end: span.start + to }];
  const original = name.slice(start, name.length - tail);
  return { id: 'look-alike', kind, bait, start, end, original, reference: displayed(reference), marks };
}

const digitsIn = (name: string) => name.replace(/\D/g, '').length;

function sameShape(subject: NameSubject, span: Span, isSite: boolean): LookAlike | null {
  const { host, references, written } = subject;
  // `nn` passes for `m`, but is too common in real names to share its shape.
  const reference =
    references.imitatedBy(host, span.shape) ??
    (span.text.includes('nn') ? references.imitatedBy(host, span.shape.replace(/nn(?!n)/, 'rn')) : undefined);
  const bait = written.slice(span.start, span.end);
  if (!reference || references.withShape(span.shape).some((one) => one.name === bait && one.domain !== host.site))
    return null;
  const hasSuffix = isSite && reference.suffix === host.suffix;
  if (lettersOf(reference) === span.text) {
    const isSplit = isSite && isGuarded(reference) && (hasSuffix || span.last > span.first);
    return isSplit && isBeyondChance('hyphen', reference, hasSuffix) ? fact(subject, span, reference, 'hyphen') : null;
  }
  if (!isSite && (reference.kind !== 'distinctive' || span.last > span.first)) return null;
  const added = digitsIn(span.text) - digitsIn(reference.name);
  // `op-online` is not read as `o2online`, nor `link7` in a subdomain as `linkt`.
  if (added < 0 && !/[01]/.test(reference.name)) return null;
  const likeness = added > 0 && added <= span.text.length / 2 && isSite ? 'digits' : 'letters';
  return isBeyondChance(likeness, reference, hasSuffix) ? fact(subject, span, reference, 'letters') : null;
}

const KINDS = {
  swapped: 'swapped',
  doubled: 'added',
  added: 'added',
  undoubled: 'dropped',
  dropped: 'dropped',
  changed: 'changed',
} as const;

function misspelt(subject: NameSubject, span: Span): LookAlike | null {
  const found = misspeltBy(span.text, subject.host, subject.references);
  return found && fact(subject, span, found.reference, KINDS[found.slip.kind]);
}

/** `paypa1.com`, `rnicrosoft.com`, `speigel.de`: plain letters that are read as a name that they do not spell. */
export function lookAlike(subject: NameSubject): LookAlike | null {
  const { host, words, spans, siteLabel, references } = subject;
  const guard = references.guarding(host);
  const isGuardedSite = guard !== undefined && guard.domain !== host.suffix;
  for (const span of spans) {
    if (span.label > siteLabel || (span.label === siteLabel && isGuardedSite)) break;
    if (span.text.length < 3 || span.text === 'www') continue;
    const isSite = span.label === siteLabel && isWholeLabel(span, words);
    const found = sameShape(subject, span, isSite) ?? (isSite ? misspelt(subject, span) : null);
    if (found) return found;
  }
  return null;
}
