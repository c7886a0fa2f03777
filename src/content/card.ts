import type { PageCard, PageLink } from '../platform/messages.ts';
import { ask } from '../platform/send.ts';
import { type Anchor, place } from './place.ts';
import { createSurface, type Surface } from './surface.ts';
import { element, fillCard } from './view.ts';

let surface: Surface | undefined;
let isInTopFrame = false;

export function hideCard(): void {
  surface?.remove();
  surface = undefined;
  if (isInTopFrame) ask('cardInTopFrame', null);
  isInTopFrame = false;
}

export const keepCard = () => surface?.keep();

/** With `link` given, a card that does not fit this frame goes to the top frame instead. */
export function showCard(card: PageCard, anchor: Anchor, link?: PageLink): void {
  hideCard();
  const view = fillCard(element('div', 'card'), card);
  const { isWarning } = card;
  view.popover = 'manual';
  view.role = isWarning ? 'alert' : 'status';
  let fits = false;
  surface = createSurface(view, () => {
    view.showPopover();
    fits = place(view, anchor);
  });
  // Behind a page's modal dialog the card is inert, and an inert alert is not announced.
  if (isWarning && document.querySelector('dialog:modal')) {
    (document as { ariaNotify?(text: string): void }).ariaNotify?.(view.innerText);
  }
  if (fits || !link || window === top) return;
  hideCard();
  isInTopFrame = true;
  ask('cardInTopFrame', link);
}
