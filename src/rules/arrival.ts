// What is remembered of a tab's pages, and whether the one that has just arrived may stay.
import type { Report } from '../core/report.ts';
import type { Settings } from '../settings/model.ts';
import { mayGoOn, type OpenPage, pageWarning, siteKey } from './page.ts';
import { type Arrival, beganSoonAfter, type Departure, newWay, type PendingClick, type Way } from './way.ts';

/** A tab's stay on one site. */
export interface Visit {
  /** Its latest page. */
  href: string;
  way: Way;
  /** When the worker heard of that page. */
  at: number;
  /** Whether the page is the answer to a form. */
  isPost: boolean;
  /** Whether Back or Forward led here, or to the page that forwarded here. */
  isRevisit: boolean;
  /** Whether the site has been named beside a field. */
  isNamed?: boolean;
  /** The page, or a frame of it, that a field for a secret was questioned on. */
  questioned?: OpenPage | undefined;
}

export interface TabPages {
  /** The present visit, then the last few that had a promise, for Back and Forward. */
  visits: Visit[];
  departure: Departure | null;
  /** What the warning page is about. The tab may have been sent on before that opens. */
  stopped: Visit | null;
  /** The sites where the user confirmed a link, which are not stopped again. */
  opened: string[];
  /** The sites where the user went on past a page's warning, which are not even questioned again. */
  accepted: string[];
}

export const NO_PAGES: TabPages = { visits: [], departure: null, stopped: null, opened: [], accepted: [] };

const MOST_VISITS = 6;

export const pageOf = ({ href, way }: Visit): OpenPage => ({ href, promise: way.promise });

/** The present visit, unless the tab has left for a page that reported no arrival. */
export const visitAt = ({ visits: [visit] }: TabPages, tabUrl: string | undefined) =>
  visit && siteKey(visit.href) === siteKey(tabUrl) ? visit : undefined;

/** The warning that the badge and the popup give for the tab's page. */
export function tabWarning(pages: TabPages, tabUrl: string | undefined, settings: Settings) {
  const visit = visitAt(pages, tabUrl);
  for (const page of visit ? [visit.questioned, pageOf(visit)] : []) {
    const report = page && pageWarning(page, settings);
    if (report) return { page, report };
  }
  return null;
}

/** Only a page's own address can stop it. Null if it may stay. */
export function reasonToStop(href: string, { opened, accepted }: TabPages, settings: Settings): Report | null {
  const report = pageWarning({ href, promise: null }, settings);
  if (!report || (report.verdict !== 'danger' && !(settings.guard && settings.holdCautions))) return null;
  return [...opened, ...accepted].includes(siteKey(href)) && mayGoOn(report, settings, 'stop') ? null : report;
}

export const accept = (pages: TabPages, keys: string[]): TabPages => ({
  ...pages,
  accepted: [...new Set([...pages.accepted, ...keys])],
});

/** A page that forwards at once may be gone before it can say so, or before the worker has heard of it. */
const isForwarded = (arrival: Arrival, { visits: [last], departure }: TabPages) =>
  arrival.by === 'navigation' &&
  last !== undefined &&
  (arrival.startedAt < last.at || Boolean(departure?.isForward && beganSoonAfter(departure, arrival)));

/** What an arrival is judged by. */
export interface ArrivalFacts {
  arrival: Arrival;
  /** Where the tab really ended. */
  href: string;
  /** Those that can have caused it. */
  clicks: PendingClick[];
  before: TabPages;
  /** For a new tab, the pages of the one that opened it. */
  opener?: TabPages | undefined;
  now: number;
}

function visitFor({ arrival, href, before, opener, now }: ArrivalFacts, click: PendingClick | undefined): Visit {
  const { visits, departure, stopped } = before;
  const [last] = visits;
  const isHere = (visit: Visit | undefined): visit is Visit => siteKey(visit?.href) === siteKey(href);
  const isPost = Boolean(click?.isPost || (departure?.isPost && beganSoonAfter(departure, arrival)));
  const page = { href, at: now, isPost, isRevisit: arrival.by === 'history' };
  if (last?.href === href && arrival.by === 'reload') return last;
  const known = arrival.by === 'history' ? visits.find(isHere) : isHere(last) && last;
  if (known) return { ...known, ...page, questioned: undefined };
  if (last && !click && isForwarded(arrival, before)) return { ...page, way: last.way, isRevisit: last.isRevisit };
  const [maker] = opener?.visits ?? [];
  if (isHere(maker)) return { ...page, way: { ...maker.way, start: null } };
  // A stopped page is nowhere to go back to.
  const previous = last && last.href === stopped?.href ? last.way.start?.href : last?.href;
  const way = newWay(arrival, click, previous);
  const isOwnReferrer = !click && siteKey(arrival.referrer) === siteKey(href);
  return { ...page, way: isOwnReferrer ? { ...way, by: 'user', from: null } : way };
}

export interface ArrivalOutcome {
  pages: TabPages;
  /** The click that led here, which is now spent. */
  click: PendingClick | undefined;
  /** Why the page must give way to the warning. */
  stop: Report | null;
  /** Whether going back from the warning has led into the page that it stopped. A second warning would trap the user. */
  isTrap: boolean;
}

export function decideArrival(facts: ArrivalFacts, settings: Settings): ArrivalOutcome {
  const { arrival, href, clicks, before, opener } = facts;
  // In doubt, the click that gives the least alarm is taken.
  const click =
    clicks.find(({ isConfirmed }) => isConfirmed) ??
    clicks.find(({ promise }) => !promise || !pageWarning({ href, promise }, settings)) ??
    clicks.at(-1);
  const key = siteKey(href);
  const visit = visitFor(facts, click);
  const earlier = before.visits.filter((each) => each.way.promise && siteKey(each.href) !== key);
  const isOpened = click?.isConfirmed && !before.opened.includes(key);
  const pages: TabPages = {
    ...accept(before, opener?.accepted.includes(key) ? [key] : []),
    visits: [visit, ...earlier].slice(0, MOST_VISITS),
    departure: null,
    opened: isOpened ? [...before.opened, key] : before.opened,
  };
  const stop = reasonToStop(href, pages, settings);
  if (!stop) return { pages, click, stop, isTrap: false };
  const isFromWarning = arrival.by === 'history' ? visitAt(before, href) !== undefined : arrival.by === 'navigation';
  const isTrap = visit.isRevisit && isFromWarning && siteKey(before.stopped?.href) === key;
  return { pages: { ...pages, stopped: visit }, click, stop, isTrap };
}
