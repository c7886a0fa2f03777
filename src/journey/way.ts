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

/** A navigation that begins later than this after a click is taken to have another cause. In milliseconds. */
const CLICK_WINDOW = 3000;
/** Browsers blur the clocks that pages read. */
const CLOCK_ERROR = 100;
/** A slow chain of redirects arrives long after it began. */
const CLICK_LIFETIME = 60_000;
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
  clicks.filter(({ at }) => now - at < CLICK_LIFETIME).slice(-MOST_CLICKS);

export const beganSoonAfter = ({ at }: { at: number }, { startedAt }: Arrival) =>
  startedAt > at - CLOCK_ERROR && startedAt < at + CLICK_WINDOW;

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
  // The browser's own pages report no arrival. A tab that has a history must not be closed for that.
  const href = click?.tabUrl ?? previous ?? 'about:blank';
  // Only after a new entry is the page known to be the last of its history.
  const entries = arrival.by === 'navigation' ? arrival.entries - 1 : null;
  const start = isNewTab(arrival) ? null : { href, entries };
  const from = pageAddress(click?.tabUrl ?? arrival.referrer)?.hostKey ?? null;
  const by = click ? 'link' : from ? 'page' : isNewTab(arrival) ? 'outside' : 'user';
  return { by, from, link: click?.link ?? null, promise: click?.promise ?? null, start };
}
