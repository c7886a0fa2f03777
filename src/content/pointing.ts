// Follows the one link that the user is pointing at or has focused, and shows its card.
import { ask } from '../platform/send.ts';
import { hideCard, keepCard, showCard } from './card.ts';
import { type Inquiry, inquire } from './inquiry.ts';
import { describe, hrefOf, type LinkElement } from './link.ts';
import type { Anchor } from './place.ts';
import { boxOf } from './visible-text.ts';

/** Longer than crossing a link takes, shorter than a deliberate look. */
const REST = 400;
/** How often a link under the pointer is looked at again, since no observer watches it. */
export const POLL = 150;

export interface Visit {
  element: LinkElement;
  inquiry: Inquiry;
  /** Undefined when the keyboard brought the user here. */
  pointer: PointerEvent | undefined;
  /** Where the link stood when the visit began. */
  position: string;
  /** While it is pressed, a change of address is a swap for the guard to judge, and not news for the card. */
  isPressed?: boolean;
  /** False where the page, and not the user, moved the focus here. */
  isChosen: boolean;
  isDismissed?: boolean;
  isRemembered?: boolean;
}

export let visit: Visit | undefined;
let timers: number[] = [];

/** An image map's area has no box of its own. */
function shownElement(link: LinkElement): Element {
  const name = link instanceof HTMLAreaElement && link.closest('map')?.name;
  const images = name ? (link.getRootNode() as Document).querySelectorAll('img') : [];
  return [...images].find((image) => image.useMap === `#${name}`) ?? link;
}

function positionOf(link: LinkElement): string {
  const { x, y } = boxOf(shownElement(link));
  return `${[x, y, scrollX, scrollY]}`;
}

const anchorOf = ({ element, pointer }: Visit): Anchor => ({
  box: boxOf(shownElement(element)),
  x: pointer?.clientX,
  roomBelow: pointer && window !== top ? screenY + outerHeight - pointer.screenY : undefined,
});

export function leave(): void {
  if (!visit) return;
  visit = undefined;
  timers.forEach(clearTimeout);
  timers = [];
  hideCard();
}

export function dismiss(): void {
  if (!visit) return;
  visit.isDismissed = true;
  hideCard();
}

export function remember(): void {
  if (!visit?.isChosen || visit.isRemembered) return;
  visit.isRemembered = true;
  ask('rest', visit.inquiry.link);
}

function check({ element, inquiry, pointer, isPressed, position }: Visit): void {
  if (!element.isConnected || !shownElement(element).getClientRects().length) leave();
  else if (isPressed) return;
  // The focus scrolls its link into view, so there the card follows.
  else if (hrefOf(element) !== inquiry.link.href || (!pointer && positionOf(element) !== position)) restart();
  else keepCard();
}

export function begin(element: LinkElement, pointer?: PointerEvent): Visit {
  leave();
  const started = performance.now();
  const inquiry = inquire({ link: describe(element) });
  const current: Visit = { element, inquiry, pointer, position: positionOf(element), isChosen: true };
  visit = current;
  timers = [window.setTimeout(remember, REST), window.setInterval(check, POLL, current)];
  inquiry.arrival.then(() => {
    const { card, delay = 0 } = inquiry.answer ?? {};
    if (!card || visit !== current) return;
    const show = () => current.isDismissed || !element.isConnected || showCard(card, anchorOf(current), inquiry.link);
    if (delay) timers.push(window.setTimeout(show, started + delay - performance.now()));
    else show();
  });
  return current;
}

/** Asks again about the same link, because it or the settings have changed. */
export function restart(): void {
  if (!visit) return;
  const { element, pointer, isDismissed, isChosen } = visit;
  Object.assign(begin(element, pointer), { isDismissed, isChosen });
}

export function pointAt(element: LinkElement | undefined, pointer: PointerEvent): void {
  if (!element) {
    // A nudge of the mouse does not take the card from a keyboard user.
    if (visit?.pointer) leave();
  } else if (visit?.element === element) {
    visit.pointer = pointer;
    visit.isChosen = true;
    visit.isPressed &&= pointer.buttons > 0;
  } else begin(element, pointer);
}

/** A ticker that scrolls elsewhere in the page does not count. */
export function scrolled(): void {
  if (!visit || positionOf(visit.element) === visit.position) return;
  if (visit.pointer) leave();
  else hideCard();
}
