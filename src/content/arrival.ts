// Tells the worker how the tab comes and goes.
import type { Arrival } from '../journey/way.ts';
import { hasWebPages } from '../platform/application.ts';
import type { PageLink } from '../platform/messages.ts';
import { ask } from '../platform/send.ts';
import { isPassword } from './fields.ts';
import { lookAhead, replaceLine, setTabHeld, takeFormEvent } from './form-watch.ts';
import { INPUT_EVENTS, isHolding, obey } from './input-hold.ts';
import { readSigns } from './signs.ts';
import { focusedElement } from './tree.ts';

export const PAGE_EVENTS = hasWebPages ? INPUT_EVENTS.concat('focusin', 'focusout', 'dragenter') : [];

/** Whether the user has pressed a key or a button here. A page that leaves before that is a forwarder. */
let hasActed = false;

const report = (by: Arrival['by'], startedAt = Date.now()) =>
  ask('arrive', { by, startedAt, entries: history.length, referrer: document.referrer }).then(obey);

/** An `about:blank` page does not report: every new window starts as one. Its forms are still judged. */
const reports = () => hasWebPages && window === top && /^(?:http|blob)/.test(location.protocol);

export function watchArrivals(): void {
  if (hasWebPages) addEventListener('DOMContentLoaded', lookAhead, true);
  if (!reports()) return;
  if ((document as { prerendering?: boolean }).prerendering) {
    addEventListener('prerenderingchange', ({ isTrusted }) => isTrusted && report('navigation'), true);
  } else {
    const type = (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming | undefined)?.type;
    report(
      type === 'back_forward' ? 'history' : type === 'reload' ? type : 'navigation',
      Date.now() - performance.now(),
    );
  }
  addEventListener('pageshow', ({ isTrusted, persisted }) => isTrusted && persisted && report('history'), true);
  // Only a navigation that the page starts raises this event, so a typed address is never blamed on the page.
  window.navigation?.addEventListener('navigate', (event) => {
    const { isTrusted, destination, formData } = event;
    // `form.submit()` raises no `submit` event.
    if (formData && isHolding()) return event.preventDefault();
    const isNews = isTrusted && !destination.sameDocument && (formData || !hasActed);
    if (isNews) ask('depart', { at: Date.now(), isForward: !hasActed, isPost: Boolean(formData) });
  });
}

/** Lets the worker compare where the link ends with what it said. */
export function reportClick(link: PageLink, isConfirmed: boolean): void {
  if (hasWebPages) ask('follow', { link, isConfirmed, clickedAt: Date.now() });
}

/** Says whether the event is stopped. */
export function takePageEvent(event: Event): boolean {
  // A form that a script added was not there to be judged when the page loaded.
  if (hasWebPages && event.type === 'pointerover' && isPassword(event.target)) lookAhead();
  if (!PAGE_EVENTS.includes(event.type)) return false;
  hasActed ||= event.isTrusted && event.type.endsWith('down');
  return takeFormEvent(event);
}

export const pageHandlers = {
  locate: () => document.URL,
  reportAgain(): true {
    if (reports()) report('reload');
    return true;
  },
  showLine: replaceLine,
  readSigns: () => readSigns(focusedElement() ?? document.documentElement),
  setHeld: setTabHeld,
};
