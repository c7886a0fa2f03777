// The state machine of the card. A dwell lasts while the user points at one link, has tabbed to it, or has held a
// finger on it. Each transition takes the dwell, or undefined for none, and gives the next. They are pure:
// pointing.ts owns the state and the page.
import type { Answer, PageCard } from '../platform/messages.ts';

export interface Dwell {
  readonly link: Element;
  readonly by: 'pointer' | 'keyboard' | 'touch';
  /** A finger's dwell starts only once its press has become a long one. */
  readonly startedAt: number;
  /** While the link is pressed, a change of address is a swap for the guard to judge, and not news for the card. */
  readonly isPressed: boolean;
  /** Which cards may no longer show. A neutral card gives way sooner than a warning. */
  readonly dismissed: 'none' | 'neutral' | 'all';
}

export type State = Dwell | undefined;

/** How long a page may take to scroll the focus into view. */
export const FOCUS_SCROLL_MS = 1000;
/** Just short of the press that opens Android's own menu, which takes the finger from the page. */
export const LONG_PRESS_MS = 300;

const begin = (link: Element, by: Dwell['by'], now: number): Dwell => ({
  link,
  by,
  startedAt: now,
  isPressed: false,
  dismissed: 'none',
});

export const isSameDwell = (a: State, b: State) => a?.link === b?.link && a?.startedAt === b?.startedAt;

/** A nudge of the mouse does not take the card from a keyboard user, and a long press leaves its card to be read. */
export function pointerLeft(dwell: State, now: number): State {
  if (dwell?.by === 'touch' && now >= dwell.startedAt) return { ...dwell, isPressed: false };
  return dwell?.by === 'keyboard' ? dwell : undefined;
}

export function pointerMoved(dwell: State, link: Element | undefined, isButtonDown: boolean, now: number): State {
  if (!link) return pointerLeft(dwell, now);
  if (link !== dwell?.link) return begin(link, 'pointer', now);
  // Pointing at a link that was tabbed to and dismissed is asking for its card again.
  if (dwell.by === 'keyboard' && dwell.dismissed === 'all') return begin(link, 'pointer', now);
  return { ...dwell, by: 'pointer', isPressed: dwell.isPressed && isButtonDown };
}

/** The page has moved `link`, or nothing, under a still pointer. That is no reason to disturb a keyboard user. */
export function movedUnderPointer(dwell: State, link: Element | undefined, tabbedAt: number, now: number): State {
  const isKeyboardInUse = now - tabbedAt < FOCUS_SCROLL_MS || (dwell?.by === 'keyboard' && dwell.dismissed !== 'all');
  if (isKeyboardInUse || link === dwell?.link) return dwell;
  return link && begin(link, 'pointer', now);
}

/** Only for focus that the user moved. Focus that the page sets begins no dwell. */
export const tabbedTo = (link: Element, now: number): State => begin(link, 'keyboard', now);

export const focusLeft = (dwell: State): State => (dwell?.by === 'keyboard' ? undefined : dwell);

/** After a click the neutral card goes, since it could cover whatever the click opens. */
export function gaveWay(dwell: State): State {
  return dwell?.dismissed === 'none' ? { ...dwell, dismissed: 'neutral' } : dwell;
}

/** A mouse button, a finger or Enter went down, on `link` or elsewhere. */
export function pressed(dwell: State, link: Element | undefined, by: Dwell['by'], now: number): State {
  if (!link) return undefined;
  if (by === 'touch') {
    // The next touch of a link whose card is showing opens it, however slow it is.
    const isAgain = dwell?.link === link && dwell.by === by && dwell.dismissed === 'none';
    return { ...begin(link, by, now + LONG_PRESS_MS), isPressed: true, dismissed: isAgain ? 'all' : 'none' };
  }
  return gaveWay({ ...(dwell?.link === link ? dwell : begin(link, by, now)), isPressed: true });
}

/** The user typed, or a confirmation has opened. */
export const dismissed = (dwell: State): State => dwell && { ...dwell, dismissed: 'all' };

/** The link has scrolled. The card follows only while the page brings the focus into view. */
export function scrolled(dwell: State, now: number): State {
  if (dwell?.by !== 'keyboard') return undefined;
  return now - dwell.startedAt < FOCUS_SCROLL_MS ? dwell : dismissed(dwell);
}

export function cardToShow(dwell: State, answer: Answer | null | undefined, now: number): PageCard | undefined {
  if (!dwell || !answer?.card || now - dwell.startedAt < answer.delay) return undefined;
  const isDismissed = dwell.dismissed === 'all' || (dwell.dismissed === 'neutral' && !answer.card.isWarning);
  return isDismissed ? undefined : answer.card;
}
