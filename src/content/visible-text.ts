// What a user can read on a link: not what is hidden in it, and its pictures' descriptions if there is nothing else.
import type { PageLink } from '../platform/messages.ts';
import { type Box, isAtLeast, overlap } from './place.ts';
import { ancestry, boxOf, childrenOf, isElement, styleOf } from './tree.ts';

const LONGEST_TEXT = 1000;
/**
 * Reading an element's style is slow, so at most this many are read. Empty elements count only up to half of that, so
 * that a link padded with them still has its real text read.
 */
const MOST_STYLED = 4000;
const MOST_NODES = 50_000;
/** Text with this many letters and digits is prose, and names no site however it goes on. */
const SHORTEST_PROSE = 200;
/** Text smaller than this many pixels cannot be read. */
const SMALLEST_LEGIBLE = 4;
/** Text this far outside its link has been pushed out of sight. */
const FARTHEST_IN_SIGHT = 300;
/** Text that is clipped to fewer pixels than this is hidden, as text for screen readers is. */
const SMALLEST_VISIBLE_PART = 1.5;
/** Text that is fainter than this cannot be read. */
const LEAST_OPACITY = 0.1;
/** Two boxes on one line read as one word if they are at most this many pixels apart. */
const NARROWEST_SPACE = 2;

/** Runs of invisible ("default ignorable") characters are padding. Direction controls stay, since they change what is read. */
const PADDING = /(?:(?!\p{Bidi_C})\p{DI}){3,}/gu;

type LinkText = Pick<PageLink, 'text' | 'isAlt' | 'isTextCut'>;

/** What an element takes from those around it. */
interface Backdrop {
  /** Outside this box nothing shows. */
  clip: Box;
  /** The colour behind the text; empty where it is unknown. */
  paper: string;
  /** Whether a background shows through the letters, as in gradient text. */
  isStencil: boolean;
}

const pixels = Number.parseFloat;

/** Whether a computed colour has an alpha below 0.1, in either of its notations. */
const isBlank = (colour: string) => /^rgba.*, 0(?:\.0\d*)?\)$|\/ 0(?:\.0\d*)?\)$/.test(colour);

const isHidden = (style: CSSStyleDeclaration) =>
  style.display === 'none' ||
  +style.opacity < LEAST_OPACITY ||
  /^rect\([01]px, [01]px|^inset\((?:50|100)%/.test(style.clip.replace('auto', '') + style.clipPath);

const isStencil = (style: CSSStyleDeclaration) =>
  style.backgroundClip.includes('text') && (style.backgroundImage !== 'none' || !isBlank(style.backgroundColor));

function isInked(style: CSSStyleDeclaration, { paper, isStencil }: Backdrop): boolean {
  const shows = (colour: string) => !isBlank(colour) && colour !== paper;
  const isOutlined = pixels(style.webkitTextStrokeWidth) > 0 && shows(style.webkitTextStrokeColor);
  // The fill is the text's colour, unless it is set to another.
  return isStencil || isOutlined || shows(style.webkitTextFillColor);
}

/** Flex and grid items can be drawn in another order than they are written in. */
function inDrawnOrder(node: Element, style: CSSStyleDeclaration): Iterable<Node> {
  if (!/flex|grid/.test(style.display)) return childrenOf(node);
  const children = [...childrenOf(node)];
  if (children.length > MOST_STYLED) return children;
  const orderOf = (child: Node) => (isElement(child) ? +styleOf(child).order : 0);
  children.sort((a, b) => orderOf(a) - orderOf(b));
  return style.flexDirection.includes('reverse') ? children.reverse() : children;
}

/** With `isClosed`, the link is read as it would be if the menu that holds it were open. */
function read(link: Element, isClosed: boolean): LinkText {
  const range = new Range();
  let text = '';
  let description = link instanceof HTMLAreaElement ? link.alt : '';
  let [styled, visited] = [0, 0];
  let isCut = false;
  /** The box of the last text, and whether a block has begun or ended since. */
  let last: DOMRect | undefined;
  let isNewBlock = false;

  const isLegible = (style: CSSStyleDeclaration, backdrop: Backdrop) =>
    isInked(style, backdrop) &&
    (isClosed || style.visibility === 'visible') &&
    pixels(style.fontSize) >= SMALLEST_LEGIBLE;

  function append(words: string, box?: DOMRect): void {
    const touches = box && last && box.top < last.bottom && Math.abs(box.left - last.right) <= NARROWEST_SPACE;
    text = `${text}${isNewBlock && !touches ? ' ' : ''}${words}`.replace(/\s+/g, ' ');
    last = box;
    isNewBlock = false;
  }

  /** Icon fonts' private characters are not text. */
  function readGenerated(node: Element, where: string, backdrop: Backdrop): void {
    const style = styleOf(node, where);
    const words = /^"([^"]+)"$/.exec(style.content)?.[1];
    if (words && !isHidden(style) && isLegible(style, backdrop)) append(words.replace(/\p{Co}/gu, ''));
  }

  function readText(node: CharacterData, style: CSSStyleDeclaration, { clip }: Backdrop): void {
    range.selectNode(node);
    const box = range.getBoundingClientRect();
    if (!isClosed && !isAtLeast(overlap(clip, box), SMALLEST_VISIBLE_PART)) return;
    const words = node.data
      .replace(PADDING, '')
      .replace(/\s+/g, ' ')
      .slice(0, LONGEST_TEXT + 1);
    const isReversed = style.direction === 'rtl' && style.unicodeBidi.includes('override');
    append(isReversed ? [...words].reverse().join('') : words, box);
  }

  function readElement(node: Element, outer: Backdrop): void {
    const isEmpty = childrenOf(node).length === 0;
    // The shapes of a drawing hold no text, and an honest logo can have thousands.
    if (isEmpty && node instanceof SVGElement) return;
    if (styled >= (isEmpty ? MOST_STYLED / 2 : MOST_STYLED)) {
      isCut = true;
      return;
    }
    styled++;
    const style = styleOf(node);
    if (isHidden(style) && !(isClosed && node === link)) return;
    const colour = isBlank(style.backgroundColor) ? outer.paper : style.backgroundColor;
    const backdrop = {
      clip: style.overflow === 'visible' || style.display === 'inline' ? outer.clip : overlap(outer.clip, boxOf(node)),
      paper: style.backgroundImage === 'none' ? colour : '',
      isStencil: outer.isStencil || isStencil(style),
    };
    const isInFlow = /^inline|contents/.test(style.display) || style.position === 'absolute';
    const isBlock = !isInFlow || node instanceof HTMLBRElement;
    if (node instanceof HTMLImageElement && (isClosed || node.width >= SMALLEST_LEGIBLE)) description += ` ${node.alt}`;

    isNewBlock ||= isBlock;
    readGenerated(node, '::before', backdrop);
    // Of all inputs only a button is read: the others hold what the user typed.
    if (node instanceof HTMLInputElement) {
      if (node.type === 'image') description += ` ${node.alt}`;
      else if (/button|submit|reset/.test(node.type) && isLegible(style, backdrop)) append(node.value);
    }
    for (const child of inDrawnOrder(node, style)) {
      if (++visited > MOST_NODES || text.length > LONGEST_TEXT) break;
      if (isElement(child)) readElement(child, backdrop);
      else if (child instanceof Text && isLegible(style, backdrop)) readText(child, style, backdrop);
    }
    readGenerated(node, '::after', backdrop);
    isNewBlock ||= isBlock;
  }

  const { left, top, right, bottom } = boxOf(link);
  readElement(link, {
    clip: {
      left: left - FARTHEST_IN_SIGHT,
      top: top - FARTHEST_IN_SIGHT,
      right: right + FARTHEST_IN_SIGHT,
      bottom: bottom + FARTHEST_IN_SIGHT,
    },
    paper: '',
    isStencil: ancestry(link).some((node) => isElement(node) && isStencil(styleOf(node))),
  });
  isCut ||= visited > MOST_NODES || text.length > LONGEST_TEXT;
  return {
    text: (text.trim() || description).replace(/\s+/g, ' ').trim().slice(0, LONGEST_TEXT),
    isAlt: !text.trim() && Boolean(description.trim()),
    isTextCut: isCut && text.replace(/[^\p{L}\p{N}]|\p{DI}/gu, '').length < SHORTEST_PROSE,
  };
}

export function visibleText(link: Element): LinkText {
  const seen = read(link, false);
  // A link in a closed menu shows no text, and nor does the original that an SVG `<use>` clones.
  const isClosed = !seen.text && (link instanceof SVGElement || !link.checkVisibility({ visibilityProperty: true }));
  return isClosed ? read(link, true) : seen;
}
