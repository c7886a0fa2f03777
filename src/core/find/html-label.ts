import {
  type Appearance,
  appearanceOf,
  isLegible,
  isRemoved,
  isReversed,
  type StyleSheet,
  styleOf,
} from './html-style.ts';
import { attributeOf, childrenOf, type HtmlElement } from './html-tree.ts';

export const BLOCK =
  /^(?:p|div|br|hr|li|ul|ol|dt|dd|table|tr|td|th|h[1-6]|blockquote|pre|body|section|article|button|center|form|option|textarea|header|footer|nav|aside|main|caption|figcaption|address|summary)$/;
export const NOT_RENDERED = /^(?:script|style|title|iframe|noembed|noframes)$/;

export const isLink = (element: HtmlElement) =>
  element.tagName === 'a' || (/^v:|:a$/.test(element.tagName) && attributeOf(element, 'href') !== undefined);

export interface Label {
  text: string;
  /** Whether the text only describes a picture. */
  isAlt: boolean;
}

/** What a reader sees of a link or button: its words without the hidden ones, or else what its pictures stand for. */
export function labelOf(link: HtmlElement, appearance: Appearance, sheet: StyleSheet): Label {
  let allWords = '';
  let descriptions = attributeOf(link, 'alt') ?? '';

  function visibleWords(element: HtmlElement, inherited: Appearance, isHidden: boolean): string {
    let words = '';
    for (const node of childrenOf(element)) {
      if ('value' in node) {
        allWords += node.value;
        if (!isHidden && isLegible(inherited)) words += node.value;
      }
      // A link inside a link, or a button inside a button, has a label of its own.
      if (!('tagName' in node) || NOT_RENDERED.test(node.tagName) || isLink(node) || node.tagName === link.tagName)
        continue;
      const style = styleOf(node, sheet);
      const isNodeHidden = isHidden || isRemoved(style);
      if (node.tagName === 'img' && !isNodeHidden) descriptions += ` ${attributeOf(node, 'alt') ?? ''}`;
      const inner = visibleWords(node, appearanceOf(style, inherited), isNodeHidden);
      const gap = BLOCK.test(node.tagName) && !isNodeHidden ? ' ' : '';
      words += gap + (isReversed(style) ? [...inner].reverse().join('') : inner) + gap;
    }
    return words;
  }

  const words = link.tagName === 'input' ? (attributeOf(link, 'value') ?? '') : visibleWords(link, appearance, false);
  const shown = isReversed(styleOf(link, sheet)) ? [...words].reverse().join('') : words;
  if (shown.trim()) return { text: shown, isAlt: false };
  if (descriptions.trim()) return { text: descriptions, isAlt: true };
  // If nothing at all seems to show, a style that is not understood here probably shows it.
  return { text: allWords, isAlt: false };
}
