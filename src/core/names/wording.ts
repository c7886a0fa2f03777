// Reads a link's text, or a segment of its path, for the names that it holds and for what it asks of the reader.
import { addTo } from './edit-distance.ts';
import { inReadingOrder, isAscii, withoutInvisible, withoutPictures } from './letters.ts';
import { isSyllable, keyOf, type Token, tokensOf } from './tokens.ts';
import { KEYS_BY_ROLE, type Role } from './vocabulary.precomputed.ts';

/** Longer text is prose, and not a label. */
const LONGEST_LABEL = 120;
/** A button or a label has at most so many words of its own, and a sentence has more. */
export const MOST_WORDS_IN_LABEL = 4;
/** The same for a text that starts with a command, but does not speak to the reader with "your" or "please". */
const MOST_WORDS_IN_COMMAND = 2;
const MOST_TOKENS_IN_PHRASE = 12;
/** The longest name or phrase that is looked up, in characters without spaces. */
export const LONGEST_PHRASE = 36;

/** The organisations that bear a name; none if it is no name. */
export type FindOwners<Owner> = (key: string, written: string) => Owner[];

/** Tells further words that are to count as filler. */
type IsFiller = (key: string) => boolean;

/** A name, a phrase of the vocabulary, or an unknown token. */
interface Term<Owner> {
  written: string;
  roles: Role[];
  owners: Owner[];
}

export interface WrittenName<Owner> {
  written: string;
  owners: Owner[];
  /** Whether it is named as the way to do something, as in "Sign in with Google". */
  isMethod: boolean;
}

export interface Wording<Owner> {
  names: WrittenName<Owner>[];
  /** Whether it asks the reader to sign in, verify, unlock or the like. */
  asks: boolean;
  isArticle: boolean;
  /** How many words are neither names nor in the vocabulary. */
  otherWords: number;
  /** With more other words than this, the text is about something else than its ask. */
  otherWordLimit: number;
}

// Both are made on first use, since a waking worker may need neither.
let patterns: Record<'ask' | 'verb' | 'object', RegExp> | undefined;
let rolesByKey: Map<string, Role[]> | undefined;

function tidy(text: string): string {
  const plain = isAscii(text) ? text : withoutInvisible(withoutPictures(inReadingOrder(text))).normalize('NFKC');
  return plain.length > LONGEST_LABEL ? plain.replace(/\s{2,}/g, ' ') : plain;
}

/** Whether a text, in the form of `keyOf`, holds the letters of an ask. This quick test spares most links the full reading. */
export function keyMayHoldAsk(key: string): boolean {
  const { signIn, ask, verb, object } = KEYS_BY_ROLE;
  patterns ??= { ask: new RegExp(`${signIn}|${ask}`), verb: new RegExp(verb), object: new RegExp(object) };
  return patterns.ask.test(key) || (patterns.verb.test(key) && patterns.object.test(key));
}

export function mayHoldAsk(text: string): boolean {
  const label = tidy(text);
  return label.length <= LONGEST_LABEL && keyMayHoldAsk(keyOf(label));
}

function indexRoles(): Map<string, Role[]> {
  const index = new Map<string, Role[]>();
  for (const [role, keys] of Object.entries(KEYS_BY_ROLE) as [Role, string][]) {
    for (const key of keys.split('|')) addTo(index, key, role);
  }
  return index;
}

function rolesOf(key: string): Role[] {
  rolesByKey ??= indexRoles();
  const roles = rolesByKey.get(key);
  if (roles) return roles;
  // Numbers, and the hiragana in which Japanese writes its grammar.
  return /^(?:\d+|[\u3041-\u309F])$/.test(key) ? ['filler'] : [];
}

/** The longest term that `tokens` start with, and how many of them it takes. */
function firstTerm<Owner>(
  text: string,
  tokens: Token[],
  findOwners: FindOwners<Owner>,
  isFiller?: IsFiller,
): [Term<Owner>, number] {
  const start = tokens[0]?.start;
  let longest: [Term<Owner>, number] = [{ written: text.slice(start, tokens[0]?.end), roles: [], owners: [] }, 1];
  let key = '';
  for (const [index, token] of tokens.entries()) {
    key += token.key;
    if (key.length > LONGEST_PHRASE) break;
    const written = text.slice(start, token.end);
    const roles = rolesOf(key);
    const owners = roles.length ? [] : findOwners(key, written);
    if (roles.length || owners.length) longest = [{ written, roles, owners }, index + 1];
    else if (!longest[0].owners.length && isFiller?.(key))
      longest = [{ written, roles: ['filler'], owners }, index + 1];
  }
  return longest;
}

function termsOf<Owner>(text: string, findOwners: FindOwners<Owner>, isFiller?: IsFiller): Term<Owner>[] {
  const tokens = tokensOf(text);
  const terms: Term<Owner>[] = [];
  for (let at = 0; at < tokens.length; ) {
    const [term, count] = firstTerm(text, tokens.slice(at, at + MOST_TOKENS_IN_PHRASE), findOwners, isFiller);
    terms.push(term);
    at += count;
  }
  return terms;
}

const plays = (term: Term<unknown> | undefined, ...roles: Role[]) => roles.some((role) => term?.roles.includes(role));

/** "with Google", "with your Google account", "with a card or PayPal", and in Japanese "Googleで" or "Googleアカウントで". */
function isMethod(terms: Term<unknown>[], at: number): boolean {
  const before = plays(terms[at - 1], 'reader') ? terms[at - 2] : terms[at - 1];
  const after = plays(terms[at + 1], 'object') ? terms[at + 2] : terms[at + 1];
  const endsList = plays(before, 'or') && terms.slice(0, at).some((term) => plays(term, 'with'));
  return plays(before, 'with') || endsList || after?.written === 'で';
}

const NO_LABEL = { names: [], asks: false, isArticle: true, otherWords: Number.POSITIVE_INFINITY, otherWordLimit: 0 };

export function readWording<Owner>(
  raw: string,
  findOwners: FindOwners<Owner> = () => [],
  isFiller?: IsFiller,
): Wording<Owner> {
  const text = tidy(raw);
  if (text.length > LONGEST_LABEL) return NO_LABEL;
  const terms = termsOf(text, findOwners, isFiller);
  const has = (...roles: Role[]) => terms.some((term) => plays(term, ...roles));
  const unknown = terms.filter(({ roles, owners }) => !roles.length && !owners.length);

  // Other words are allowed only beside a sign-in or an object such as "account": "Unlock your potential" is no ask.
  const isAboutAccount = has('signIn', 'object');
  const isCommand = plays(terms[0], 'signIn', 'ask', 'verb');
  const limitForAccount = has('reader') ? MOST_WORDS_IN_LABEL : isCommand ? MOST_WORDS_IN_COMMAND : 0;
  // In "Confirm your identity with PayPal", PayPal is the one who asks, and not a method.
  const mayNameMethod = has('signIn') || !has('reader');
  return {
    names: terms.flatMap(({ written, owners }, at) =>
      owners.length ? { written, owners, isMethod: mayNameMethod && isMethod(terms, at) } : [],
    ),
    asks: has('signIn', 'ask') || (has('verb') && has('object')),
    isArticle: has('article'),
    // An East Asian word has about two characters.
    otherWords: unknown.reduce((sum, { written }) => sum + (isSyllable(written) ? 0.5 : 1), 0),
    otherWordLimit: isAboutAccount ? limitForAccount : 0,
  };
}

/** Whether an ask is the point of the text. */
export const isAsk = ({ asks, isArticle, otherWords, otherWordLimit }: Wording<unknown>) =>
  asks && !isArticle && otherWords <= otherWordLimit;
