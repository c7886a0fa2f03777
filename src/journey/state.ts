// What is remembered of a tab's pages, and what can be read off that.
import type { Report } from '../core/report.ts';
import { pageAddress } from '../core/url/page.ts';
import { mayGoOn, type OpenPage, pageIdentity, pageWarning, type WarningKind } from '../rules/page.ts';
import type { Settings } from '../settings/model.ts';
import type { Departure, PendingClick, Way } from './way.ts';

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
  /** Pages and frames that made a false claim above a form. A sign-in in steps may make it only in the first. */
  claimed?: OpenPage[];
  /** The page, or the frame, that the user was last asked about. */
  questioned?: OpenPage;
}

/** What the warning page is about. */
export interface Warned {
  kind: WarningKind;
  page: OpenPage;
  visit: Visit;
  at: number;
  /** The tab's `history.length`, when that was last heard. */
  entries: number;
}

export interface Journey {
  /** The present visit, then the last few that had a promise, for Back and Forward. */
  visits: Visit[];
  departure: Departure | null;
  /** The latest warning. It is kept after its page has gone, since that may forward the tab before the warning opens. */
  warned: Warned | null;
  /** Why the tab gets no input: the user has not answered yet, or has chosen to go back and the page is still there. */
  hold: 'asking' | 'leaving' | null;
  /** The publishers (by `pageIdentity`) to which the user confirmed a link. Their pages are not stopped again. */
  opened: string[];
  /** The publishers whose page's warning the user went on past. They get no question at a secret either. */
  accepted: string[];
}

export const NEW_JOURNEY: Journey = { visits: [], departure: null, warned: null, hold: null, opened: [], accepted: [] };

/** All that an event in one tab is decided by. */
export interface State {
  journey: Journey;
  /** Those of every tab, since a click's page may arrive in another. */
  clicks: PendingClick[];
  /** Of the tab that opened this one. It is only read. */
  opener?: Journey | undefined;
}

export const pageOf = ({ href, way }: Visit): OpenPage => ({ href, promise: way.promise });

/**
 * Whether two pages belong to one visit. On a shared host all pages do, or a script could change its address so that
 * Whereto forgets whom the link had named.
 */
export const isOneVisit = (a: string | undefined, b: string | undefined) =>
  pageIdentity(a) === pageIdentity(b) || (pageAddress(a)?.hostKey ?? a) === (pageAddress(b)?.hostKey ?? b);

/** The present visit, unless the tab has left for a page that reported no arrival. */
export const visitAt = ({ visits: [visit] }: Journey, tabUrl: string | undefined) =>
  visit && isOneVisit(visit.href, tabUrl) ? visit : undefined;

/** The warning that the badge and the popup give for the tab's page. */
export function tabWarning(journey: Journey, tabUrl: string | undefined, settings: Settings) {
  const visit = visitAt(journey, tabUrl);
  for (const page of visit ? [visit.questioned, pageOf(visit)] : []) {
    const report = page && pageWarning(page, settings);
    if (report) return { page, report };
  }
  return null;
}

/** Whether the warning takes the page's place. Only its own address counts here, and not what a link had promised. */
export function mustStop(href: string, { opened, accepted }: Journey, settings: Settings): boolean {
  const report = pageWarning({ href, promise: null }, settings);
  if (!report || (report.verdict !== 'danger' && !(settings.guard && settings.holdCautions))) return false;
  return !([...opened, ...accepted].includes(pageIdentity(href)) && mayGoOn(report, settings, 'stop'));
}

/** The warning about a page that asks for a secret, unless the user has gone on past it. */
export function unansweredWarning(page: OpenPage, { accepted }: Journey, settings: Settings): Report | null {
  const report = pageWarning(page, settings);
  const isAnswered = report && accepted.includes(pageIdentity(page.href)) && mayGoOn(report, settings, 'question');
  return isAnswered ? null : report;
}

/** Judged afresh, so that going on, or a change of the settings, lets go of the page. */
export function isHeld(journey: Journey, settings: Settings): boolean {
  const { hold, warned } = journey;
  if (!hold || !warned) return false;
  return warned.kind === 'stop'
    ? mustStop(warned.page.href, journey, settings)
    : unansweredWarning(warned.page, journey, settings) !== null;
}

export const withEntry = (list: string[], entry: string) => (list.includes(entry) ? list : [...list, entry]);
