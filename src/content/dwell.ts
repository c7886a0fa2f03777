// The state machine of the card. A visit lasts while the user points at one link, has tabbed to it, or has held a
// finger on it. Each transition takes the visit, or undefined for none, and gives the next. They are pure:
// pointing.ts owns the state and the page.
import type { Answer, PageCard } from '../platform/messages.ts';

export interface Visit {
  readonly link: Element;
  readonly by: 'pointer' | 'keyboard' | 'touch';
  /** A finger's visit starts only once its press has become a long one. */
  readonly startedAt: number;
  /** While the link is pressed, a change of address is a swap for the guard to judge, and not news for the card. */
  readonly isPressed: boolean;
  /** Which cards may no longer show. A neutral card gives way sooner than a warning. */
  readonly dismissed: 'none' | 'neutral' | 'all';
}

export type State = Visit | undefined;

/** How long a page may take to scroll the focus into view. */
export const FOCUS_SCROLL_MS = 1000;
/** Just short of the press that opens Android's own menu, which takes the finger from the page. */
export const LONG_PRESS_MS = 300;

const begin = (link: Element, by: Visit['by'], now: number): Visit => ({
  link,
  by,
  startedAt: now,
  isPressed: false,
  dismissed: 'none',
});

export const isSameVisit = (a: State, b: State) => a?.link === b?.link && a?.startedAt === b?.startedAt;

/** A nudge of the mouse does not take the card from a keyboard user, and a long press leaves its card to be read. */
export function pointerLeft(visit: State, now: number): State {
  if (visit?.by === 'touch' && now >= visit.startedAt) return { ...visit, isPressed: false };
  return visit?.by === 'keyboard' ? visit : undefined;
}

export function pointerMoved(visit: State, link: Element | undefined, isButtonDown: boolean, now: number): State {
  if (!link) return pointerLeft(visit, now);
  if (link !== visit?.link) return begin(link, 'pointer', now);
  // Pointing at a link that was tabbed to and dismissed is asking for its card again.
  if (visit.by === 'keyboard' && visit.dismissed === 'all') return begin(link, 'pointer', now);
  return { ...visit, by: 'pointer', isPressed: visit.isPressed && isButtonDown };
}

/** The page has moved `link`, or nothing, under a still pointer. That is no reason to disturb a keyboard user. */
export function movedUnderPointer(visit: State, link: Element | undefined, tabbedAt: number, now: number): State {
  const isKeyboardInUse = now - tabbedAt < FOCUS_SCROLL_MS || (visit?.by === 'keyboard' && visit.dismissed !== 'all');
  if (isKeyboardInUse || link === visit?.link) return visit;
  return link && begin(link, 'pointer', now);
}

/** Only for focus that the user moved. Focus that the page sets begins no visit. */
export const tabbedTo = (link: Element, now: number): State => begin(link, 'keyboard', now);

export const focusLeft = (visit: State): State => (visit?.by === 'keyboard' ? undefined : visit);

/** A neutral card would cover whatever the click opens. */
export function gaveWay(visit: State): State {
  return visit?.dismissed === 'none' ? { ...visit, dismissed: 'neutral' } : visit;
}

/** A mouse button, a finger or Enter went down, on `link` or elsewhere. */
export function pressed(visit: State, link: Element | undefined, by: Visit['by'], now: number): State {
  if (!link) return undefined;
  if (by === 'touch') {
    // The next touch of a link whose card is showing opens it, however slow it is.
    const isAgain = visit?.link === link && visit.by === by && visit.dismissed === 'none';
    return { ...begin(link, by, now + LONG_PRESS_MS), isPressed: true, dismissed: isAgain ? 'all' : 'none' };
  }
  return gaveWay({ ...(visit?.link === link ? visit : begin(link, by, now)), isPressed: true });
}

/** The user typed, or a confirmation has opened. */
export const dismissed = (visit: State): State => visit && { ...visit, dismissed: 'all' };

/** The link has scrolled. The card follows only while the page brings the focus into view. */
export function scrolled(visit: State, now: number): State {
  if (visit?.by !== 'keyboard') return undefined;
  return now - visit.startedAt < FOCUS_SCROLL_MS ? visit : dismissed(visit);
}

export function cardToShow(visit: State, answer: Answer | null | undefined, now: number): PageCard | undefined {
  if (!visit || !answer?.card || now - visit.startedAt < answer.delay) return undefined;
  const isDismissed = visit.dismissed === 'all' || (visit.dismissed === 'neutral' && !answer.card.isWarning);
  return isDismissed ? undefined : answer.card;
}
