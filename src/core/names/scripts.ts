import type { Script } from '../finding.ts';
import { isAscii, isUnicodeConfusable, twinOf } from './letters.ts';

let scripts: [Script, RegExp][] | undefined;

/** Made on first use: these take milliseconds, and most links are ASCII. */
const makeScripts = (): [Script, RegExp][] => [
  ['latin', /\p{sc=Latin}/u],
  ['cyrillic', /\p{sc=Cyrillic}/u],
  ['greek', /\p{sc=Greek}/u],
  ['armenian', /\p{sc=Armenian}/u],
  ['east-asian', /(?=\p{L}|\p{N})[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\p{scx=Bopomofo}]/u],
  ['common', /[\p{sc=Common}\p{sc=Inherited}]/u],
];

export function scriptOf(character: string): Script {
  scripts ??= makeScripts();
  return scripts.find(([, test]) => test.test(character))?.[0] ?? 'other';
}

const SUFFIXES_BY_SCRIPT: Partial<Record<Script, RegExp>> = {
  cyrillic: /\.(?:ru|su|ua|by|bg|kz|kg|mk|mn|rs|tj|uz|moscow)$/,
  greek: /\.(?:gr|cy)$/,
  armenian: /\.am$/,
};

/** Whether names in this script are expected under the host's suffix. */
export const isUsualScript = (script: Script, hostUnicode: string) =>
  scriptOf(hostUnicode.at(-1) ?? '') === script || (SUFFIXES_BY_SCRIPT[script]?.test(hostUnicode) ?? false);

export interface Letter {
  character: string;
  start: number;
  end: number;
}

/** The characters of `text`, which stands at `offset`. An accent that has no composed form stays with its letter. */
export const lettersIn = (text: string, offset: number): Letter[] =>
  [...text.matchAll(/.[\u0300-\u036F]{0,4}/gu)].map(({ 0: character, index }) => ({
    character,
    start: offset + index,
    end: offset + index + character.length,
  }));

export interface OddLetters {
  kind: 'mixed' | 'variant' | 'punctuation';
  letters: Letter[];
}

const passesForLetter = ({ character }: Letter) => /^[a-z\d]+$/.test(twinOf(character) ?? '');
const isLatin = ({ character }: Letter) => scriptOf(character) === 'latin';

/** Phonetic letters and small capitals, which no language spells its names with. */
const PHONETIC = /^[ɑɡɢɩɪɴʀʏʙʜʟꜰꜱǀ\u1D00-\u1D2B]/;
/** Latin letters that pass for Cyrillic or Greek ones. */
const PASSES_FOR_FOREIGN = /^[aceiopxyk]$/;

const between = (outer: Letter[], inner: Letter[]) =>
  inner.filter(({ start }) => start > (outer[0]?.start ?? 0) && start < (outer.at(-1)?.start ?? 0));

/** `автоshop` is a word of each script, and is read as such. */
const areGluedWords = (latin: Letter[], foreign: Letter[]) =>
  Math.min(latin.length, foreign.length) > 2 &&
  !between(latin, foreign).length &&
  !between(foreign, latin).length &&
  !foreign.every(({ character }) => isUnicodeConfusable(character));

function mixedIn(letters: Letter[]): Letter[] {
  const latin = letters.filter(isLatin);
  const foreign = letters.filter((letter) => !['latin', 'common'].includes(scriptOf(letter.character)));
  const scripts = new Set(foreign.map(({ character }) => scriptOf(character)));
  if (scripts.has('cyrillic') && scripts.has('greek')) return foreign.filter(passesForLetter);
  if (!latin.length || !foreign.length) return [];
  const isAlphabet = scripts.has('cyrillic') || scripts.has('greek') || scripts.has('armenian');
  if (isAlphabet && areGluedWords(latin, foreign)) return [];
  if (foreign.every(passesForLetter) && foreign.length <= latin.length) return foreign;
  if (!isAlphabet) return [];
  if (latin.length < foreign.length && latin.every(({ character }) => PASSES_FOR_FOREIGN.test(character))) return latin;
  if (foreign.every(passesForLetter)) return foreign;
  const amid = between(latin, foreign);
  return amid.length || foreign.length > 2 ? amid : foreign.filter(passesForLetter);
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

/** Characters that do not belong among their neighbours, whatever name they spell. */
export function oddLettersIn(name: string): OddLetters | null {
  const all = lettersIn(name, 0);
  const punctuation = all.filter((letter) => isFalsePunctuation(letter, name));
  if (punctuation.length) return { kind: 'punctuation', letters: punctuation };
  const mixed = [...name.matchAll(/[^.-]+/g)].flatMap(({ 0: word, index }) => mixedIn(lettersIn(word, index)));
  if (mixed.length) return { kind: 'mixed', letters: mixed };
  const phonetic = all.filter(({ character }) => PHONETIC.test(character));
  return phonetic.length ? { kind: 'variant', letters: phonetic } : null;
}
