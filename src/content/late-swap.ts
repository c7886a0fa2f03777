// Catches a page that changes a link's address in its own click handler, after the guard has judged the link.
import { hrefOf } from './link.ts';
import type { Click } from './replay.ts';
import { ancestry } from './tree.ts';

/** Firefox announces a link's navigation a little after the click. */
const NAVIGATION_WAIT_MS = 200;

/** One at a time: a button's click is followed by its form's submission, and one swap must be reported once. */
let watching: AbortController | undefined;

export const stopWatching = () => watching?.abort();

/**
 * Lets `event` run its course, and cancels it at the last moment if the page's own handlers have changed the link in a
 * way that `matters`. Listeners added now come after the page's, on every node where it could stop the event.
 */
export function watchForSwap(
  { event, target, link }: Click,
  matters: (href: string) => boolean,
  onSwap: () => void,
): void {
  stopWatching();
  const listening = new AbortController();
  watching = listening;
  const { signal } = listening;

  function cancel(cancelled: Event): void {
    cancelled.preventDefault();
    listening.abort();
    onSwap();
  }

  function look(seen: Event): void {
    // A submission does not leave its shadow root, so the last node is not always the window.
    const isAtEnd = seen.currentTarget === seen.composedPath().at(-1) && seen.eventPhase === Event.BUBBLING_PHASE;
    const isLast = seen.cancelBubble || isAtEnd;
    if (seen === event && isLast && !seen.defaultPrevented && matters(hrefOf(link))) cancel(seen);
  }

  for (const node of [...ancestry(target), window]) {
    for (const capture of [true, false])
      EventTarget.prototype.addEventListener.call(node, event.type, look, { capture, signal });
  }
  // After stopImmediatePropagation no listener runs, but a navigation in this tab can still be cancelled.
  (window as { navigation?: EventTarget }).navigation?.addEventListener(
    'navigate',
    (navigation) => {
      const { url } = (navigation as Event & { destination: { url: string } }).destination;
      if (navigation.cancelable && !event.defaultPrevented && url === hrefOf(link) && matters(url)) cancel(navigation);
    },
    { signal },
  );
  setTimeout(() => listening.abort(), NAVIGATION_WAIT_MS);
}
