// Finds the link at an event, and reads it. A link is the element that the user points at. Its source is the element
// that holds the address: itself, the button of a `<label>`, or the original of what an SVG `<use>` clones.
import type { PageLink } from '../platform/messages.ts';
import { formOf, formSetting, methodOf, queryOf } from './form.ts';
import { ancestry, attribute, boxOf, builtIn, closest, isClone, isElement, styleOf, targetOf } from './tree.ts';
import { visibleText } from './visible-text.ts';

const MOST_ALTERNATIVES = 50;
/** The worker refuses a link of over 2 MiB. One character more tells it so, without sending megabytes. */
const TOO_LONG = 2 ** 21 + 1;

/** The address as the page wrote it; null if `node` has none. */
function writtenOf(node: Node): string | null {
  if (node instanceof HTMLAnchorElement || node instanceof HTMLAreaElement) return attribute(node, 'href');
  // An SVG link can be animated, and goes where its animation is.
  if (node instanceof SVGAElement) return node.href.animVal || attribute(node, 'href');
  // In Firefox, MathML elements can be links.
  if (node instanceof MathMLElement) return node.matches(':any-link') ? attribute(node, 'href') : null;
  if (!isElement(node) || !formOf(node) || methodOf(node) === 'dialog') return null;
  return formSetting(node, 'action');
}

/** Whether `node` has an address of its own to click. */
export const isLink = (node: Node): node is Element => !(node instanceof HTMLFormElement) && writtenOf(node) !== null;

/** In an editor, a click on a link places the caret. Buttons there still work in Chromium. */
export const isEditable = (link: Element) =>
  link instanceof HTMLElement &&
  !formOf(sourceOf(link)) &&
  (link.isContentEditable || styleOf(link).getPropertyValue('-webkit-user-modify').includes('write'));

/** Chromium decodes the reference's escapes, and Firefox does not. */
function originalsOf(use: SVGUseElement): (Element | null)[] {
  const id = use.href.animVal.trim().replace(/^[^#]*#|[\t\n\r]/g, '');
  // Unlike `decodeURIComponent`, this never throws.
  const decoded = new URLSearchParams(`id=${id.replace(/[+&]/g, encodeURIComponent)}`).get('id');
  return [id, `${decoded}`].map((each) => (use.getRootNode() as Document).getElementById(each));
}

/** The links in what `use` clones. The clones themselves are closed even to extensions. */
function clonedBy(use: SVGUseElement, seen = new Set<Element>()): Element[] {
  return originalsOf(use).flatMap((original) => {
    if (!(original instanceof SVGElement) || seen.has(original)) return [];
    seen.add(original);
    return [original, ...original.querySelectorAll('a,use')].flatMap((node) =>
      isClone(node) ? clonedBy(node, seen) : [node].filter(isLink),
    );
  });
}

function sourcesOf(node: Node): Element[] {
  if (isClone(node)) return clonedBy(node);
  const source = node instanceof HTMLLabelElement ? node.control : node;
  return source && isLink(source) ? [source] : [];
}

export const sourceOf = (link: Element): Element => sourcesOf(link)[0] ?? link;

const linksAround = (node: Node) => ancestry(node).filter((each): each is Element => sourcesOf(each).length > 0);

/**
 * The link that a click on `node` follows. An editable link passes its click on to a live one around it, and so does a
 * form's button if the click is with the middle button.
 */
export function linkAround(node: Node, isMiddleClick?: boolean): Element | undefined {
  const links = linksAround(node).filter((link) => !(isMiddleClick && formOf(sourceOf(link))));
  return links.find((link) => !isEditable(link)) ?? links[0];
}

export const linkAt = (event: Event) => linkAround(targetOf(event));

function resolve(source: Element): string {
  if (source instanceof HTMLAnchorElement || source instanceof HTMLAreaElement) return source.href;
  const written = writtenOf(source) ?? '';
  const url = URL.parse(written || document.URL, builtIn(Node, source, 'baseURI'));
  const form = formOf(source);
  // A form that does not post replaces its action's query.
  if (url && form && methodOf(source) !== 'post' && /^https?:/.test(url.protocol)) url.search = queryOf(form, source);
  return url?.href ?? written;
}

/** Where the link leads right now. */
export const hrefOf = (link: Element) => resolve(sourceOf(link)).slice(0, TOO_LONG);

/**
 * Other addresses that the click may open. Which link of a clone it hits cannot be told, and browsers disagree on
 * whether a button, a label or a clone keeps its click from a link around it.
 */
function alternativesTo(link: Element, href: string): string[] {
  const isPlain = link === sourceOf(link) && !formOf(link);
  if (isPlain) return [];
  const hrefs = new Set(linksAround(link).flatMap(sourcesOf).map(hrefOf));
  hrefs.delete(href);
  return [...hrefs];
}

/** An image map's area has no box of its own. */
export function shownElement(link: Element): Element {
  const name = link instanceof HTMLAreaElement && link.closest('map')?.name;
  const images = name ? (link.getRootNode() as Document).querySelectorAll('img') : [];
  return [...images].find((image) => image.useMap === `#${name}`) ?? link;
}

export function boxOfLink(link: Element): DOMRect {
  const box = boxOf(shownElement(link));
  if (box.width && box.height) return box;
  // A link can be empty itself, around content that floats or is positioned.
  const content = new Range();
  content.selectNodeContents(link);
  return content.getBoundingClientRect();
}

/** A warning stands at its link. A neutral card keeps off the whole line of text, so that the line can still be read. */
export function boxToAvoid(link: Element, { isWarning }: { isWarning: boolean }): DOMRect {
  const box = boxOfLink(link);
  const block =
    !isWarning &&
    ancestry(link).find((node, index) => index && isElement(node) && !styleOf(node).display.includes('inline'));
  if (!block) return box;
  const content = new Range();
  content.selectNodeContents(block);
  let { left, right } = box;
  for (const piece of content.getClientRects()) {
    if (piece.top < box.bottom - 1 && piece.bottom > box.top + 1)
      [left, right] = [Math.min(left, piece.left), Math.max(right, piece.right)];
  }
  return new DOMRect(left, box.y, right - left, box.height);
}

/** An icon is a link without words that is at most this many pixels wide. */
const WIDEST_ICON = 64;

/**
 * Whether the link is one of the page's own controls: in a menu or a toolbar, an icon, or with a tooltip or a menu of its
 * own. Those cannot be found where they open, since a tooltip may ignore the pointer and a menu may lie in a frame.
 */
export const isControl = (link: Element) =>
  closest(link, 'nav,[role=navigation],[role=toolbar],[role^=menu],[role=tablist]') !== null ||
  [...link.attributes].some(
    ({ name, value }) => value && /^title|describedby|haspopup|expanded|toggle|tip/.test(name),
  ) ||
  (!link.textContent.trim() && boxOfLink(link).width <= WIDEST_ICON);

/** A frame without an address of its own belongs to the origin that it inherits, or to its parent if sandboxed. */
function pageOf(): string | undefined {
  if (!/^(?:about|blob|data):/.test(location.protocol)) return location.href;
  return [origin, ...(location.ancestorOrigins ?? [])].find((each) => each !== 'null');
}

export function describe(link: Element): PageLink {
  const source = sourceOf(link);
  const href = hrefOf(link);
  const alternatives = alternativesTo(link, href);
  return {
    href,
    written: writtenOf(source)?.slice(0, TOO_LONG),
    // A clone shows its original's text.
    ...(link instanceof HTMLFormElement ? {} : visibleText(isClone(link) ? source : link)),
    ...(alternatives.length ? { alternatives: alternatives.slice(0, MOST_ALTERNATIVES) } : {}),
    ...(alternatives.length > MOST_ALTERNATIVES ? { isTextCut: true } : {}),
    page: pageOf(),
    base: builtIn(Node, source, 'baseURI'),
    charset: document.characterSet,
    ...(formOf(source)
      ? { isPost: methodOf(source) === 'post' }
      : { download: attribute(source, 'download') ?? undefined, ping: attribute(source, 'ping') ?? undefined }),
  };
}
