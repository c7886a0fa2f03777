// Shows a card beside an element, in sight and clear of the page's own menus.
import type { PageCard } from '../platform/messages.ts';
import { boxOfLink } from './link.ts';
import { type Box, boxAt, cornerOf, isAtLeast, overlap, type Size, spotsBeside } from './place.ts';
import { createSurface, fitToScreen } from './surface.ts';
import { ancestry, boxOf, elementAt, isElement, styleOf } from './tree.ts';
import { element, fillCard } from './view.ts';

/** How often what is showing is compared with the page. */
export const POLL_MS = 150;

export interface ShownCard {
  card: PageCard;
  remove(): void;
}

interface CardOptions {
  /** Where the link is in the element, if that is a frame. */
  part?: Pick<DOMRect, 'x' | 'y' | 'width' | 'height'>;
  /** The pointer's position, if it is on the link. */
  x?: number | undefined;
  /** For the line at a field, which chooses its own spot and bears Whereto's icon. */
  place?(beside: Box, size: Size, area: Box): Box | undefined;
}

/** How many layers float over the page at eight points on the edge of `spot`. Menus, bubbles and dialogs are such. */
const layersAt = ({ left, top, right, bottom }: Box) =>
  [0, 0.33, 0.67, 1]
    .flatMap((part) => [top, bottom].map((y) => elementAt(left + (right - left) * part, y)))
    .flatMap(ancestry)
    .filter((node) => isElement(node) && /absolute|fixed/.test(styleOf(node).position)).length;

/** The first of the spots that cover the least. */
function flattest(spots: Box[]): Box | undefined {
  let best: Box | undefined;
  let least = Infinity;
  for (const spot of spots) {
    const layers = least && layersAt(spot);
    if (layers < least) [best, least] = [spot, layers];
  }
  return best;
}

/** The card follows `beside` until it is removed, and hides while `beside` is out of sight. */
export function showCard(
  card: PageCard,
  beside: Element | DOMRect,
  { part, x = 0, place }: CardOptions = {},
): ShownCard {
  const view = fillCard(element('div', place ? 'card signed' : 'card'), card);
  view.popover = 'manual';
  const status = element('div', 'unseen');
  if (card.isWarning) view.role = 'alert';
  else status.role = 'status';
  const surface = createSurface(view, status);
  const timer = setInterval(refresh, POLL_MS);
  // A page must not be able to chase a warning off.
  const givesWay = !card.isWarning && !place;
  let spot: Box | undefined;
  let placedIn: string | undefined;

  function remove(): void {
    clearInterval(timer);
    surface.remove();
  }

  function refresh(): void {
    surface.keep();
    const outer = isElement(beside) ? boxOfLink(beside) : beside;
    const area = fitToScreen(view);
    const box = part ? overlap(outer, boxAt(outer.x + part.x, outer.y + part.y, part)) : outer;
    const layout = () => JSON.stringify([box, area, spot && givesWay && layersAt(spot)]);
    if (layout() === placedIn && view.matches(':popover-open')) return;

    view.togglePopover(true);
    const size = boxOf(view);
    const spots = spotsBeside(box, size, area, part ? outer.x + x : x);
    spot = place?.(box, size, area) ?? (givesWay ? flattest(spots) : spots[0]) ?? cornerOf(area, size);
    if (isAtLeast(overlap(box, area), 0.5)) view.style.inset = `${spot.top}px auto auto ${spot.left}px`;
    else view.togglePopover(false);
    placedIn = layout();
  }

  function announce(): void {
    if (!view.isConnected) return;
    const text = view.textContent;
    // Behind a page's modal dialog the card is inert, and what is inert is not announced.
    if (document.querySelector('dialog:modal')) (document as { ariaNotify?(text: string): void }).ariaNotify?.(text);
    else if (!card.isWarning) status.append(text);
  }

  refresh();
  // An alert is announced as it appears, but a status only if it changes once screen readers know of it.
  setTimeout(announce, POLL_MS);
  return { card, remove };
}
