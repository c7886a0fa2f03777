// How a tab came to its page: by which click, past which forwarding pages, and from where.
import type { LinkPromise } from '../core/claim.ts';
import { promiseOf } from '../core/promise.ts';
import { pageAddress } from '../core/url/page.ts';
import { contextOf, judge, type PageLink } from '../rules/judge.ts';
import { staysOnSite } from '../rules/swap.ts';
import type { Settings } from '../settings/model.ts';

/** What a top frame says about its own arrival. */
export interface Arrival {
  /** When the navigation began, before any redirect, by `Date.now()`. */
  startedAt: number;
  /** `history` is Back or Forward. `reload` is also a page that asks to be judged again. */
  by: 'navigation' | 'reload' | 'history';
  /** The tab's `history.length`, before the page could add to it. */
  entries: number;
  referrer: string;
}

/** A navigation that a page is beginning. The browser's own, such as a typed address, are never reported. */
export interface Departure {
  at: number;
  /** Whether the page left before the user had done anything in it. */
  isForward: boolean;
  isPost: boolean;
}

/** A click that the guard let through. */
export interface FollowedLink {
  link: PageLink;
  /** By `Date.now()`. */
  clickedAt: number;
  /** Whether the user was asked, and chose to go on. */
  isConfirmed: boolean;
}

export interface Way {
  /** `page`: sent on by another site, with no click seen. `outside`: a new tab with no origin. `user`: typed, or not known. */
  by: 'link' | 'page' | 'outside' | 'user';
  /** The host that it came from. */
  from: string | null;
  /** The address of the link, so that a warning at the end can be shown for that link too. */
  link: string | null;
  promise: LinkPromise | null;
  /** The tab's page before the way began, and how many entries its history had then. None in a new tab. */
  start: { href: string; entries: number | null } | null;
}

/** What is kept of a click until its page arrives. */
export interface PendingClick {
  tabId: number;
  tabUrl: string | undefined;
  at: number;
  isConfirmed: boolean;
  isPost: boolean;
  link: string | null;
  promise: LinkPromise | null;
}

interface Tab {
  tabId: number;
  tabUrl?: string | undefined;
  openerTabId?: number | undefined;
}

/** A navigation that begins later than this after a click is taken to have another cause. */
const CLICK_WINDOW_MS = 3000;
/** Browsers round the clocks that pages read, by up to this much. */
const CLOCK_ERROR_MS = 100;
/** A click is kept this long, since a slow chain of redirects arrives long after it began. */
const CLICK_LIFETIME_MS = 60_000;
const MOST_CLICKS = 20;
/** All tabs' clicks are stored together, so a padded link is left out. */
const LONGEST_LINK = 4000;

/** Null for a click that leads to no site. */
export function pendingClick(
  { link, clickedAt, isConfirmed }: FollowedLink,
  { tabId, tabUrl }: Tab,
  settings: Settings,
): PendingClick | null {
  const report = judge(link, settings);
  if (!report.link?.site) return null;
  // A link within the site promises nothing, though the site may still send the tab on.
  const staysHere = staysOnSite(report, pageAddress(link.page)) && !report.forwards;
  const promise = staysHere ? null : promiseOf(report, contextOf(link, settings));
  const href = link.href.length > LONGEST_LINK ? null : link.href;
  return { tabId, tabUrl, at: clickedAt, isConfirmed, isPost: link.isPost === true, link: href, promise };
}

export const recentClicks = (clicks: PendingClick[], now: number) =>
  clicks.filter(({ at }) => now - at < CLICK_LIFETIME_MS).slice(-MOST_CLICKS);

export const beganSoonAfter = ({ at }: { at: number }, { startedAt }: Arrival) =>
  startedAt > at - CLOCK_ERROR_MS && startedAt < at + CLICK_WINDOW_MS;

export const isNewTab = ({ entries }: Arrival) => entries < 2;

/** The clicks that can have caused an arrival. Several can, when links are opened in new tabs in quick succession. */
export function possibleClicks(arrival: Arrival, { tabId, openerTabId }: Tab, clicks: PendingClick[]) {
  if (arrival.by !== 'navigation') return [];
  const timely = clicks.filter((click) => beganSoonAfter(click, arrival));
  const lastInTab = timely.findLast((click) => click.tabId === tabId);
  if (lastInTab) return [lastInTab];
  return isNewTab(arrival) ? timely.filter((click) => click.tabId === (openerTabId ?? click.tabId)) : [];
}

/** The way that begins with this arrival. `previous` is the tab's last page. */
export function newWay(arrival: Arrival, click: PendingClick | undefined, previous: string | undefined): Way {
  // The previous page is unknown if it was one of the browser's own. "Go back" then shows a blank page, and keeps the tab.
  const href = click?.tabUrl ?? previous ?? 'about:blank';
  // Only a new navigation is sure to be the last entry of the history, so only then can the entries before it be counted.
  const entries = arrival.by === 'navigation' ? arrival.entries - 1 : null;
  const start = isNewTab(arrival) ? null : { href, entries };
  const from = pageAddress(click?.tabUrl ?? arrival.referrer)?.hostKey ?? null;
  const by = click ? 'link' : from ? 'page' : isNewTab(arrival) ? 'outside' : 'user';
  return { by, from, link: click?.link ?? null, promise: click?.promise ?? null, start };
}
