// Shows a card beside an element, in sight and clear of the page's own menus.
import type { PageCard, PageLink } from '../platform/messages.ts';
import { ask } from '../platform/send.ts';
import { boxOfLink, isLink } from './link.ts';
import { type Box, cornerOf, GAP, isAtLeast, overlap, spotsBeside } from './place.ts';
import { createSurface } from './surface.ts';
import { ancestry, boxOf, elementAt, isElement, styleOf } from './tree.ts';
import { element, fillCard } from './view.ts';

/** How often what is showing is compared with the page. */
export const POLL_MS = 150;
const WIDEST = 480;

export interface ShownCard {
  card: PageCard;
  remove(): void;
}

interface CardOptions {
  /** The pointer's position, if it is on the element. */
  x?: number | undefined;
  /** With this given, a card that does not fit its frame goes to the top frame instead. */
  link?: PageLink;
  /** Called when a neutral card beside an element would cover something that the page has opened. */
  onCovering?(): void;
}

/** A drop-down, a bubble or a dialog, as opposed to a part of a layout that happens to be positioned. */
function isOverlay(node: Element, link: Element): boolean {
  const { position, zIndex } = styleOf(node);
  if (position !== 'absolute') return position === 'fixed';
  // Teasers are often covered by a positioned link.
  return !isLink(node) && (zIndex !== 'auto' || Boolean(link.parentElement?.contains(node)));
}

/** Whether the page has an overlay there, apart from those that hold the link. Eight points are tried. */
function hasOverlay({ left, top, right, bottom }: Box, link: Element): boolean {
  const around = ancestry(link);
  return [0.05, 0.35, 0.65, 0.95]
    .flatMap((part) => [top + GAP, bottom - GAP].map((y) => elementAt(left + (right - left) * part, y)))
    .flatMap(ancestry)
    .some((node) => isElement(node) && !around.includes(node) && isOverlay(node, link));
}

/** The card follows `beside` until it is removed, and hides while `beside` is out of sight. */
export function showCard(
  card: PageCard,
  beside: Element | DOMRect,
  { x, link, onCovering }: CardOptions = {},
): ShownCard {
  const view = fillCard(element('div', 'card'), card);
  view.popover = 'manual';
  view.role = card.isWarning ? 'alert' : 'status';
  const surface = createSurface(view);
  const timer = setInterval(refresh, POLL_MS);
  // Only a neutral card gives way: a page must not be able to chase a warning off.
  const isFree = (spot: Box) => card.isWarning || !onCovering || !hasOverlay(spot, beside as Element);
  let placed: { layout: string; spot: Box } | undefined;
  let isInTopFrame = false;

  function remove(): void {
    clearInterval(timer);
    surface.remove();
    if (isInTopFrame) ask('cardInTopFrame', null);
    isInTopFrame = false;
  }

  function place(box: Box, area: Box, layout: string): void {
    view.style.maxWidth = `${Math.min(WIDEST, area.right - area.left - 2 * GAP)}px`;
    view.togglePopover(true);
    const size = boxOf(view);
    const spots = spotsBeside(box, size, area, x);
    if (link && window !== top && (!spots.length || view.scrollHeight > size.height + 1)) {
      remove();
      isInTopFrame = true;
      ask('cardInTopFrame', link);
      return;
    }
    const spot = spots.length ? spots.find(isFree) : cornerOf(area, size);
    if (!spot) {
      onCovering?.();
      return;
    }
    view.style.left = `${spot.left}px`;
    view.style.top = `${spot.top}px`;
    placed = { layout, spot };
  }

  async function refresh(): Promise<void> {
    surface.keep();
    const area = await surface.visibleArea();
    if (!view.isConnected) return;
    const box = isElement(beside) ? boxOfLink(beside) : beside;
    const layout = JSON.stringify([box, area]);
    if (!isAtLeast(overlap(box, area), 0.5)) view.togglePopover(false);
    else if (layout !== placed?.layout || !view.matches(':popover-open')) place(box, area, layout);
    else if (!isFree(placed.spot)) onCovering?.();
  }

  refresh().then(() => {
    // Behind a page's modal dialog the card is inert, and an inert alert is not announced.
    if (card.isWarning && view.isConnected && document.querySelector('dialog:modal')) {
      (document as { ariaNotify?(text: string): void }).ariaNotify?.(view.innerText);
    }
  });
  return { card, remove };
}
