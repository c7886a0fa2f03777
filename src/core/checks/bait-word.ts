import type { BaitedName, FoundClaim, Resemblance } from '../claims/evidence.ts';
import { baitAffixes, mayHoldBait, NONE, SERIAL, STRONG, strengthOf, withoutNumber } from '../names/bait.ts';
import { type Compound, isWholeLabel, type Word } from '../names/words.ts';
import type { Reference } from '../sites/listed.ts';
import { displayedDomain, isWellKnown } from '../sites/references.ts';
import { inHost, type NameSubject } from './subject.ts';

/** A reference's name in a compound, with the strength of the strongest bait word that is glued to it. */
interface Mention {
  compound: Compound;
  reference: Reference;
  parties: Reference[];
  gluedTo: BaitedName['gluedTo'];
  gluedStrength: number;
  /** Set if the name is misspelt. */
  resemblance?: Resemblance;
}

/** The names that are left when bait and filler are taken off the ends of the compound. */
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
        const [reference] = parties;
        if (!reference) continue;
        const serial = hasSerial && reference.kind === 'distinctive' ? STRONG : NONE;
        const hasFiller = (start > 0 && before === NONE) || (end > 0 && after === NONE);
        const gluedTo = hasFiller ? 'filler' : start + end > 0 ? 'bait' : 'nothing';
        mentions.push({ compound, reference, parties, gluedTo, gluedStrength: Math.max(before, after, serial) });
      }
    }
  }
  return mentions;
}

/** The names that one word of the site's name misspells: `paypall-login`. */
function misspellingsIn(compound: Compound, { host, references, siteLabel }: NameSubject): Mention[] {
  if (compound.label !== siteLabel || compound.last > compound.first) return [];
  return references.oneEditFrom(compound.text, host).flatMap(({ edit, bearers: parties }): Mention[] => {
    const [reference] = parties;
    if (!reference) return [];
    const resemblance = {
      reference,
      written: compound.text,
      difference: edit.kind,
      editAt: edit.at,
      isSiteName: true,
      // The bait makes a misspelling as telling as the brand's own suffix would.
      hasSameSuffix: true,
      isSplit: false,
      isAnotherName: references.withSkeleton(compound.skeleton).some(isWellKnown),
    };
    return [{ compound, reference, parties, gluedTo: 'nothing', gluedStrength: NONE, resemblance }];
  });
}

interface Bait {
  compound: Compound;
  strength: number;
}

/** The strongest bait in the name's label, and strong bait in other labels: `login.paypal.example.net`. */
function baitsFor({ compound, gluedStrength }: Mention, baits: Bait[], { words, siteLabel }: NameSubject) {
  const strongest = baits
    .filter((bait) => bait.compound.label === compound.label)
    .reduce((a, b) => (b.strength > a.strength ? b : a), { compound, strength: gluedStrength });
  const strong = isWholeLabel(compound, words) ? baits.filter(({ strength }) => strength >= STRONG) : [];
  const byPosition: [BaitedName['position'], Bait | undefined][] = [
    ['same-label', strongest.strength > NONE ? strongest : undefined],
    [
      'next-label',
      strong.find((bait) => Math.abs(bait.compound.label - compound.label) === 1 && isWholeLabel(bait.compound, words)),
    ],
    ['site-name', strong.find((bait) => bait.compound.label === siteLabel)],
  ];
  return byPosition.flatMap(([position, bait]) => (bait ? [{ ...bait, position }] : []));
}

const covers = ({ first, last }: Compound, index: number) => first <= index && index <= last;

function claimsOf(mention: Mention, allBaits: Bait[], subject: NameSubject): FoundClaim[] {
  const { compound, reference, parties, gluedTo, resemblance } = mention;
  const baits = allBaits.filter((bait) => bait.compound.last < compound.first || bait.compound.first > compound.last);
  const isAlone = subject.words.every(
    ({ label }, at) =>
      label !== compound.label || covers(compound, at) || baits.some((bait) => covers(bait.compound, at)),
  );
  return baitsFor(mention, baits, subject).map(({ compound: bait, strength, position }) => {
    const baitedName = {
      reference,
      written: compound.text,
      isMisspelt: resemblance !== undefined,
      gluedTo,
      isVocabulary: strengthOf(compound) !== undefined,
      isInSiteName: compound.label === subject.siteLabel,
      strength,
      position,
      isAlone,
      isAdjacent: bait.first === compound.last + 1 || bait.last === compound.first - 1,
    };
    const marked = inHost(subject, Math.min(bait.start, compound.start), Math.max(bait.end, compound.end));
    const observation = { id: 'bait-word' as const, ...marked, reference: displayedDomain(reference) };
    return {
      parties,
      place: 'host',
      form: 'likeness',
      observation,
      evidence: { baitedName, ...(resemblance && { resemblance }) },
    };
  });
}

/** `paypal-login.net`, `817204-coinbase.com`: anyone can put a famous name beside an official-sounding word or number. */
export function baitWord(subject: NameSubject): FoundClaim[] {
  const { words, siteLabel, written } = subject;
  const firstLabel = words[0]?.text === 'www' && words[1]?.label === 1 ? 1 : 0;
  const isChosen = ({ label }: Word) => label >= firstLabel && label <= siteLabel;
  // Servers are numbered, so a number counts only in the site's own name.
  const isSerial = ({ label, text }: Word) => label === siteLabel && SERIAL.test(text) && !/\D/.test(text);
  const chosen = words.reduce((skeleton, word) => (isChosen(word) ? skeleton + word.skeleton : skeleton), '');
  if (!mayHoldBait(chosen) && !SERIAL.test(written)) return [];
  const compounds = subject.compounds.filter(isChosen);
  const longestFirst = (a: Mention, b: Mention) => b.reference.name.length - a.reference.name.length;
  const mentions = [mentionsIn, misspellingsIn].flatMap((find) =>
    compounds.flatMap((compound) => find(compound, subject)).sort(longestFirst),
  );
  if (!mentions.length) return [];
  const baits = compounds.flatMap((compound) => {
    const strength = compound.first === compound.last && isSerial(compound) ? STRONG : strengthOf(compound);
    return strength === undefined ? [] : { compound, strength };
  });
  return mentions.flatMap((mention) => claimsOf(mention, baits, subject));
}
