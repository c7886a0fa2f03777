// Tells the worker how the tab comes and goes, and holds a deceptive page until the warning has taken its place.
import { hasWebPages } from '../platform/application.ts';
import type { PageLink } from '../platform/messages.ts';
import type { PageQuestion } from '../platform/page-messages.ts';
import { ask } from '../platform/send.ts';
import type { Arrival } from '../rules/way.ts';
import { isAsking } from './dialog.ts';
import { askAboutPage, block, releaseField, showForField, takeFieldEvent } from './field.ts';

/** How long the warning page has to show, before its question is asked in this page. */
const WARNING_MS = 1000;
/** The events in which the user does something. */
const ACTIONS = ['keydown', 'pointerdown', 'click', 'submit', 'paste'];
export const PAGE_EVENTS = hasWebPages ? ACTIONS.concat('focusin', 'focusout', 'keyup', 'beforeinput', 'input') : [];

let stop: PageQuestion | null = null;
let hasActed = false;

const askInPage = () => stop && !isAsking() && askAboutPage(stop, release);

function release(): true {
  stop = null;
  return releaseField();
}

async function report(by: Arrival['by'], startedAt = Date.now()): Promise<void> {
  stop = await ask('arrive', { by, startedAt, entries: history.length, referrer: document.referrer });
  if (stop) setTimeout(askInPage, WARNING_MS);
}

/** An `about:blank` page does not report: every new window starts as one. Its fields are still judged. */
const reports = () => hasWebPages && window === top && /^(?:http|blob)/.test(location.protocol);

export function watchArrivals(): void {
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
  // A typed address raises no such event, so it is never taken for the page's doing.
  window.navigation?.addEventListener('navigate', ({ isTrusted, destination, formData }) => {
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
  if (!PAGE_EVENTS.includes(event.type) || !event.isTrusted || isAsking()) return false;
  hasActed ||= event.type.endsWith('down');
  if (!stop) return takeFieldEvent(event);
  if (!ACTIONS.includes(event.type)) return false;
  // Nothing is swallowed in silence.
  block(event);
  askInPage();
  return true;
}

export const pageHandlers = {
  locate: () => document.URL,
  reportAgain(): true {
    if (reports()) report('reload');
    return true;
  },
  showForField,
  releaseField: release,
};
