// The last warnings about pages, which are kept until the browser closes.

import type { Report } from '../core/report.ts';
import { isWarning } from '../core/severity.ts';
import { ownerOf } from '../core/sites/owner.ts';
import type { Settings } from '../settings/model.ts';
import { judgePage, type OpenPage, pageIdentity } from './page.ts';
import { addressKey, shortAddress, type WarnedPlace } from './warned.ts';

export interface PastWarning {
  /** Judged again whenever it is shown, so that it follows the settings. */
  page: OpenPage;
  /** The address of the clicked link that led there. */
  link: string | null;
  /** By `Date.now()`. */
  at: number;
  wentOn: boolean;
}

/** All the warnings about one page. */
export interface KeptWarning extends Omit<PastWarning, 'link'> {
  /** The `addressKey` of the links that led there, the latest first. */
  links: string[];
}

const MOST_WARNINGS = 20;
/** Without this limit, one site could push all other warnings out of the list by changing its address. */
const MOST_OF_SITE = 5;
const MOST_LINKS = 5;
/** In characters of JSON. A page chooses its own address and words, and must not be able to fill the storage. */
const LARGEST_PART = 10_000;

const ifSmall = <Part>(part: Part) => (JSON.stringify(part ?? null).length > LARGEST_PART ? undefined : part);

/** The latest first. A later warning about a page adds to what is known of it. */
export function addWarning(kept: KeptWarning[], { page, link, at, wentOn }: PastWarning): KeptWarning[] {
  const href = shortAddress(page.href);
  const before = kept.find((each) => addressKey(each.page.href) === addressKey(href));
  const promise = page.promise && { ...page.promise, page: page.promise.page && shortAddress(page.promise.page) };
  const latest: KeptWarning = {
    page: {
      href,
      promise: ifSmall(promise) ?? before?.page.promise ?? null,
      asking: ifSmall(page.asking) ?? before?.page.asking,
    },
    links: [...new Set([...(link ? [addressKey(link)] : []), ...(before?.links ?? [])])].slice(0, MOST_LINKS),
    at,
    wentOn: wentOn || before?.wentOn === true,
  };
  const others = kept.filter((each) => each !== before);
  const surplus = others.filter((each) => pageIdentity(each.page.href) === pageIdentity(href)).slice(MOST_OF_SITE - 1);
  return [latest, ...others.filter((each) => !surplus.includes(each))].slice(0, MOST_WARNINGS);
}

export interface StandingWarning extends KeptWarning, WarnedPlace {
  report: Report;
}

/** The warnings that still hold under these settings: the user may have trusted a site since. */
export const standingWarnings = (kept: KeptWarning[], settings: Settings): StandingWarning[] =>
  kept.flatMap((warning) => {
    const report = judgePage(warning.page, settings);
    const { link: address, verdict: severity, findings } = report;
    if (!address || (severity !== 'caution' && severity !== 'danger')) return [];
    const isKnown = /listed|public/.test(ownerOf(address).kind) || settings.protectedSites.includes(address.site ?? '');
    // Anyone can write a false link to an honest site, so a link's text, or a user name in it, says nothing of the rest.
    const isOwnDoing = isWarning(judgePage({ ...warning.page, promise: null }, settings).verdict);
    const isWholeSite = isOwnDoing && !isKnown && !address.user;
    const reference = findings.find(({ imitated }) => imitated)?.imitated ?? null;
    return { ...warning, report, address, severity, reference, isWholeSite };
  });
