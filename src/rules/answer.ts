// All that the content script is told about a link: its card, and what a click on it needs.
import type { Report } from '../core/report.ts';
import { isWarning } from '../core/severity.ts';
import { isTrusted } from '../core/trust.ts';
import { formatsFor } from '../core/unwrap/hosts.ts';
import { pageAddress } from '../core/url/page.ts';
import { type Card, presentCard } from '../present/card.ts';
import { type Hold, presentHold, withSharedDestination } from '../present/hold.ts';
import type { Translate } from '../present/phrase.ts';
import type { Settings } from '../settings/model.ts';
import { wantsCard } from './card.ts';
import { destinationKey, reasonToHold } from './hold.ts';
import { isPaused, judge, type PageLink, sourceOf } from './judge.ts';
import { staysOnSite } from './swap.ts';
import { hasOwnWarning } from './warned.ts';

export interface Question {
  link: PageLink;
  /** Where the link led when the user pressed it, if the page has changed that since. */
  shown?: string | undefined;
  /** The `deceptiveKey` of earlier answers in this page. */
  deceptiveKeys?: string[] | undefined;
  /** Whether the link is under a finger. That sees a card only by a long press, which is asking for one. */
  isTouch?: boolean | undefined;
}

/** The content script carries none of the core, so it is told whether a verdict is a warning. */
export interface PageCard extends Card {
  isWarning: boolean;
  /** Whether a finger asked for it, so that a tap puts it away. */
  isTappable?: boolean;
}

export interface Answer {
  /** Null when this link gets no card. */
  card: PageCard | null;
  /** How long the pointer must rest before the card shows, in milliseconds. */
  delay: number;
  /** Whether the card stays away from the page's own controls, which only the content script can tell. */
  skipsControls: boolean;
  /** Null when a click may go through. */
  hold: Hold | null;
  /** False where no click is held, whatever the link becomes. */
  mayHold: boolean;
  /** Whether the host says all about where the link ends, so that a change to the rest needs no new answer. */
  isDirect: boolean;
  /** Stands for the link's destination, if this link or an earlier one to it is deceptive. */
  deceptiveKey: string | null;
}

const PAUSED: Answer = {
  card: null,
  delay: 0,
  skipsControls: true,
  hold: null,
  mayHold: false,
  isDirect: true,
  deceptiveKey: null,
};

export function answerFor(
  t: Translate,
  { link, shown, deceptiveKeys = [], isTouch = false }: Question,
  tabUrl: string | undefined,
  settings: Settings,
): Answer {
  if (isPaused(tabUrl, settings)) return PAUSED;
  const page = pageAddress(link.page);
  const report = judge(link, settings);
  const before = shown === undefined ? null : judge({ ...link, href: shown, written: shown }, settings);

  const key = destinationKey(report, page);
  const isDeceptive = report.verdict === 'danger';
  const sharesDestination =
    !isDeceptive &&
    key !== null &&
    deceptiveKeys.includes(key) &&
    !isTrusted(report.destination, settings.trustedHosts);
  const isInternal = staysOnSite(report, page);
  const facts = {
    // Someone who went on to a site is not reminded of its warning at each of its own links.
    isWarning: (isInternal ? hasOwnWarning(report) : isWarning(report.verdict)) || sharesDestination,
    staysOnSite: isInternal,
    isAmbiguous: Boolean(link.alternatives?.length),
    isAskedFor: isTouch,
  };

  function cardOf(judged: Report): Card {
    const card = presentCard(t, judged, sourceOf(link));
    return sharesDestination ? withSharedDestination(t, card) : card;
  }

  const reason = reasonToHold({ report, before, page, sharesDestination, isTouch }, settings);
  return {
    card: wantsCard(facts, settings) ? { ...cardOf(report), isWarning: facts.isWarning, isTappable: isTouch } : null,
    delay: facts.isWarning || isTouch ? 0 : settings.cardDelay,
    skipsControls: !facts.isWarning && !isTouch && settings.showCard !== 'all',
    hold: reason && presentHold(t, reason.report, cardOf(reason.report), reason.swappedFrom, reason.mayGoOn),
    mayHold: settings.guard,
    isDirect: report.link !== null && !report.forwards && !report.wrappers.length && !formatsFor(report.link)?.length,
    deceptiveKey: isDeceptive || sharesDestination ? key : null,
  };
}
