// Names that stand in a host or a user name by chance. The lengths were chosen by their false alarms on hosts that people visit.
import type { BaitedName, EmbeddedAddress, EmbeddedName, UserName } from '../claims/evidence.ts';
import { STRONG, URGENT, WEAK } from '../names/bait.ts';
import { lettersOf } from '../names/skeleton.ts';
import { isClassic } from '../names/suffixes.ts';
import { isWellKnown } from '../sites/references.ts';
import type { ExcuseRow } from './excuse.ts';

/** How long a name must be for each of these to count. */
const MIN_LENGTH_FOR = {
  labelBeforeCom: 4,
  nameInLookAlikes: 5,
  nameWithWeakBait: 5,
  gluedGenericName: 6,
  misspellingWithBait: 6,
};

export const EMBEDDED_NAME_EXCUSES: ExcuseRow<EmbeddedName>[] = [
  {
    name: 'end-of-a-longer-name',
    reason: 'An ordinary word after a hyphen belongs to a longer name: "my-office.com" does not name office.com.',
    applies: ({ reference: { kind, source, suffix }, startsName, isDotted }) => {
      const isPlainDomain = kind === 'word' && source !== 'business' && isDotted && isClassic(suffix);
      return kind !== 'distinctive' && !startsName && !isPlainDomain;
    },
  },
  {
    name: 'storage-of-the-page',
    reason: 'A site names its own storage after itself: "kinzig-news.b-cdn.net" on kinzig.news.',
    applies: ({ reference, isFirstLabel }) => reference.source === 'page' && isFirstLabel,
  },
  {
    name: 'hyphenated-words',
    reason: 'A common name and a suffix with a hyphen between them are often just two words: "eu-web-de".',
    applies: ({ reference: { kind, source }, isDotted, follows }) => {
      if (isDotted) return false;
      if (source === 'business') return follows !== 'www';
      return kind === 'generic' && follows === 'word';
    },
  },
  {
    name: 'subdomain-of-the-site',
    reason: 'What looks like a suffix is the site’s own name: "login.gov.taipei" is a host of gov.taipei.',
    applies: ({ reference: { kind, source }, endsInSiteName, isDotted, follows }) =>
      endsInSiteName && (source === 'business' || (kind === 'generic' && isDotted && follows !== 'www')),
  },
];

export const EMBEDDED_ADDRESS_EXCUSES: ExcuseRow<EmbeddedAddress>[] = [
  {
    name: 'short-label',
    reason: 'Without "www", a short label before "com" is more often a region or a department than a site’s name.',
    applies: ({ name, hasWww, runsIntoSiteName }) =>
      !runsIntoSiteName && !hasWww && name.length < MIN_LENGTH_FOR.labelBeforeCom,
  },
  {
    name: 'address-goes-on',
    reason: 'A reader does not take the address to end there: "www.crimea.kp.ru" is a region of kp.ru.',
    applies: ({ endsAddress, runsIntoSiteName }) => !runsIntoSiteName && !endsAddress,
  },
];

/** The weakest bait that counts in the name's own label. Undefined if none does. */
function baitNeeded({ reference, isInSiteName, isAlone, isAdjacent }: BaitedName): number | undefined {
  const isLong = reference.name.length >= MIN_LENGTH_FOR.nameWithWeakBait;
  return {
    distinctive: isInSiteName && isAlone && isLong ? WEAK : STRONG,
    word: isAlone || (isInSiteName && isAdjacent) ? STRONG : URGENT,
    generic: isAlone ? (isInSiteName ? STRONG : URGENT) : undefined,
  }[reference.kind];
}

export const BAIT_EXCUSES: ExcuseRow<BaitedName>[] = [
  {
    name: 'initials',
    reason: 'One or two letters, or a business’s short or everyday name, can stand for anything.',
    applies: ({ reference: { name, source, kind } }) =>
      /^[a-z]{1,2}$/.test(name) || (source === 'business' && kind === 'generic'),
  },
  {
    name: 'inexact-short-name',
    reason: 'Beside a bait word, a short name or a business’s name counts only if it is spelt exactly.',
    applies: ({ reference, written }) =>
      (reference.name.length < MIN_LENGTH_FOR.nameInLookAlikes || reference.source === 'business') &&
      !written.includes(lettersOf(reference)),
  },
  {
    name: 'misspelt-word',
    reason: 'Beside a bait word, a misspelling counts only of a long and distinctive name.',
    applies: ({ reference, written, isMisspelt }) =>
      isMisspelt && (reference.kind !== 'distinctive' || written.length < MIN_LENGTH_FOR.misspellingWithBait),
  },
  {
    name: 'part-of-a-word',
    reason: 'Short names and ordinary words turn up inside others: "ing" in "accounting", "caf" in "securecafe".',
    applies: ({ reference: { kind, name }, written, gluedTo, isInSiteName, isVocabulary }) => {
      if (kind === 'distinctive' || gluedTo === 'nothing') return false;
      if (kind === 'generic' && (name.length < MIN_LENGTH_FOR.gluedGenericName || !isInSiteName)) return true;
      return (gluedTo === 'filler' && !written.startsWith('my')) || isVocabulary;
    },
  },
  {
    name: 'mild-bait',
    reason:
      'Fans and dealers use words such as "service" too. The more ordinary the name, the stronger the bait must be.',
    applies: (bait) => bait.position === 'same-label' && bait.strength < (baitNeeded(bait) ?? Number.POSITIVE_INFINITY),
  },
  {
    name: 'bait-in-another-label',
    reason:
      'Many sites have a host called "login", so bait in another label counts only with an exact, well-known name.',
    applies: ({ reference, written, position, isInSiteName }) => {
      if (position === 'same-label') return false;
      if (!isWellKnown(reference) || written !== lettersOf(reference) || reference.kind === 'generic') return true;
      return reference.kind === 'word' && (isInSiteName || position === 'site-name');
    },
  },
];

export const USER_NAME_EXCUSES: ExcuseRow<UserName>[] = [
  {
    name: 'word-as-user',
    reason: 'An ordinary word in a user name points to a site only with a dot and its suffix.',
    applies: ({ reference, isDotted }) => !isDotted && reference?.kind !== 'distinctive',
  },
  {
    name: 'person-as-user',
    reason: '"jane.li" is a person when she logs in to a shell, or when her e-mail address goes on.',
    applies: ({ mayBePerson }) => mayBePerson,
  },
  {
    name: 'mail-address-as-user',
    reason: 'Many servers take an e-mail address as the user name, and anonymous FTP takes one as the password.',
    applies: ({ reference, mail }) =>
      mail !== undefined && (!mail.isOnWeb || mail.isProvider || reference?.source !== 'list'),
  },
];
