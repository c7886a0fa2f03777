// Reads many links at once, when the user asks for that.
import type { Revealed, ScanBatch, Selection } from '../platform/messages.ts';
import { shadowRootOf } from '../platform/send.ts';
import { describe, isLink, shownElement } from './link.ts';
import { ancestry } from './tree.ts';

/** Short enough that the page does not miss a frame. */
const BATCH_MS = 12;
const MOST_SELECTED_LINKS = 500;
const LONGEST_SELECTION = 200_000;

const HIGHLIGHT_MS = 3000;

/** Tells this frame's links from those of the tab's other frames. */
const frame = Math.random();
let scanned: WeakRef<Element>[] = [];

function linksIn(root: ParentNode, links: Element[] = []): Element[] {
  for (const node of root.querySelectorAll('*')) {
    if (isLink(node)) links.push(node);
    const shadow = shadowRootOf(node);
    if (shadow) linksIn(shadow, links);
  }
  return links;
}

export function startScan(): () => ScanBatch {
  const elements = linksIn(document);
  scanned = elements.map((element) => new WeakRef(element));
  let done = 0;
  return () => {
    const batch: ScanBatch = { frame, total: elements.length, start: done, links: [] };
    const deadline = performance.now() + BATCH_MS;
    for (let element = elements[done]; element && performance.now() < deadline; element = elements[++done]) {
      batch.links.push(describe(element));
    }
    return batch;
  };
}

export function reveal(wanted: { frame: number; index: number }): Revealed | undefined {
  if (wanted.frame !== frame) return undefined;
  const link = scanned[wanted.index]?.deref();
  if (!link?.isConnected) return 'gone';
  const shown = shownElement(link);
  shown.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
  // Pages hide a closed menu in many ways. What they share is that the pointer cannot reach its links.
  const isReachable = [...shown.getClientRects()].some(({ x, y, width, height }) =>
    (link.getRootNode() as Document)
      .elementsFromPoint(x + width / 2, y + height / 2)
      .some((hit) => shown.contains(hit) || hit === link),
  );
  if (!isReachable || !shown.checkVisibility({ opacityProperty: true })) return 'hidden';
  // An animation leaves nothing behind in the page.
  const ring = { outline: '3px solid #6d5ffc', outlineOffset: '2px' };
  shown.animate([ring, ring], HIGHLIGHT_MS);
  return 'shown';
}

export function readSelection(): Selection {
  const selection = getSelection();
  const ranges = Array.from({ length: selection?.rangeCount ?? 0 }, (_, index) => selection?.getRangeAt(index));
  const isSelected = (link: Node) =>
    ancestry(link)
      .filter((node, index) => !index || shadowRootOf(node))
      .some((node) =>
        ranges.some((range) => range?.intersectsNode(node) && (node === link || selection?.containsNode(node))),
      );
  const elements = linksIn(document).filter(isSelected).slice(0, MOST_SELECTED_LINKS);
  let text = `${selection}`.slice(0, LONGEST_SELECTION);
  // Labels are taken out of the text, or a label that looks like an address would be listed as one more link.
  for (const { textContent } of elements) text = text.replace(textContent?.trim() || ' ', ' ');
  return { links: elements.map(describe), text };
}
