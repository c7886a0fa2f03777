import type { Claim, Form } from '../claim.ts';
import type { Homograph } from '../finding.ts';
import { singleEdit } from '../names/edit-distance.ts';
import { isAscii, isUnicodeConfusable, twinOf, withoutAccents } from '../names/letters.ts';
import { oddLettersIn } from '../names/odd-letters.ts';
import { isUsualScript, type Letter, lettersIn, scriptOf } from '../names/scripts.ts';
import { lettersOf, skeletonOf } from '../names/skeleton.ts';
import { type Compound, isWholeLabel, LONGEST_HOST } from '../names/words.ts';
import type { Reference } from '../sites/listed.ts';
import { displayedDomain, isKnown } from '../sites/references.ts';
import type { NameSubject } from './subject.ts';

type Found = Omit<Homograph, 'id' | 'isInSite' | 'reference'> & { parties: Reference[] };

const MOST_MARKS = 16;

function fact(kind: Homograph['kind'], letters: Letter[], parties: Reference[] = []): Found | null {
  const character = letters[0]?.character;
  if (!character) return null;
  return {
    kind,
    character,
    script: scriptOf(character),
    twin: (!isAscii(character) && twinOf(character)) || null,
    parties,
    marks: letters.slice(0, MOST_MARKS).map(({ start, end }) => ({ part: 'host', start, end })),
  };
}

/** Letters that European languages write every day, and that a site may add to its own name. */
const EVERYDAY = /^[\u00DF-\u017F]$/;

/** What a country writes under its own suffix. There, an accented word or place is itself: `zürich.ch`. */
const NATIVE_LETTERS = new Map(
  Object.entries({ at: 'äöüß', ch: 'äöüéèà', de: 'äöüß', es: 'áéíóúñ', fr: 'éèêàçô', it: 'àèéìòù' }),
);

function imitation(subject: NameSubject, compound: Compound): Found | null {
  const { host, written, words, references, siteLabel } = subject;
  const text = written.slice(compound.start, compound.end);
  const bearers = isAscii(text) ? [] : references.bearersOf(compound.skeleton, host);
  const [reference] = bearers;
  if (!reference || reference.name === text) return null;
  const foreign = lettersIn(text, compound.start).filter(
    ({ character }) => !isAscii(character) && !reference.name.includes(character),
  );
  const script = scriptOf(foreign[0]?.character ?? '');
  const isSite = compound.label === siteLabel && isWholeLabel(compound, words);
  const isExact = isSite && reference.suffix === host.suffix;
  if (reference.isEverydayWord && !isExact) return null;
  if (script !== 'latin' && script !== 'common') {
    const isWhole = !/[a-z]/.test(text);
    const isChance = isUsualScript(script, written) ? reference.name.length < 6 : reference.name.length < 4;
    return isWhole && isChance && !isExact ? null : fact(isWhole ? 'whole' : 'mixed', foreign, bearers);
  }
  if (!foreign.every(({ character }) => EVERYDAY.test(character))) {
    return isExact || reference.name.length > 3 ? fact('variant', foreign, bearers) : null;
  }
  const isWord = reference.kind !== 'distinctive' && reference.source !== 'protect' && reference.name.length > 5;
  if (isWord && foreign.every(({ character }) => NATIVE_LETTERS.get(host.suffix ?? '')?.includes(character)))
    return null;
  const isLikely = isExact || (reference.kind === 'distinctive' && lettersOf(reference) === compound.text);
  return isKnown(reference) && isLikely ? fact('variant', foreign, bearers) : null;
}

/** `аррӏе` under `.com`: nothing in the label tells a reader that it is not Latin. */
function passesForLatin(letters: Letter[], written: string): boolean {
  const script = scriptOf(letters[0]?.character ?? '');
  const isAlphabet = script === 'cyrillic' || script === 'greek' || script === 'armenian';
  return (
    isAlphabet &&
    letters.length > 3 &&
    !isUsualScript(script, written) &&
    letters.every(
      ({ character }) => isUnicodeConfusable(withoutAccents(character)) && withoutAccents(character) === character,
    )
  );
}

/** The bearers of the name that a word spells but for one character that has no known twin: `ҏaypal`, `🔒paypal`. */
function nearlySpelt({ host, words, references }: NameSubject): Reference[] {
  for (const { text } of words.filter((word) => !isAscii(word.text))) {
    const withGap = text.replace(/\P{ASCII}+/u, '?');
    const name = references.near(withGap).find((letters) => {
      const edit = singleEdit(letters, withGap);
      return letters.length > 4 && (edit?.kind === 'changed' || edit?.kind === 'added');
    });
    if (name) return references.bearersOf(skeletonOf(name), host);
  }
  return [];
}

function find(subject: NameSubject): Found | null {
  const { written, compounds, words } = subject;
  const name = written.slice(0, Math.min(words.at(-1)?.end ?? 0, LONGEST_HOST));
  const imitations = compounds.flatMap((compound) => imitation(subject, compound) ?? []);
  const odd = oddLettersIn(name);
  const named = imitations.find(({ kind }) => kind !== 'variant') ?? imitations[0];
  if (named && (!odd || odd.kind === named.kind || odd.kind === 'unusual')) return named;
  if (odd && odd.kind !== 'unusual') return fact(odd.kind, odd.letters, named?.parties ?? nearlySpelt(subject));
  for (const compound of compounds.filter((one) => isWholeLabel(one, words))) {
    const letters = lettersIn(written.slice(compound.start, compound.end), compound.start).filter(
      ({ character }) => !/[\d-]/.test(character),
    );
    if (passesForLatin(letters, written)) return fact('whole', letters);
  }
  return odd && fact(odd.kind, odd.letters);
}

function formOf({ kind, reference, isInSite }: Homograph): Form {
  if (kind === 'unusual') return 'aside';
  if (kind === 'variant' || kind === 'symbol') return 'likeness';
  return reference || kind === 'punctuation' || (kind === 'mixed' && isInSite) ? 'disguise' : 'likeness';
}

/** `pаypal.com` with a Cyrillic а: the name looks like one that it is not. */
export function homograph(subject: NameSubject): Claim[] {
  const { written, host } = subject;
  const found = isAscii(written) ? null : find(subject);
  if (!found) return [];
  const { parties, ...fields } = found;
  const isInSite = found.marks.some(({ start }) => start >= written.length - (host.siteUnicode?.length ?? 0));
  const fact: Homograph = {
    id: 'homograph',
    ...fields,
    reference: parties[0] ? displayedDomain(parties[0]) : null,
    isInSite,
  };
  return [{ parties, place: isInSite ? 'site' : 'host', form: formOf(fact), fact }];
}
