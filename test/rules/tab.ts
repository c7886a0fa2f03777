import { decideArrival, NO_PAGES, tabWarning } from '../../src/rules/arrival.ts';
import { pendingClick } from '../../src/rules/way.ts';
import { DEFAULTS } from '../../src/settings/model.ts';

export const MAIL = 'https://mail.example.org/';
export const NOW = 100_000;

export function click(link, more = {}) {
  const followed = { link: { page: MAIL, ...link }, clickedAt: NOW, isConfirmed: false, ...more };
  return pendingClick(followed, { tabId: 1, tabUrl: MAIL }, DEFAULTS);
}

/** What comes of a tab reaching `href`. */
export function arrive(href, { clicks = [], before = NO_PAGES, opener, settings, isForwarded, ...more } = {}) {
  const applied = { ...DEFAULTS, ...settings };
  const arrival = { by: 'navigation', startedAt: NOW + 20, entries: 2, referrer: '', ...more };
  const departure = isForwarded ? { at: NOW, isForward: true, isPost: false } : null;
  const outcome = decideArrival({ arrival, href, clicks, before: { ...before, departure }, opener, now: NOW }, applied);
  const report = tabWarning(outcome.pages, href, applied)?.report;
  return { ...outcome, report, verdict: report?.verdict ?? 'clear', isStopped: outcome.stop !== null };
}
