// What to do when a tab reaches a site: which click led there, and whether the page is passed, marked or stopped.
import { pageAddress } from '../core/url/page.ts';
import type { Settings } from '../settings/model.ts';
import { isPaused, judge, type PageLink } from './judge.ts';
import {
  type ArrivedPage,
  isWrapperPage,
  judgePage,
  type LinkPromise,
  pageWarning,
  promiseBreach,
  promiseOf,
} from './page.ts';
import { staysOnSite } from './swap.ts';

/** What a top frame says about its own arrival. */
export interface Arrival {
  /** When the navigation began, before any redirect, by `Date.now()`. */
  startedAt: number;
  /** `history` is Back or Forward. */
  by: 'navigation' | 'reload' | 'history';
  /** Whether this is the first page of its tab. */
  isNewTab: boolean;
}

/** A click that the guard let through. */
export interface FollowedLink {
  link: PageLink;
  /** By `Date.now()`. */
  clickedAt: number;
  /** Whether the user was asked, and chose to go on. */
  isConfirmed: boolean;
}

/** What is kept of a click until its page arrives. The link's address is not. */
export interface PendingClick {
  tabId: number;
  clickedAt: number;
  isConfirmed: boolean;
  promise: LinkPromise | null;
}

export interface TabArrivals {
  /** The tab's page, if there is anything to say about it. */
  page: ArrivedPage | null;
  /** The click that the page, being a wrapper's, has yet to pass on. */
  passing: PendingClick | null;
  /** The deceptive sites where the user chose to go on. */
  accepted: string[];
}

export const NO_ARRIVALS: TabArrivals = { page: null, passing: null, accepted: [] };

/** A navigation that begins later than this after a click is taken to have another cause. In milliseconds. */
const CLICK_WINDOW = 3000;
/** The same for a wrapper's page, which may count down before it forwards. */
const WRAPPER_WINDOW = 15_000;
/** Browsers blur the clocks that pages read. */
const CLOCK_ERROR = 100;
/** A slow chain of redirects arrives long after it began. */
const CLICK_LIFETIME = 60_000;
const MOST_CLICKS = 20;

/** Null for a click that cannot lead to another site. */
export function pendingClick(followed: FollowedLink, tabId: number, settings: Settings): PendingClick | null {
  const { link, clickedAt, isConfirmed } = followed;
  const report = judge(link, settings);
  const promise = promiseOf(link, report);
  const leavesSite = Boolean(report.link?.site) && !staysOnSite(report, pageAddress(link.page));
  return leavesSite || promise || isConfirmed ? { tabId, clickedAt, isConfirmed, promise } : null;
}

export const recentClicks = (clicks: PendingClick[], now: number) =>
  clicks.filter(({ clickedAt }) => now - clickedAt < CLICK_LIFETIME).slice(-MOST_CLICKS);

/** The tab in which a page arrived. */
export interface ArrivalTab {
  tabId: number;
  /** Unknown for a new window, and in Firefox for Android. */
  openerTabId: number | undefined;
}

const beganSoonAfter = ({ clickedAt }: PendingClick, { startedAt }: Arrival) =>
  startedAt > clickedAt - CLOCK_ERROR && startedAt < clickedAt + CLICK_WINDOW;

/** The clicks that can have caused an arrival. Several can, when links are opened in new tabs in quick succession. */
export function possibleCauses(
  arrival: Arrival,
  { tabId, openerTabId }: ArrivalTab,
  clicks: PendingClick[],
  { passing }: TabArrivals,
): PendingClick[] {
  if (arrival.by !== 'navigation') return [];
  const timely = clicks.filter((click) => beganSoonAfter(click, arrival));
  const lastInTab = timely.findLast((click) => click.tabId === tabId);
  if (lastInTab) return [lastInTab];
  // A wrapper's page may have forwarded already by the time that the worker hears of it.
  if (passing && arrival.startedAt < passing.clickedAt + WRAPPER_WINDOW) return [passing];
  return arrival.isNewTab ? timely.filter((click) => click.tabId === (openerTabId ?? click.tabId)) : [];
}

/** On a host where anyone can publish, going on vouches for nothing else of the same site. */
function acceptanceKey({ href }: ArrivedPage): string {
  const address = pageAddress(href);
  return (address?.isOpenHost ? address.hostKey : address?.site) ?? '';
}

/** The user chose to go on to `page`. */
export const accept = (page: ArrivedPage, { accepted }: TabArrivals): TabArrivals => ({
  page,
  passing: null,
  accepted: [...accepted, acceptanceKey(page)],
});

export interface ArrivalOutcome {
  tab: TabArrivals;
  /** The click that led here, which is now spent. */
  cause: PendingClick | undefined;
  /** Whether the page must give way to the warning. */
  isStopped: boolean;
}

/** `href` is where the tab really ended, and `before` what was known about the tab until then. */
export function decideArrival(
  href: string,
  causes: PendingClick[],
  before: TabArrivals,
  settings: Settings,
  now: number,
): ArrivalOutcome {
  const address = pageAddress(href);
  // In doubt, the click that gives the least alarm is taken.
  const cause =
    causes.find(({ isConfirmed }) => isConfirmed) ??
    causes.find(({ promise }) => !promise || !promiseBreach(href, promise, settings)) ??
    causes.at(-1);
  if (!address?.site || !settings.checkArrivals || isPaused(href, settings)) {
    return { tab: { ...NO_ARRIVALS, accepted: before.accepted }, cause, isStopped: false };
  }

  // A broken promise holds for as long as the tab stays on that site.
  const isSameSite = pageAddress(before.page?.href)?.site === address.site;
  const promise = cause?.promise ?? (isSameSite ? before.page?.promise : null) ?? null;
  const isPassing = isWrapperPage(href);
  const page = { href, promise, isPassing };
  const { verdict } = judgePage(page, settings);
  const key = acceptanceKey(page);
  const isNewDanger = verdict === 'danger' && !before.accepted.includes(key);
  const isBroken = promise !== null && promiseBreach(href, promise, settings) !== null;
  return {
    tab: {
      page: verdict !== 'clear' || isBroken ? page : null,
      passing: isPassing && cause ? { ...cause, clickedAt: now } : null,
      accepted: isNewDanger && cause?.isConfirmed ? [...before.accepted, key] : before.accepted,
    },
    cause,
    isStopped: isNewDanger && !cause?.isConfirmed,
  };
}

/** Whether Back, pressed on the warning, has led into the page that it stopped. A second warning would trap the user. */
export const isBackFromWarning = ({ by }: Arrival, before: TabArrivals, { tab, isStopped }: ArrivalOutcome) =>
  by === 'history' &&
  isStopped &&
  before.page !== null &&
  acceptanceKey(before.page) === (tab.page && acceptanceKey(tab.page));

/** Whether the tab is still on a page that should have given way. A page can cancel that by navigating within its site. */
export const hasEscapedWarning = ({ page, accepted }: TabArrivals, tabUrl: string | undefined, settings: Settings) =>
  page !== null && pageWarning(page, tabUrl, settings)?.verdict === 'danger' && !accepted.includes(acceptanceKey(page));
