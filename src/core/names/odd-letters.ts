import type { Homograph } from '../finding.ts';
import { isAscii, isUnicodeConfusable, twinOf } from './letters.ts';
import { type Letter, lettersIn, scriptOf } from './scripts.ts';

export interface OddLetters {
  kind: Exclude<Homograph['kind'], 'whole'>;
  letters: Letter[];
}

const passesForLetter = ({ character }: Letter) => /^[a-z\d]+$/.test(twinOf(character) ?? '');
const isLatin = ({ character }: Letter) => scriptOf(character) === 'latin';

/** Phonetic letters and small capitals, which no language spells its names with. */
const PHONETIC = /^[ɑɡɢɩɪɴʀʏʙʜʟꜰꜱǀ\u1D00-\u1D2B]/;
/** Latin letters that pass for Cyrillic or Greek ones. */
const PASSES_FOR_FOREIGN = /^[aceiopxyk]$/;

/** The `inner` letters that stand between the first and the last of the `outer` ones. */
const between = (outer: Letter[], inner: Letter[]) =>
  inner.filter(({ start }) => start > (outer[0]?.start ?? 0) && start < (outer.at(-1)?.start ?? 0));

/** Up to this many letters of a script are stray letters, and more are a word. */
const MOST_STRAY_LETTERS = 2;

/** `автоshop` is a Cyrillic word followed by a Latin one, and misleads nobody. */
const areGluedWords = (latin: Letter[], foreign: Letter[]) =>
  Math.min(latin.length, foreign.length) > MOST_STRAY_LETTERS &&
  !between(latin, foreign).length &&
  !between(foreign, latin).length &&
  !foreign.every(({ character }) => isUnicodeConfusable(character));

/** The letters of one word that are from another script than the rest, and pass for letters of that script. */
function mixedIn(letters: Letter[]): Letter[] {
  const latin = letters.filter(isLatin);
  const foreign = letters.filter((letter) => !['latin', 'common'].includes(scriptOf(letter.character)));
  const scripts = new Set(foreign.map(({ character }) => scriptOf(character)));
  if (scripts.has('cyrillic') && scripts.has('greek')) return foreign.filter(passesForLetter);
  if (!latin.length || !foreign.length) return [];
  const isAlphabet = scripts.has('cyrillic') || scripts.has('greek') || scripts.has('armenian');
  if (isAlphabet && areGluedWords(latin, foreign)) return [];
  if (foreign.every(passesForLetter) && foreign.length <= latin.length) return foreign;
  // Whatever the script, a letter or two of it in a Latin word are there to pass for Latin ones.
  if (foreign.length <= MOST_STRAY_LETTERS && latin.length > foreign.length + 1 && !scripts.has('east-asian'))
    return foreign;
  if (!isAlphabet) return [];
  if (latin.length < foreign.length && latin.every(({ character }) => PASSES_FOR_FOREIGN.test(character))) return latin;
  if (foreign.every(passesForLetter)) return foreign;
  const amid = between(latin, foreign);
  return amid.length || foreign.length > MOST_STRAY_LETTERS ? amid : foreign.filter(passesForLetter);
}

function isFalsePunctuation({ character, start, end }: Letter, name: string): boolean {
  if (isAscii(character) || !/^[./:?-]/.test(twinOf(character) ?? '')) return false;
  // Catalan writes `l·l`; Japanese and Chinese words hold strokes that only mislead between Latin letters.
  if (character === '·' && name[start - 1] === 'l' && name[end] === 'l') return false;
  return (
    /[a-z]/.test(name[start - 1] ?? '') &&
    /[a-z\d.]/.test(name[end] ?? '') &&
    !/[\u3040-\u9FFF]/.test(name.slice(name.lastIndexOf('.', start) + 1, start).replaceAll(character, ''))
  );
}

/** A mark that is repeated, or a dot on a letter that has one: either is drawn over what is already there. */
const hasStackedMark = ({ character }: Letter) => /(\p{M})\1|^[ijlı]\u0307|\p{M}{3}/u.test(character.normalize('NFD'));

/** `16З`: letters that pass for digits, in a name that is otherwise a number. */
function falseDigitsIn(letters: Letter[]): Letter[] {
  const others = letters.filter(({ character }) => !/^\d$/.test(character));
  const passesForDigit = ({ character }: Letter) => !isAscii(character) && /^[\dol]$/.test(twinOf(character) ?? '');
  return others.length < letters.length - 1 && others.every(passesForDigit) ? others : [];
}

const isSymbol = ({ character }: Letter) => /^\p{S}/u.test(character) && !isAscii(character);

/** The scripts that UTS 39's Highly Restrictive level lets stand in one label beside Latin. */
const allowedMixes = () => [
  /^[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]/u,
  /^[\p{scx=Han}\p{scx=Bopomofo}]/u,
  /^[\p{scx=Han}\p{scx=Hangul}]/u,
];

/** The letters that make a label fail that level: those of a second script, and symbols. */
function beyondHighlyRestrictive(label: Letter[]): Letter[] {
  const letters = label.filter(({ character }) => scriptOf(character) !== 'common');
  const foreign = letters.filter((letter) => !isLatin(letter));
  const isOneScript = new Set(letters.map(({ character }) => scriptKeyOf(character))).size <= 1;
  const isAllowedMix = allowedMixes().some((mix) => foreign.every(({ character }) => mix.test(character)));
  return isOneScript || isAllowedMix ? label.filter(isSymbol) : foreign;
}

/** Equal for characters of one script. Those that `scriptOf` calls `other` are told apart by their block of 128 code points. */
function scriptKeyOf(character: string): string | number {
  const script = scriptOf(character);
  if (script === 'east-asian') return allowedMixes().findIndex((mix) => mix.test(character));
  if (script !== 'other') return script;
  return (
    WIDE_SCRIPTS.find((name) => new RegExp(`^\\p{sc=${name}}`, 'u').test(character)) ??
    (character.codePointAt(0) ?? 0) >> 7
  );
}

/** These scripts spread over several blocks. */
const WIDE_SCRIPTS = ['Arabic', 'Ethiopic', 'Myanmar', 'Tibetan', 'Canadian_Aboriginal'];

/** A symbol misleads only beside a name, which has at least this many Latin letters. */
const SHORTEST_DECORATED_NAME = 4;

/** Characters that do not belong among their neighbours, whatever name they spell. The worst kind counts. */
export function oddLettersIn(name: string): OddLetters | null {
  const split = (pattern: RegExp) => [...name.matchAll(pattern)].map(({ 0: part, index }) => lettersIn(part, index));
  const all = lettersIn(name, 0);
  const words = split(/[^.-]+/g);
  const labels = split(/[^.]+/g);
  const names = labels.filter((label) => label.filter(isLatin).length >= SHORTEST_DECORATED_NAME);
  const kinds: OddLetters[] = [
    { kind: 'punctuation', letters: all.filter((letter) => isFalsePunctuation(letter, name)) },
    { kind: 'mixed', letters: words.flatMap(mixedIn) },
    { kind: 'variant', letters: all.filter((letter) => PHONETIC.test(letter.character) || hasStackedMark(letter)) },
    { kind: 'variant', letters: labels.flatMap(falseDigitsIn) },
    { kind: 'symbol', letters: names.flat().filter(isSymbol) },
    { kind: 'unusual', letters: labels.flatMap(beyondHighlyRestrictive) },
  ];
  return kinds.find(({ letters }) => letters.length) ?? null;
}
