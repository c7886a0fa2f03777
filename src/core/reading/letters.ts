import confusables from 'unhomoglyph/data.json';
import { LOOK_ALIKES } from '../data/look-alikes.ts';

const UNICODE: Record<string, string | undefined> = confusables;
const OWN = new Map(Object.entries(LOOK_ALIKES).flatMap(([twin, all]) => [...all].map((one) => [one, twin] as const)));

export const isAscii = (text: string) => !/\P{ASCII}/u.test(text);

export const withoutAccents = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '');

/** The build drops every other entry of Unicode's table, so none of those may count here either. */
function unicodeTwin(character: string): string | undefined {
  const twin = character === character.normalize('NFKC').toLowerCase() && withoutAccents(UNICODE[character] ?? '');
  return twin && /^[!-~]+$/.test(twin) ? twin.toLowerCase().replace('rn', 'm') : undefined;
}

/** The ASCII that a lower-case character passes for, accents aside: empty for an accent alone, undefined for none. */
export function twinOf(character: string): string | undefined {
  const base = withoutAccents(character);
  return isAscii(base) ? base : (OWN.get(base) ?? unicodeTwin(base));
}

/** Whether Unicode itself calls the character a look-alike. The project's additions are looser likenesses. */
export const isCloseTwin = (character: string) => /^[a-z]$/i.test(UNICODE[character] ?? '');

/** Lower-case text as a reader of Latin letters takes it. */
export const asLatin = (text: string) => text.replace(/\P{ASCII}/gu, (character) => twinOf(character) ?? character);

const SHAPES = Object.entries({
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
}).flatMap(([shape, letters]) => [...letters].map((letter) => [letter, shape] as const));

const SHAPE_BY_CODE: (string | undefined)[] = Array.from({ length: 128 });
for (const [letter, shape] of SHAPES) SHAPE_BY_CODE[letter.charCodeAt(0)] = shape;

/** Equal for ASCII names that look alike at a glance: `paypal`, `paypa1`, `pay-pal`; `microsoft`, `rnicrosoft`. */
export function shapeOf(name: string): string {
  let shape = '';
  for (let at = 0; at < name.length; at++) shape += SHAPE_BY_CODE[name.charCodeAt(at)] ?? name[at];
  return shape;
}

/** The shapes of many names, far faster in a cold worker than one at a time. */
export const shapesOf = (names: string[]): string[] =>
  SHAPES.reduce((text, [letter, shape]) => text.replaceAll(letter, shape), names.join(' ')).split(' ');
