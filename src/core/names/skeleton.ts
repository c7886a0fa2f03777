import { asLatin, isAscii } from './letters.ts';

/** Each replacement, with the ASCII characters that it stands for in a skeleton. */
const REPLACEMENTS = Object.entries({
  '': '-',
  a: '4',
  b: '68',
  cl: 'd',
  e: '3',
  g: '9q',
  l: '1i',
  o: '0',
  rn: 'm',
  s: '5',
  t: '7',
  v: 'u',
  vv: 'w',
  z: '2',
}).flatMap(([skeleton, letters]) => [...letters].map((letter) => [letter, skeleton] as const));

const REPLACEMENT_BY_CODE: (string | undefined)[] = Array.from({ length: 128 });
for (const [letter, skeleton] of REPLACEMENTS) REPLACEMENT_BY_CODE[letter.charCodeAt(0)] = skeleton;

/** The skeleton is equal for ASCII names that look alike: `paypal`, `paypa1`, `pay-pal`; `microsoft`, `rnicrosoft`. */
export function skeletonOf(name: string): string {
  let skeleton = '';
  for (let at = 0; at < name.length; at++) skeleton += REPLACEMENT_BY_CODE[name.charCodeAt(at)] ?? name[at];
  return skeleton;
}

/** The skeletons of many names, far faster in a cold worker than one at a time. */
export const skeletonsOf = (names: string[]): string[] =>
  REPLACEMENTS.reduce((text, [letter, skeleton]) => text.replaceAll(letter, skeleton), names.join(' ')).split(' ');

export const PREFIX_LENGTH = 3;

/** How a name or a domain's first label starts to look. Look-alikes share this, so it serves as the key of an index. */
export function skeletonPrefix(name: string): string {
  let prefix = '';
  for (let at = 0; at < name.length && prefix.length < PREFIX_LENGTH && name[at] !== '.'; at++) {
    prefix += REPLACEMENT_BY_CODE[name.charCodeAt(at)] ?? name[at];
  }
  return prefix.slice(0, PREFIX_LENGTH);
}

/** A name in the form in which hosts are compared with it: Latin letters, without hyphens. */
export const lettersOf = ({ name }: { name: string }) => (isAscii(name) ? name : asLatin(name)).replaceAll('-', '');
