// Reads whom a page's title names. The field for a secret is the ask there, so "PayPal" alone is a claim.
import { isBait } from '../names/bait.ts';
import { withoutInvisible } from '../names/letters.ts';
import { skeletonOf } from '../names/skeleton.ts';
import { keyOf } from '../names/tokens.ts';
import { PAGE_WORDS } from '../names/vocabulary.precomputed.ts';
import { readWording } from '../names/wording.ts';
import type { HostParts } from '../url/host.ts';
import { brandsInText, isUnmistakable, type Mention, mention } from './brands.ts';
import { sitesNamedBy } from './link-text.ts';
import type { Reference } from './listed.ts';
import { isGuarded, type References } from './references.ts';

const LONGEST_TITLE = 300;
const MOST_PARTS = 8;
const SEPARATOR =
  /[|｜¦·•‹›«»–—―：_【】()（）]|\s[-/>~・]+\s|[:!]\s|(?<=\w\w)\.\s|::|(?<=\P{ASCII})-|-(?=[\u3040-\u9FFF])/u;
/** "Sign in with Google" names a way into another site, but "Review document with DocuSign" names the site. */
const DOCUMENT = /do[ck]ument|file|datei|fichier|archivo|pdf/i;
/** A shorter name turns up inside other words by chance. */
const SHORTEST_OWN_NAME = 4;

const isPageWord = (key: string) => PAGE_WORDS.includes(` ${key} `) || isBait(skeletonOf(key));

/** What stands between two separators. */
interface Part {
  key: string;
  names: { written: string; owners: Reference[] }[];
  otherWords: number;
}

/** The organisations that a short text names, and how much else it says. */
export function readLabel(text: string, references: References) {
  // "Booking.com" and "GOV.UK" are names only with their suffixes.
  const [named] = sitesNamedBy(text);
  const entry = named && named.form !== 'mail' ? references.entryFor(named) : undefined;
  const rest = named && entry ? text.replace(named.typed, ' ') : text;
  const wording = readWording(rest, (key, written) => brandsInText(key, written, references), isPageWord);
  const { names } = wording;
  const spelt =
    named && entry
      ? [{ written: named.typed, owners: [{ ...entry, kind: 'distinctive' as const }], isMethod: false }]
      : [];
  return { names: [...spelt, ...names], otherWords: wording.isArticle ? Number.POSITIVE_INFINITY : wording.otherWords };
}

function readPart(text: string, references: References): Part {
  const { names, otherWords } = readLabel(text, references);
  return { key: keyOf(text), names: names.filter(({ isMethod }) => !isMethod || DOCUMENT.test(text)), otherWords };
}

export const readTitle = (title: string, references: References): Part[] =>
  // What cannot be seen goes first, or padding could push a name past the cut.
  withoutInvisible(title)
    .replace(/\s+/g, ' ')
    .slice(0, LONGEST_TITLE)
    .split(SEPARATOR)
    .map((text) => text.trim())
    .filter(Boolean)
    .slice(0, MOST_PARTS)
    .map((text) => readPart(text, references));

/** Whether the title gives the site's own name, as in "PayPal | Harbour Roofing". A brand beside that is a topic. */
export function namesItself(title: Part[], { siteUnicode, suffix }: HostParts): boolean {
  const name = suffix ? keyOf(siteUnicode?.split('.', 1)[0] ?? '') : '';
  return title.some(({ key, names, otherWords }) => {
    if (names.length && !otherWords) return false;
    if (key === name) return true;
    if (name.length < SHORTEST_OWN_NAME) return key.startsWith(name) && name !== '' && otherWords > 0;
    return key.includes(name) || (otherWords > 0 && key.length >= SHORTEST_OWN_NAME && name.startsWith(key));
  });
}

/** Whether it says nothing but names and what any sign-in or payment page says. */
export const isPlain = (title: Part[]) => title.every(({ otherWords }) => !otherWords);

const isSure = (brand: Reference) => isGuarded(brand) && isUnmistakable(brand);

/** The brands that a part of the title is about. `mostOtherWords` may stand beside a well-known name. */
export function mentionsInTitle(title: Part[], place: Mention['place'], mostOtherWords = 0): Mention[] {
  // "Acme Bank | Visa" is true on either's site.
  const everyone = title.flatMap(({ names }) => names.flatMap(({ owners }) => owners));
  return title.flatMap(({ names, otherWords }) => {
    const guarded = names.filter(({ owners }) => owners.some(isGuarded));
    const [first] = guarded.length ? guarded : names;
    if (!first) return [];
    // "PayPal, Visa" lists what a shop takes.
    const isList = guarded.some(({ owners }) => !owners.some(({ owner }) => owner === first.owners[0]?.owner));
    // "Discover" or "Orange" may be an ordinary word, and needs a title that says nothing else.
    const fits = first.owners.some(isSure) ? otherWords <= mostOtherWords : isPlain(title);
    return fits && !isList ? mention(place, first.written, [...new Set([...first.owners, ...everyone])]) : [];
  });
}
