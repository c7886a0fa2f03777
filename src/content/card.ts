// Shows a card beside an element, and keeps it in sight.
import type { PageCard } from '../platform/messages.ts';
import { boxOfLink, boxToAvoid } from './link.ts';
import { type Box, boxAt, cornerOf, isAtLeast, overlap, roomBeside, type Size, spotBeside } from './place.ts';
import { createSurface, fitToScreen } from './surface.ts';
import { boxOf, isElement } from './tree.ts';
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

/** The host of the card that a long press brought, which takes a tap so that no link beneath it does. */
let tappable: EventTarget | undefined;

export const isOnCard = (event: Event) => event.target === tappable;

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
  let placedIn: string | undefined;
  /** What the pages around this frame leave in sight of it. */
  let inSight: Box | undefined;
  const sightWatch = new IntersectionObserver(([entry]) => {
    inSight = entry?.intersectionRect;
    refresh();
  });
  if (window !== top) sightWatch.observe(status);
  if (card.isTappable) {
    tappable = surface.host;
    view.style.pointerEvents = 'auto';
  }

  function remove(): void {
    clearInterval(timer);
    sightWatch.disconnect();
    surface.remove();
  }

  function refresh(): void {
    surface.keep();
    const outer = isElement(beside) ? (part || place ? boxOfLink(beside) : boxToAvoid(beside, card)) : beside;
    const screen = fitToScreen(view);
    const area = overlap(screen, inSight ?? screen);
    const box = part ? overlap(outer, boxAt(outer.x + part.x, outer.y + part.y, part)) : outer;
    const room = roomBeside(box, area);
    if (room && !place) view.style.maxHeight = `${room / +view.style.scale}px`;
    const layout = JSON.stringify([box, area]);
    if (layout === placedIn && view.matches(':popover-open')) return;

    view.togglePopover(true);
    const size = boxOf(view);
    const spot =
      place?.(box, size, area) ??
      spotBeside(box, size, area, card.isWarning, part ? outer.x + x : x) ??
      cornerOf(area, size);
    // The card shows for as long as any part of the link, even half a pixel, is in sight.
    if (isAtLeast(overlap(box, area), 0.5)) view.style.inset = `${spot.top}px auto auto ${spot.left}px`;
    else view.togglePopover(false);
    placedIn = layout;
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
