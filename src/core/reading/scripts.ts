export type Script = 'latin' | 'cyrillic' | 'greek' | 'armenian' | 'east-asian' | 'other' | 'common';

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

const HOME_SUFFIXES: Partial<Record<Script, RegExp>> = {
  cyrillic: /\.(?:ru|su|ua|by|bg|kz|kg|mk|mn|rs|tj|uz|moscow)$/,
  greek: /\.(?:gr|cy)$/,
  armenian: /\.am$/,
};

/** Whether names in this script are expected under the host's suffix. */
export const isAtHome = (script: Script, hostUnicode: string) =>
  scriptOf(hostUnicode.at(-1) ?? '') === script || (HOME_SUFFIXES[script]?.test(hostUnicode) ?? false);
