// Names that look like another by chance. The lengths were chosen by their false alarms on hosts that people visit.
import type { ForeignLetters, Resemblance } from '../claims/evidence.ts';
import { lettersOf } from '../names/skeleton.ts';
import { isKnown, isWellKnown } from '../sites/references.ts';
import type { ExcuseRow } from './excuse.ts';

/** How long a name must be for a likeness to be no coincidence: under the reference's suffix, and under another. */
type MinLength = [sameSuffix: number, elsewhere: number];
const NEVER = Number.POSITIVE_INFINITY;
const MIN_LENGTH: Record<Resemblance['difference'], { distinctive: MinLength; word: MinLength }> = {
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

/** How long a name must be for each of these to count. */
const MIN_LENGTH_FOR = {
  businessName: 5,
  pagesOwnName: 7,
  lostFirstLetter: 8,
  otherLastLetter: 7,
  foreignWord: 4,
  nativeWord: 6,
  rareLetter: 4,
};

/** Only the pairs that are hard to tell apart even for a careful reader. */
const strictSkeleton = (name: string) =>
  name.replace(/[1i]/g, 'l').replaceAll('0', 'o').replaceAll('m', 'rn').replaceAll('w', 'vv');

const digitsIn = (name: string) => name.replace(/\D/g, '').length;

export const RESEMBLANCE_EXCUSES: ExcuseRow<Resemblance>[] = [
  {
    name: 'short-name',
    reason: 'The name is short or an ordinary word, so many honest names differ from it in this way.',
    applies: ({ reference, difference, hasSameSuffix }) => {
      const minLength = MIN_LENGTH[difference][reference.kind === 'distinctive' ? 'distinctive' : 'word'];
      return lettersOf(reference).length < minLength[hasSameSuffix ? 0 : 1];
    },
  },
  {
    name: 'generic-name',
    reason: 'A name such as "office" is so common in hosts that it points to nobody without its suffix.',
    applies: ({ reference, hasSameSuffix }) => reference.kind === 'generic' && !hasSameSuffix,
  },
  {
    name: 'one-of-many-businesses',
    reason: 'Among thousands of businesses many names are alike, so only a near-perfect copy of the domain counts.',
    applies: ({ reference, written, editAt, hasSameSuffix }) => {
      if (reference.source !== 'business') return false;
      const name = lettersOf(reference);
      const isCopy = editAt === null && hasSameSuffix && strictSkeleton(written) === strictSkeleton(name);
      return !isCopy || name.length < MIN_LENGTH_FOR.businessName;
    },
  },
  {
    name: 'other-hyphens',
    reason:
      'A name with other hyphens passes for the real one only as the site’s name, and only if that is well known.',
    applies: ({ reference, difference, isSiteName, hasSameSuffix, isSplit }) =>
      difference === 'hyphen' && !(isSiteName && isWellKnown(reference) && (hasSameSuffix || isSplit)),
  },
  {
    name: 'likeness-outside-site-name',
    reason: 'Subdomains hold many words and servers’ numbers, so only a distinctive name in one piece counts there.',
    applies: ({ reference, isSiteName, isSplit }) => !isSiteName && (reference.kind !== 'distinctive' || isSplit),
  },
  {
    name: 'letter-for-digit',
    reason: 'A letter passes only for the digits 0 and 1: "oz-online" is not read as "o2online".',
    applies: ({ reference: { name }, written, editAt }) =>
      editAt === null && digitsIn(written) < digitsIn(name) && !/[01]/.test(name),
  },
  {
    name: 'another-word',
    reason: 'Another first or last letter makes another word, and seldom goes unnoticed: "ranking", "autotrade".',
    applies: ({ reference, written, difference, editAt }) => {
      if (difference !== 'added' && difference !== 'changed' && difference !== 'dropped') return false;
      const { length } = lettersOf(reference);
      if (editAt === 0) return difference !== 'dropped' || length < MIN_LENGTH_FOR.lostFirstLetter;
      return editAt === Math.max(length, written.length) - 1 && length < MIN_LENGTH_FOR.otherLastLetter;
    },
  },
  {
    name: 'neighbour-of-the-page',
    reason: 'The sites that a page links to often have short names like its own: "oetv", "ooetv".',
    applies: ({ reference, editAt }) =>
      editAt !== null && !isWellKnown(reference) && lettersOf(reference).length < MIN_LENGTH_FOR.pagesOwnName,
  },
  {
    name: 'another-listed-name',
    reason: 'What looks like a misspelling is another well-known name.',
    applies: ({ editAt, isAnotherName }) => editAt !== null && isAnotherName,
  },
];

/** What a country writes under its own suffix. */
const NATIVE_LETTERS = new Map(
  Object.entries({ at: 'äöüß', ch: 'äöüéèà', de: 'äöüß', es: 'áéíóúñ', fr: 'éèêàçô', it: 'àèéìòù' }),
);

const isLatin = ({ script }: ForeignLetters) => script === 'latin' || script === 'common';

/** Whether all are letters that European languages write every day. */
const hasEverydayAccents = (letters: ForeignLetters) =>
  isLatin(letters) && letters.characters.every((character) => /^[\u00DF-\u017F]$/.test(character));

export const FOREIGN_LETTER_EXCUSES: ExcuseRow<ForeignLetters>[] = [
  {
    name: 'business-named-by-a-word',
    reason: 'The business’s name is an everyday word such as "bank", which points to it only under its own suffix.',
    applies: ({ reference, isExactCopy }) => reference?.isEverydayWord === true && !isExactCopy,
  },
  {
    name: 'word-in-its-own-script',
    reason:
      'Short words in Cyrillic or Greek look Latin by chance, and readers expect them under that script’s suffixes.',
    applies: (letters) => {
      const { reference, characters, isWhole, isUsualScript, isExactCopy } = letters;
      if (isLatin(letters) || !isWhole || isExactCopy) return false;
      if (!reference) return isUsualScript || characters.length < MIN_LENGTH_FOR.foreignWord;
      return reference.name.length < (isUsualScript ? MIN_LENGTH_FOR.nativeWord : MIN_LENGTH_FOR.foreignWord);
    },
  },
  {
    name: 'rare-letter-in-short-name',
    reason: 'Words of up to three letters match a listed name by chance.',
    applies: (letters) =>
      isLatin(letters) &&
      !letters.isExactCopy &&
      !hasEverydayAccents(letters) &&
      (letters.reference?.name.length ?? 0) < MIN_LENGTH_FOR.rareLetter,
  },
  {
    name: 'native-spelling',
    reason: 'Under a country’s suffix, a word or place with that country’s accents is itself: "zürich.ch".',
    applies: ({ reference, characters, suffix }) =>
      reference !== null &&
      reference.kind !== 'distinctive' &&
      reference.source !== 'protect' &&
      reference.name.length >= MIN_LENGTH_FOR.nativeWord &&
      characters.every((character) => NATIVE_LETTERS.get(suffix ?? '')?.includes(character)),
  },
  {
    name: 'everyday-accent',
    reason: 'Sites add everyday accents to ordinary names, so those count only in a copy of a listed name.',
    applies: (letters) => {
      const { reference, isExactCopy, hasSameLetters } = letters;
      if (!reference || !hasEverydayAccents(letters)) return false;
      return !isKnown(reference) || !(isExactCopy || (reference.kind === 'distinctive' && hasSameLetters));
    },
  },
];
