import type { AddressForm } from '../claim.ts';
import type { ForeignLetters, FoundClaim } from '../claims/evidence.ts';
import type { Homograph } from '../finding.ts';
import { singleEdit } from '../names/edit-distance.ts';
import { isAscii, isUnicodeConfusable, twinOf, withoutAccents } from '../names/letters.ts';
import { oddLettersIn } from '../names/odd-letters.ts';
import { isUsualScript, type Letter, lettersIn, scriptOf } from '../names/scripts.ts';
import { lettersOf, skeletonOf } from '../names/skeleton.ts';
import { type Compound, isWholeLabel, LONGEST_HOST } from '../names/words.ts';
import type { Reference } from '../sites/listed.ts';
import { displayedDomain } from '../sites/references.ts';
import type { NameSubject } from './subject.ts';

/** Misleading letters, and whose name they spell. */
interface Found {
  kind: Homograph['kind'];
  letters: Letter[];
  parties: Reference[];
  foreignLetters?: ForeignLetters;
}

const MOST_MARKS = 16;
/** A shorter name is one character away from many words. */
const SHORTEST_NEARLY_SPELT = 5;

function noteLetters(
  subject: NameSubject,
  compound: Compound,
  letters: Letter[],
  reference: Reference | null,
): ForeignLetters {
  const { host, written, words, siteLabel } = subject;
  const script = scriptOf(letters[0]?.character ?? '');
  return {
    reference,
    characters: letters.map(({ character }) => character),
    script,
    isWhole: !/[a-z]/.test(written.slice(compound.start, compound.end)),
    isUsualScript: isUsualScript(script, written),
    isExactCopy: compound.label === siteLabel && isWholeLabel(compound, words) && reference?.suffix === host.suffix,
    hasSameLetters: reference !== null && lettersOf(reference) === compound.text,
    suffix: host.suffix,
  };
}

/** A word that spells a reference's name, but with letters that the name does not have. */
function imitation(subject: NameSubject, compound: Compound): Found[] {
  const text = subject.written.slice(compound.start, compound.end);
  const parties = isAscii(text) ? [] : subject.references.bearersOf(compound.skeleton, subject.host);
  const [reference] = parties;
  if (!reference) return [];
  const letters = lettersIn(text, compound.start).filter(
    ({ character }) => !isAscii(character) && !reference.name.includes(character),
  );
  if (!letters.length) return [];
  const foreignLetters = noteLetters(subject, compound, letters, reference);
  const { script, isWhole } = foreignLetters;
  const kind = script === 'latin' || script === 'common' ? 'variant' : isWhole ? 'whole' : 'mixed';
  return [{ kind, letters, parties, foreignLetters }];
}

/** `аррӏе`: a whole label in Cyrillic, Greek or Armenian, in which nothing tells a reader that it is not Latin. */
function passingForLatin(subject: NameSubject, compound: Compound): Found[] {
  if (!isWholeLabel(compound, subject.words)) return [];
  const letters = lettersIn(subject.written.slice(compound.start, compound.end), compound.start).filter(
    ({ character }) => !/[\d-]/.test(character),
  );
  const looksLatin = ({ character }: Letter) =>
    withoutAccents(character) === character && isUnicodeConfusable(character);
  if (!/cyrillic|greek|armenian/.test(scriptOf(letters[0]?.character ?? '')) || !letters.every(looksLatin)) return [];
  return [{ kind: 'whole', letters, parties: [], foreignLetters: noteLetters(subject, compound, letters, null) }];
}

/** The bearers of the name that a word spells but for one character that has no known twin: `ҏaypal`, `🔒paypal`. */
function nearlySpelt({ host, words, references }: NameSubject): Reference[] {
  for (const { text } of words.filter((word) => !isAscii(word.text))) {
    const withGap = text.replace(/\P{ASCII}+/u, '?');
    const name = references.near(withGap).find((letters) => {
      const edit = singleEdit(letters, withGap);
      return letters.length >= SHORTEST_NEARLY_SPELT && (edit?.kind === 'changed' || edit?.kind === 'added');
    });
    if (name) return references.bearersOf(skeletonOf(name), host);
  }
  return [];
}

/** Every reading of the host's odd letters, the most telling first. */
function readings(subject: NameSubject): Found[] {
  const { written, compounds, words } = subject;
  const odd = oddLettersIn(written.slice(0, Math.min(words.at(-1)?.end ?? 0, LONGEST_HOST)));
  const imitations = compounds
    .flatMap((compound) => imitation(subject, compound))
    .sort((a, b) => Number(a.kind === 'variant') - Number(b.kind === 'variant'));
  if (!odd || odd.kind === 'unusual') {
    const unnamed = compounds.flatMap((compound) => passingForLatin(subject, compound));
    return [...imitations, ...unnamed, ...(odd ? [{ ...odd, parties: [] }] : [])];
  }
  // Letters that mislead by themselves give the reason, and an imitated name says whom they imitate.
  const named = imitations.map((found) => (found.kind === odd.kind ? found : { ...found, ...odd }));
  return [...named, { ...odd, parties: nearlySpelt(subject) }];
}

function formOf({ kind, reference, isInSite }: Homograph): AddressForm {
  if (kind === 'unusual') return 'remark';
  if (kind === 'variant' || kind === 'symbol') return 'likeness';
  return reference || kind === 'punctuation' || (kind === 'mixed' && isInSite) ? 'disguise' : 'likeness';
}

/** `pаypal.com` with a Cyrillic а: the name looks like one that it is not. */
export function homograph(subject: NameSubject): FoundClaim[] {
  const { written, host } = subject;
  if (isAscii(written)) return [];
  return readings(subject).flatMap(({ kind, letters, parties, foreignLetters }): FoundClaim[] => {
    const character = letters[0]?.character;
    if (!character) return [];
    const marks = letters.slice(0, MOST_MARKS).map(({ start, end }) => ({ part: 'host' as const, start, end }));
    const isInSite = marks.some(({ start }) => start >= written.length - (host.siteUnicode?.length ?? 0));
    const observation: Homograph = {
      id: 'homograph',
      kind,
      character,
      script: scriptOf(character),
      twin: (!isAscii(character) && twinOf(character)) || null,
      marks,
      reference: parties[0] ? displayedDomain(parties[0]) : null,
      isInSite,
    };
    const evidence = foreignLetters ? { foreignLetters } : {};
    return [{ parties, place: isInSite ? 'site' : 'host', form: formOf(observation), observation, evidence }];
  });
}
