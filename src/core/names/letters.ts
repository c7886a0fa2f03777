import confusables from './confusables.json';

/** Characters that pass for ASCII and that Unicode's table of confusables lacks or pairs otherwise. Model-compiled. */
const LOOK_ALIKES: Record<string, string> = {
  a: 'ᴀдɐ',
  b: 'ьвъʙβþƅꮟ',
  c: 'ςϲ',
  d: 'ᴅðժԃꮷ',
  e: 'ᴇεєɛəә',
  f: 'ꜰϝ',
  g: 'ɢԍ',
  h: 'нʜԋђꮒ',
  j: 'ᴊȷյ',
  k: 'кκᴋĸқҡҝԟ',
  l: 'ʟӏլ丨',
  m: 'мᴍӎ',
  n: 'пиɴŋπղ',
  p: 'ᴘƿ',
  q: 'ꞯ',
  r: 'ʀɾ',
  t: 'тτᴛҭ',
  u: 'цμ',
  w: 'шщω',
  x: 'χҳӽ',
  y: 'үვ',
  2: 'ᒿ২੨૨೩շ',
  3: 'зҙӡვპკउ੩૩౩',
  4: 'ㄐճ੫',
  '-': 'ー一―─━ㅡ',
  '.': '·・•‧∙⋅。',
  '/': 'ンん',
};

/** Inverts a table from each ASCII character to its look-alikes. */
const byCharacter = (table: Record<string, string>) =>
  new Map(Object.entries(table).flatMap(([twin, all]) => [...all].map((character) => [character, twin] as const)));

let tables: { unicode: Map<string, string>; added: Map<string, string> } | undefined;

/** Made on first use, since most links are ASCII. */
function twinTables() {
  tables ??= { unicode: byCharacter(confusables.byPrototype), added: byCharacter(LOOK_ALIKES) };
  return tables;
}

export const isAscii = (text: string) => !/[\u0080-\uFFFF]/.test(text);

export const withoutAccents = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '');

function unicodeTwin(character: string): string | undefined {
  const prototype = twinTables().unicode.get(character);
  // Unicode's table writes `m` as `rn`.
  return prototype && withoutAccents(prototype).toLowerCase().replace('rn', 'm');
}

/** The ASCII that a lower-case character passes for, accents aside: empty for an accent alone, undefined for none. */
export function twinOf(character: string): string | undefined {
  const base = withoutAccents(character);
  return isAscii(base) ? base : (twinTables().added.get(base) ?? unicodeTwin(base));
}

/** Whether the character is in Unicode's own table of confusables, and not only among the looser `LOOK_ALIKES`. */
export const isUnicodeConfusable = (character: string) => /^[a-z]$/i.test(twinTables().unicode.get(character) ?? '');

/** Lower-case text as a reader of Latin letters takes it. */
export const asLatin = (text: string) => text.replace(/\P{ASCII}/gu, (character) => twinOf(character) ?? character);

export const withoutInvisible = (text: string) =>
  isAscii(text) ? text : text.replace(/[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]+/gu, '');

/** To be done before normalising, which would turn `ℹ️`, `①` and `™` into a part of the name beside them. */
export const withoutPictures = (text: string) => text.replace(/[\p{Extended_Pictographic}①-⑳℠]/gu, ' ');

const LONGEST_TEXT = 2048;

export const inReadingOrder = (text: string) =>
  text.replace(/\u202E([^\u202C]{1,2048})/g, (_, reversed: string) => [...reversed].reverse().join(''));

/** Text as it looks: without what cannot be seen, in reading order, and with plain dots and slashes. */
export function normaliseText(text: string): string {
  if (isAscii(text)) return text.replace(/\s+/g, ' ').slice(0, LONGEST_TEXT);
  return withoutInvisible(inReadingOrder(text))
    .replace(/\s+/g, ' ')
    .slice(0, LONGEST_TEXT)
    .normalize('NFKC')
    .replace(/[^\p{ASCII}\p{Ll}\p{Lu}\p{M}](?=[a-z\d/∕⁄]|$)/giu, (sign) => twinOf(sign)?.match(/^[./:]$/)?.[0] ?? sign);
}

/** Leaves out what differs between spellings of one name: `flüssig-gas`, `fluessiggas`. */
export const plainName = (name: string) =>
  withoutAccents(name)
    .replaceAll('ß', 'ss')
    .replace(/([aou])e/g, '$1')
    .replaceAll('-', '');
