// Reads what a page that asks for a secret shows about whose it is. Nothing is fetched, and nothing typed is read.
import type { Signs } from '../core/report.ts';
import { isInButton, readable } from './fields.ts';
import { attribute, boxOf, closest, styleOf } from './tree.ts';

/** Of each kind, only so many elements or texts are looked at. */
const MOST_EXAMINED = 300;
/** A heading that stands more pixels than this above the form is about something else. */
const HEADING_DISTANCE = 400;
/** A picture narrower than this many pixels is an icon, such as a social network's. */
const NARROWEST_LOGO = 36;
const MOST_LINKS = 8;
/** A longer text is an article or a script, and no copyright line. */
const LONGEST_LINE = 500;

/** Privacy, terms, help and "forgot password", in the languages that fields are known in. */
const SERVICE_LINK =
  /priva|terms|l[eé]gal|help|forgot|reset|datensch|impress|vergess|hilfe|olvid|ayuda|oubli|aide|condi|esquec|規約|忘|隐私|帮助/i;

const isSeen = (node: Element | null | undefined) =>
  node?.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
  !(node as HTMLElement).isContentEditable;

/** Spreading the list first would make a script object for each of a huge page's elements. */
const someOf = (selector: string, start: number, end?: number): Element[] =>
  [].slice.call(document.querySelectorAll(selector), start, end);

const firstOf = (selector: string) => someOf(selector, 0, MOST_EXAMINED);

function headingAbove(top: number): string | undefined {
  const isNear = (heading: Element) => boxOf(heading).top < top && boxOf(heading).top > top - HEADING_DISTANCE;
  return readable(firstOf('h1,h2,h3,[role=heading]').findLast((each) => isNear(each) && isSeen(each))?.textContent);
}

/** Honest pages show others' logos too: on a button, as a link to one of their pages, or in a row of ways to pay. */
function isOwnLogo(picture: Element, top: number): boolean {
  const { width, height, bottom } = boxOf(picture);
  if (!height || bottom > top || width < NARROWEST_LOGO) return false;
  const link = closest(picture, 'a[href]') as HTMLAnchorElement | null;
  const isHomeLink = !link || link.pathname === location.pathname || /^\/$|home|index/.test(link.pathname);
  const row = (closest(picture, 'li') ?? link ?? picture).parentElement;
  const isInRow = (row?.querySelectorAll(':scope>:is(img,svg),:scope>:is(a,li) :is(img,svg)').length ?? 0) > 2;
  return isHomeLink && !isInRow && !isInButton(picture) && !!isSeen(picture);
}

/** Its description, or else the name of its file. */
function nameOf(picture: Element): string | undefined {
  const described = ['alt', 'aria-label', 'title'].map((name) => attribute(picture, name)).find(Boolean);
  const source = (picture as HTMLImageElement).src ?? styleOf(picture).backgroundImage.split('"')[1];
  const file = source?.startsWith('data:') ? '' : source?.split(/[?#]/)[0]?.split('/').pop();
  return readable(described || picture.querySelector('title')?.textContent || file);
}

function logoAbove(top: number): string | undefined {
  const pictures = firstOf('img,svg,[role=img],[class*=logo i]').filter((each) => isOwnLogo(each, top) && nameOf(each));
  const logo = pictures.find((each) => closest(each, '[class*=logo i],[id*=logo i],[src*=logo i],[alt*=logo i]'));
  return pictures[0] && nameOf(logo ?? pictures[0]);
}

/** The search starts at the end of the page, where footers are. */
function copyrightLine(): string | undefined {
  const texts = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
  let text = texts.lastChild() as Text | null;
  for (let count = 0; text && count < MOST_EXAMINED; count++, text = texts.previousNode() as Text | null) {
    const holder = text.parentElement;
    if (text.length < LONGEST_LINE && isSeen(holder) && /©|copyright/i.test(text.data)) {
      // The year and the name are often elements of their own.
      return readable(holder?.innerText?.match(/.*(?:©|copyright).*/i)?.[0]);
    }
  }
}

/** Only their origins, since the rest of a link can hold a token. */
function serviceLinks(): string[] {
  const selector = 'a[href^=http i],a[href^="/"]';
  const examined = [...firstOf(selector), ...someOf(selector, -MOST_EXAMINED)] as HTMLAnchorElement[];
  const links = examined.filter((link) => SERVICE_LINK.test(link.textContent) && isSeen(link));
  return [...new Set(links.map(({ origin }) => `${origin}/`))].slice(0, MOST_LINKS);
}

/** `field` is the form's first, or the frame that holds the form. */
export function readSigns(field: Element): Signs {
  const { top } = boxOf(field);
  return {
    title: readable(document.title),
    heading: headingAbove(top),
    logo: logoAbove(top),
    icon: readable(document.querySelector<HTMLLinkElement>('link[rel~=icon i]:not([href^=data])')?.href),
    copyright: copyrightLine(),
    links: serviceLinks(),
  };
}
