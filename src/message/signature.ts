// Reads a phrase that may be a name: a sender's, or the words that a text opens or closes with.
import { plainName } from '../core/names/letters.ts';
import { keyOf } from '../core/names/tokens.ts';
import { type NamedOrganisation, organisationsIn } from '../core/organisation.ts';
import { asks, namesTrade, withoutSignatureWords } from './vocabulary.ts';

/** The user's own sites, whose names count like the listed ones. */
export type Protected = readonly string[] | undefined;

export interface Signature {
  organisation: NamedOrganisation;
  /** How many words are neither its name nor what any organisation writes beside its name. */
  otherWords: number;
}

export const isSure = ({ isWellKnown, isUnmistakable }: NamedOrganisation) => isWellKnown && isUnmistakable;

export function readSignature(phrase: string, protect: Protected): Signature | null {
  // Some names hold a word that is otherwise dropped, as "Free Mobile" does.
  const readings = [phrase, withoutSignatureWords(phrase)].map((each) => organisationsIn(each, protect));
  const signatures = readings.flatMap(({ organisations, otherWords }) => {
    const named = organisations.filter(({ isMethod }) => !isMethod);
    const organisation = named.find(isSure) ?? named[0];
    // "Intuit QuickBooks" is true of either's site.
    const parties = named.flatMap((each) => each.parties);
    return organisation ? { organisation: { ...organisation, parties }, otherWords } : [];
  });
  return signatures.sort((a, b) => a.otherWords - b.otherWords)[0] ?? null;
}

/** Whether the phrase names nobody, and says only what any message may say: "Urgent", "Security Alert". */
export function isTag(phrase: string, protect?: Protected): boolean {
  const { organisations, otherWords } = organisationsIn(withoutSignatureWords(phrase), protect);
  return !organisations.length && !otherWords;
}

/** A shorter word turns up inside a site's name by chance. */
const SHORTEST_OWN_WORD = 4;

/** Whether an address spells a word that `ownWordsIn` gave, also with `oe` for `ö`. */
export const spells = (address: string, word: string) => plainName(keyOf(address)).includes(plainName(word));

/** Whether the word can be part of a shop's or a person's name, being no brand, tag or trade. */
const isOwnWord = (word: string) =>
  !isTag(word) &&
  !asks(word) &&
  !namesTrade(word) &&
  !organisationsIn(word).organisations.some((one) => one.isWellKnown);

/** The keys of the text's own words that have a capital, and are long enough to look for in an address. */
export function ownWordsIn(text: string): string[] {
  const words = new Set(text.match(/\p{Lu}\p{L}+/gu));
  return [...words].filter((word) => word.length >= SHORTEST_OWN_WORD && isOwnWord(word)).map(keyOf);
}

const lettersOf = (text: string) => plainName(keyOf(text.replace(/\P{L}/gu, '')));

/** Whether the name can be a person's, and the mailbox is named after it in a usual way: `pchase`, `jo.marriott`, `jo`. */
export function isPersonsMailbox(address: string, name: string): boolean {
  const words = name.match(/\p{Lu}\p{Ll}\p{L}*/gu) ?? [];
  const ownWords = words.filter(isOwnWord);
  if (words.length !== 2 || !ownWords.length) return false;
  const [first = '', last = ''] = words.map(lettersOf);
  const joined = (one: string, other: string) => [one + other, one.charAt(0) + other, one + other.charAt(0)];
  const usual = [...joined(first, last), ...joined(last, first), ...ownWords.map(lettersOf)];
  return usual.includes(lettersOf(address.replace(/@.*/s, '')));
}
