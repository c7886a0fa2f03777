// Reads whom a page's signs name. The field for a secret is the ask there, so "PayPal" alone is a claim.
import type { Sign } from '../claim.ts';
import { isBait } from '../names/bait.ts';
import { withoutInvisible } from '../names/letters.ts';
import { skeletonOf } from '../names/skeleton.ts';
import { keyOf } from '../names/tokens.ts';
import { COPYRIGHT_WORDS, LOGO_WORDS, PAGE_WORDS } from '../names/vocabulary.precomputed.ts';
import { readWording, type WrittenName } from '../names/wording.ts';
import type { Signs } from '../report.ts';
import type { HostParts } from '../url/host.ts';
import { brandsInText } from './brands.ts';
import { sitesNamedBy } from './link-text.ts';
import type { Reference } from './listed.ts';
import type { References } from './references.ts';

const LONGEST_SIGN = 300;
const MOST_PARTS = 8;
/** What sites put between the parts of a title. Japanese and Chinese have no spaces between words, so a space does too. */
const SEPARATOR =
  /[|｜¦·•‹›«»–—―：_【】()（）]|\s[-/>~・]+\s|[:!]\s|(?<=\w\w)\.\s|::|(?<=\P{ASCII})-|-(?=[\u3040-\u9FFF])|(?<=[\u3040-\u9FFF]) (?=[\u3040-\u9FFF])/u;

/** A short text: a name, or what stands between two separators of a title. */
export interface Label {
  text: string;
  names: WrittenName<Reference>[];
  /** How many words are neither names nor what any sign-in or payment page says. Infinite for an article's title. */
  otherWords: number;
  asks: boolean;
}

/** `furtherWords` also say nothing of their own; they are in the form of `PAGE_WORDS`. */
export function readLabel(text: string, references: References, furtherWords = ''): Label {
  // "Booking.com" and "GOV.UK" are names only with their suffixes.
  const [named] = sitesNamedBy(text);
  const entry = named && named.form !== 'mail' ? references.entryFor(named) : undefined;
  const domainKey = named && entry ? keyOf(named.typed) : null;
  const findOwners = (key: string, written: string): Reference[] =>
    entry && key === domainKey ? [{ ...entry, kind: 'distinctive' }] : brandsInText(key, written, references);
  const isFiller = (key: string) =>
    PAGE_WORDS.includes(` ${key} `) || furtherWords.includes(` ${key} `) || isBait(skeletonOf(key));
  const { names, asks, isArticle, otherWords } = readWording(text, findOwners, isFiller);
  return { text, names, asks, otherWords: isArticle ? Number.POSITIVE_INFINITY : otherWords };
}

/** What cannot be seen goes first, or padding could push a name past the cut. */
const tidy = (text = '') => withoutInvisible(text).replace(/\s+/g, ' ').slice(0, LONGEST_SIGN);

const partsOf = (text: string) =>
  text
    .split(SEPARATOR)
    .map((part) => part.trim())
    .filter((part) => /\p{L}|\d\D+\d/u.test(part))
    .slice(0, MOST_PARTS);

const PICTURE_FILE = /\.(?:png|svg|jpe?g|gif|webp|avif|ico)$/i;
export const isPictureFile = (logo = '') => PICTURE_FILE.test(logo);

/** `img_netflixLogo-2x.8f3a9c1e.svg` gives "Img Netflix", with capitals since a file's name has none for its names. */
const wordsOfFile = (name: string) =>
  name
    .replace(PICTURE_FILE, '')
    .replace(/[\da-f]{8,}|\d+x\d*|logo(?:type|tipo)?/gi, ' ')
    .replace(/[\s_.@+-]+/g, ' ')
    .replace(/\b[a-z]/g, (letter) => letter.toUpperCase());

const COPYRIGHT_MARK = /©|ⓒ|\(c\)|copyright|版权所有|版權所有|\b(?:19|20)\d\d\b(?:\s*[-–~]\s*\d{2,4})?/gi;
const RIGHTS_RESERVED =
  /all rights? reserved|alle rechte vorbehalten|todos los derechos reservados|tous droits réservés|tutti i diritti riservati|todos os direitos reservados/gi;

/** The first thing that a copyright line says, besides the year. What follows is about others' trademarks. */
const holderIn = (line: string) => partsOf(line.replace(RIGHTS_RESERVED, '|').replace(COPYRIGHT_MARK, ' ')).slice(0, 1);

export type WordedSigns = Record<Extract<Sign, 'title' | 'heading' | 'logo' | 'copyright'>, Label[]>;

export function readWordedSigns({ title, heading, logo, copyright }: Signs, references: References): WordedSigns {
  const read = (parts: string[], furtherWords?: string) =>
    parts.map((part) => readLabel(part, references, furtherWords));
  return {
    title: read(partsOf(tidy(title))),
    heading: read(partsOf(tidy(heading))),
    logo: read(logo ? [isPictureFile(logo) ? wordsOfFile(tidy(logo)) : tidy(logo)] : [], LOGO_WORDS),
    copyright: read(holderIn(tidy(copyright)), COPYRIGHT_WORDS),
  };
}

/** A shorter name turns up inside other words by chance. */
const SHORTEST_OWN_NAME = 4;

/** Whether a label gives the site's own name, as "Harbour Roofing" does on harbour-roofing.com. A brand alone does not. */
export function givesSiteName({ text, names, otherWords }: Label, { siteUnicode, suffix }: HostParts): boolean {
  const name = suffix ? keyOf(siteUnicode?.split('.', 1)[0] ?? '') : '';
  const key = keyOf(text);
  if (!name || (names.length && !otherWords)) return false;
  if (key === name) return true;
  if (name.length < SHORTEST_OWN_NAME) return key.startsWith(name) && otherWords > 0;
  return key.includes(name) || (otherWords > 0 && key.length >= SHORTEST_OWN_NAME && name.startsWith(key));
}
