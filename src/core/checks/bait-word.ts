import type { Claim } from '../claim.ts';
import {
  baitAffixes,
  mayHoldBait,
  NONE,
  SERIAL,
  STRONG,
  strengthOf,
  URGENT,
  WEAK,
  withoutNumber,
} from '../names/bait.ts';
import { lettersOf } from '../names/skeleton.ts';
import { type Compound, isWholeLabel, type Word } from '../names/words.ts';
import type { Reference } from '../sites/listed.ts';
import { misspeltBy } from '../sites/misspelling.ts';
import { displayedDomain, isGuarded } from '../sites/references.ts';
import { inHost, type NameSubject } from './subject.ts';

/** A reference's name in a compound, with the strongest bait word that is glued to it. */
interface Mention {
  compound: Compound;
  reference: Reference;
  parties: Reference[];
  glued: number;
}

/** Short names and ordinary words turn up by chance: `ing` in `accounting`, `caf` in `securecafe`. */
function isByChance(
  { compound, reference }: Mention,
  isGlued: boolean,
  hasFiller: boolean,
  siteLabel: number,
): boolean {
  const { kind, name } = reference;
  if (/^[a-z]{1,2}$/.test(name)) return true;
  if ((name.length < 5 || reference.source === 'business') && !compound.text.includes(lettersOf(reference)))
    return true;
  if (reference.source === 'business' && kind === 'generic') return true;
  if (kind === 'distinctive' || !isGlued) return false;
  if (kind === 'generic' && (name.length < 6 || compound.label !== siteLabel)) return true;
  return (hasFiller && !compound.text.startsWith('my')) || strengthOf(compound) !== undefined;
}

function mentionsIn(compound: Compound, { host, references, siteLabel }: NameSubject): Mention[] {
  const mentions: Mention[] = [];
  // `microsoftonline` is a name of its own, and not `microsoft` with a word glued on.
  const isName = references.withSkeleton(compound.skeleton).length > 0;
  const hasSerial = compound.label === siteLabel && SERIAL.test(compound.text);
  for (const skeleton of new Set([compound.skeleton, withoutNumber(compound)])) {
    const ends = baitAffixes(skeleton, 'end');
    for (const [start, before] of baitAffixes(skeleton, 'start')) {
      for (const [end, after] of ends) {
        if (start + end >= skeleton.length || (isName && start + end > 0)) continue;
        const parties = references.bearersOf(skeleton.slice(start, skeleton.length - end), host, compound.text);
        if (!parties[0]) continue;
        const serial = hasSerial && parties[0].kind === 'distinctive' ? STRONG : NONE;
        const mention = { compound, reference: parties[0], parties, glued: Math.max(before, after, serial) };
        const hasFiller = (start > 0 && before === NONE) || (end > 0 && after === NONE);
        if (!isByChance(mention, start + end > 0, hasFiller, siteLabel)) mentions.push(mention);
      }
    }
  }
  if (mentions.length || compound.label !== siteLabel || compound.last > compound.first || compound.text.length < 6)
    return mentions;
  const parties = misspeltBy(compound.text, host, references, true);
  return parties[0]?.kind === 'distinctive' ? [{ compound, reference: parties[0], parties, glued: NONE }] : [];
}

interface Bait {
  compound: Compound;
  strength: number;
}

const covers = ({ first, last }: Compound, index: number) => first <= index && index <= last;

/**
 * Bait in the same label as the name: `paypal-login`. A distinctive name needs the least. A name that is an ordinary word
 * needs stronger bait, and a generic one also needs a label that holds nothing but the name and the bait.
 */
function baitInLabel({ compound, reference, glued }: Mention, baits: Bait[], { words, siteLabel }: NameSubject) {
  const beside = baits.filter((bait) => bait.compound.label === compound.label);
  const best = beside.reduce((a, b) => (b.strength > a.strength ? b : a), { compound, strength: glued });
  const isAlone = words.every(
    ({ label }, at) =>
      label !== compound.label || covers(compound, at) || beside.some((bait) => covers(bait.compound, at)),
  );
  const isSite = compound.label === siteLabel;
  const isAdjacent = best.compound.first === compound.last + 1 || best.compound.last === compound.first - 1;
  const least = {
    distinctive: isSite && isAlone && reference.name.length > 4 ? WEAK : STRONG,
    word: isAlone || (isSite && isAdjacent) ? STRONG : URGENT,
    generic: isAlone ? (isSite ? STRONG : URGENT) : undefined,
  }[reference.kind];
  return least !== undefined && best.strength >= least ? best.compound : undefined;
}

/** `login.paypal.example.net`, `paypal.secure-login.net`. */
function baitInOtherLabel({ compound, reference }: Mention, baits: Bait[], { words, siteLabel }: NameSubject) {
  const { kind } = reference;
  if (
    kind === 'generic' ||
    !isGuarded(reference) ||
    !isWholeLabel(compound, words) ||
    compound.text !== lettersOf(reference)
  )
    return undefined;
  if (compound.label === siteLabel && kind === 'word') return undefined;
  const isNeighbour = (bait: Compound) => Math.abs(bait.label - compound.label) === 1 && isWholeLabel(bait, words);
  const counts = (bait: Compound) => isNeighbour(bait) || (kind === 'distinctive' && bait.label === siteLabel);
  return baits.find((bait) => bait.strength >= STRONG && counts(bait.compound))?.compound;
}

/** `paypal-login.net`, `817204-coinbase.com`: anyone can put a famous name beside an official-sounding word or number. */
export function baitWord(subject: NameSubject): Claim[] {
  const { words, siteLabel, written } = subject;
  const firstLabel = words[0]?.text === 'www' && words[1]?.label === 1 ? 1 : 0;
  const isChosen = ({ label }: Word) => label >= firstLabel && label <= siteLabel;
  // Servers are numbered, so a number counts only in the site's own name.
  const isSerial = ({ label, text }: Word) => label === siteLabel && SERIAL.test(text) && !/\D/.test(text);
  const chosen = words.reduce((skeleton, word) => (isChosen(word) ? skeleton + word.skeleton : skeleton), '');
  if (!mayHoldBait(chosen) && !SERIAL.test(written)) return [];
  const compounds = subject.compounds.filter(isChosen);
  const mentions = compounds.flatMap((compound) => mentionsIn(compound, subject));
  if (!mentions.length) return [];
  const baits = compounds.flatMap((compound) => {
    const strength = compound.first === compound.last && isSerial(compound) ? STRONG : strengthOf(compound);
    return strength === undefined ? [] : { compound, strength };
  });
  mentions.sort((a, b) => b.reference.name.length - a.reference.name.length);
  return mentions.flatMap((mention): Claim[] => {
    const { compound, reference, parties } = mention;
    const apart = baits.filter((bait) => bait.compound.last < compound.first || bait.compound.first > compound.last);
    const bait = baitInLabel(mention, apart, subject) ?? baitInOtherLabel(mention, apart, subject);
    if (!bait) return [];
    const marked = inHost(subject, Math.min(bait.start, compound.start), Math.max(bait.end, compound.end));
    const fact = { id: 'bait-word' as const, ...marked, reference: displayedDomain(reference) };
    return [{ parties, place: 'host', form: 'bait', fact }];
  });
}
