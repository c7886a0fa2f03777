import { attribute, builtIn, childrenOf } from './tree.ts';

const LONGEST_TEXT = 1000;
const MOST_NODES = 2000;
/** Text smaller than this many pixels cannot be read. */
const SMALLEST = 4;
/** Text this far outside its link has been pushed out of sight. */
const FARTHEST = 300;

type Box = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;

export const boxOf = (node: Element) => Element.prototype.getBoundingClientRect.call(node);

const overlap = (a: Box, b: Box): Box => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

const isBlank = (colour: string) => /^rgba.*, 0(?:\.0\d*)?\)$|\/ 0(?:\.0\d*)?\)$/.test(colour);

const isHidden = (style: CSSStyleDeclaration) =>
  style.display === 'none' ||
  +style.opacity < 0.1 ||
  /^rect\([01]px, [01]px|^inset\((?:50|100)%/.test(style.clip.replace('auto', '') + style.clipPath);

function isLegible(style: CSSStyleDeclaration, paper: string): boolean {
  const isInked = style.backgroundClip.includes('text') || !(isBlank(style.color) || style.color === paper);
  return isInked && style.visibility === 'visible' && Number.parseFloat(style.fontSize) >= SMALLEST;
}

/** The text that a style sheet puts before or after an element. Icon fonts' private characters are not text. */
function generated(node: Element, where: string, paper: string): string {
  const style = getComputedStyle(node, where);
  const text = /^"([^"]*)"$/.exec(style.content)?.[1];
  return text && !isHidden(style) && isLegible(style, paper) ? text.replace(/\p{Co}/gu, '') : '';
}

/** What a user can read on a link: not what is hidden in it, and its pictures' descriptions if there is nothing else. */
export function visibleText(link: Element): string {
  if (link instanceof HTMLInputElement) return link.alt || link.value;
  const range = new Range();
  let text = '';
  let description = attribute(link, 'alt') ?? '';
  let budget = MOST_NODES;

  function read(node: Element, clip: Box, paperBehind: string): void {
    const style = getComputedStyle(node);
    if (isHidden(style)) return;
    const colour = isBlank(style.backgroundColor) ? paperBehind : style.backgroundColor;
    const paper = style.backgroundImage === 'none' ? colour : '';
    const window = style.overflow === 'visible' || style.display === 'inline' ? clip : overlap(clip, boxOf(node));
    const isInFlow = /^inline|contents/.test(style.display) || style.position === 'absolute';
    const gap = builtIn(Element, node, 'localName') === 'br' || !isInFlow ? ' ' : '';
    if (node instanceof HTMLImageElement && node.width >= SMALLEST) description += ` ${node.alt}`;
    text += gap + generated(node, '::before', paper);
    for (const child of childrenOf(node)) {
      if (--budget < 0 || text.length > LONGEST_TEXT) return;
      if (child instanceof Element) read(child, window, paper);
      if (!(child instanceof Text) || !isLegible(style, paper)) continue;
      range.selectNode(child);
      const { left, top, right, bottom } = overlap(window, range.getBoundingClientRect());
      const isReversed = style.direction === 'rtl' && style.unicodeBidi.includes('override');
      const data = child.data.replace(/\s+/g, ' ').slice(0, LONGEST_TEXT);
      if (right - left > 1 && bottom - top > 1) text += isReversed ? [...data].reverse().join('') : data;
    }
    text += generated(node, '::after', paper) + gap;
  }

  const { left, top, right, bottom } = boxOf(link);
  read(link, { left: left - FARTHEST, top: top - FARTHEST, right: right + FARTHEST, bottom: bottom + FARTHEST }, '');
  return (text.trim() || description).replace(/\s+/g, ' ').trim().slice(0, LONGEST_TEXT);
}
