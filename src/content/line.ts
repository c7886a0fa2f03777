// Shows the line that names the site at a field for a secret, clear of the form and of the words around it.
import type { PageCard } from '../platform/messages.ts';
import { type ShownCard, showCard } from './card.ts';
import { type Box, isAtLeast, overlap, spotClearOf } from './place.ts';
import { ancestry, boxOf, childrenOf, isElement } from './tree.ts';

/** Keeps the cost on a huge page small. The nodes nearest the field are measured first. */
const MOST_NODES = 600;
/** A `<form>` can be missing, or hold the whole page. So the form is what is at most this many pixels wider than the field. */
const FORM_MARGIN = 320;

/** Where the page has text or a control inside `area`. */
function contentAround(ancestors: Node[], area: Box): Box[] {
  const boxes: Box[] = [];
  const seen = new Set<Node>();
  const range = new Range();
  function measure(node: Node): void {
    if (seen.has(node) || seen.size > MOST_NODES) return;
    seen.add(node);
    if (/^(#text|input|button|select|textarea|iframe)$/i.test(node.nodeName)) {
      range.selectNode(node);
      boxes.push(overlap(range.getBoundingClientRect(), area));
    } else childrenOf(node).forEach(measure);
  }
  ancestors.forEach(measure);
  return boxes.filter((box) => isAtLeast(box, 1));
}

/** `beside` is the field, or the frame that holds it. */
export const showLine = (card: PageCard, beside: Element): ShownCard =>
  showCard(card, beside, {
    place(field, size, area) {
      const ancestors = ancestry(beside).filter(isElement);
      const widest = field.right - field.left + FORM_MARGIN;
      const form = ancestors.map(boxOf).findLast(({ width, height }) => height && width < widest) ?? field;
      return spotClearOf(field, overlap(form, area), contentAround(ancestors, area), size, area);
    },
  });
