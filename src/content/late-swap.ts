import { hrefOf } from './link.ts';
import type { Click } from './replay.ts';
import { ancestry } from './tree.ts';

/** Firefox announces a link's navigation a little after the click. */
const NAVIGATION_WAIT = 200;

/**
 * Lets `event` run its course, and cancels it at the last moment if the page's own handlers have changed the link in a
 * way that `matters`. Listeners added now come after the page's, on every node where it could stop the event.
 */
export function watchForSwap(
  event: MouseEvent,
  { target, element }: Click,
  matters: (href: string) => boolean,
  onSwap: () => void,
): void {
  const listening = new AbortController();
  const { signal } = listening;

  function cancel(cancelled: Event): void {
    cancelled.preventDefault();
    listening.abort();
    onSwap();
  }

  function look(seen: Event): void {
    const isLast = seen.cancelBubble || (seen.currentTarget === window && seen.eventPhase === Event.BUBBLING_PHASE);
    if (seen === event && isLast && !seen.defaultPrevented && matters(hrefOf(element))) cancel(seen);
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
      if (navigation.cancelable && !event.defaultPrevented && url === hrefOf(element) && matters(url))
        cancel(navigation);
    },
    { signal },
  );
  setTimeout(() => listening.abort(), NAVIGATION_WAIT);
}
