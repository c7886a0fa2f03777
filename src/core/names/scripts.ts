import type { Script } from '../finding.ts';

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
  [...text.matchAll(/.[\u0300-\u036F]{0,8}/gu)].map(({ 0: character, index }) => ({
    character,
    start: offset + index,
    end: offset + index + character.length,
  }));
