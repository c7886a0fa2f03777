// Tells the worker that the tab has reached a site, and warns beside a field for a secret if that site is doubtful.

import { hasWebPages } from '../platform/application.ts';
import type { PageLink } from '../platform/messages.ts';
import { ask } from '../platform/send.ts';
import type { Arrival } from '../rules/arrival.ts';
import { type ShownCard, showCard } from './card.ts';
import { targetOf } from './tree.ts';

/** Matched against a field's type, `autocomplete`, name and id. */
const SECRET_FIELD = /passw|one.?time|(?<![a-z])otp|c(?:c|ard).?(?:num|no\b|csc)|cv[cv]/i;

/** Whether the worker is putting its warning in this page's place. */
let isStopped = false;
/** The field for a secret that has the focus. */
let focused: { card?: ShownCard } | undefined;

async function report(by: Arrival['by'], startedAt = Date.now()): Promise<void> {
  isStopped = (await ask('arrive', { by, startedAt, isNewTab: history.length < 2 })) === true;
}

function reportLoad(): void {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const by = entry?.type === 'back_forward' ? 'history' : entry?.type === 'reload' ? 'reload' : 'navigation';
  // The tab's previous page is known only if it had this origin. A referrer would not do: it can be a frame's.
  const isFromSameOrigin = window.navigation?.activation?.from;
  if (by !== 'navigation' || !isFromSameOrigin || document.URL !== location.href) {
    report(by, Date.now() - performance.now());
  }
}

export function watchArrivals(): void {
  if (window !== top || !hasWebPages || !location.protocol.startsWith('http')) return;
  if ((document as { prerendering?: boolean }).prerendering) {
    addEventListener('prerenderingchange', ({ isTrusted }) => isTrusted && report('navigation'), true);
  } else reportLoad();
  addEventListener('pageshow', ({ isTrusted, persisted }) => isTrusted && persisted && report('history'), true);
}

/** A page can delay the warning by starting navigations of its own, so until then it gets no key and no click. */
export function blockWhileStopped(event: Event): boolean {
  if (!isStopped || !/^(?:keydown|pointerdown|click|submit)$/.test(event.type)) return false;
  event.preventDefault();
  event.stopImmediatePropagation();
  report('reload');
  return true;
}

/** Lets the worker compare where the link ends with what it said. */
export function reportClick(link: PageLink, isConfirmed: boolean): void {
  if (hasWebPages) ask('follow', { link, isConfirmed, clickedAt: Date.now() });
}

export function leaveSecretField(): void {
  if (focused && window !== top) ask('cardInTopFrame', null);
  focused?.card?.remove();
  focused = undefined;
}

export async function enterSecretField(event: Event): Promise<void> {
  const field = targetOf(event);
  if (!(field instanceof HTMLInputElement)) return;
  if (!SECRET_FIELD.test(`${field.type} ${field.getAttribute('autocomplete')} ${field.name} ${field.id}`)) return;
  leaveSecretField();
  const current: typeof focused = {};
  focused = current;
  const card = await ask('secretField', null);
  if (card && focused === current) current.card = showCard(card, field);
}
