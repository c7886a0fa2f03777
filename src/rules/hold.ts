// Whether a click is held for the user to confirm, and why.
import type { Address, Report } from '../core/report.ts';
import { listingOf } from '../core/sites/owner.ts';
import { isTrusted } from '../core/trust.ts';
import type { Settings } from '../settings/model.ts';
import { isOnSite, lastSeen, leadsElsewhere, withoutFragment } from './swap.ts';
import { hasOwnWarning } from './warned.ts';

/** What a hold depends on. */
export interface HoldFacts {
  report: Report;
  /** The link as it was pressed, if the page has changed it since. */
  before: Report | null;
  page: Address | null;
  /** Whether a deceptive link of the same page has this link's destination. */
  sharesDestination: boolean;
  /** A tap has seen no card, so an amber link would open unseen. */
  isTouch: boolean;
}

export interface HoldReason {
  /** The link that the confirmation describes. */
  report: Report;
  /** What the user chose, if the click is held because the page swapped it for another site. */
  swappedFrom: Report | null;
  /** False where a policy forbids going on past a red warning. That includes another link to the same destination. */
  mayGoOn: boolean;
}

/** Null when the click may go through. */
export function reasonToHold(
  { report, before, page, sharesDestination, isTouch }: HoldFacts,
  settings: Settings,
): HoldReason | null {
  if (!settings.guard) return null;
  if (before && leadsElsewhere(before, report, page) && !isTrusted(report.destination, settings.trustedHosts)) {
    return { report, swappedFrom: before, mayGoOn: settings.allowGoingOn };
  }
  const isHeld = (judged: Report) =>
    judged.verdict === 'danger' || (hasOwnWarning(judged) && (isTouch || settings.holdCautions));
  const holdFor = (judged: Report): HoldReason => ({
    report: judged,
    swappedFrom: null,
    mayGoOn: settings.allowGoingOn || !(judged.verdict === 'danger' || sharesDestination),
  });
  if (isHeld(report) || sharesDestination) return holdFor(report);
  // A deceptive link stays one when the page sends it through its own redirector.
  return before && isHeld(before) ? holdFor(before) : null;
}

/** The content script sends all its keys with every question, so a long address is cut. */
const LONGEST_KEY = 500;

/**
 * Equal for links that end in the same place. That is a whole site, unless the site has honest uses that one deceptive
 * link says nothing about: then it is one address.
 */
export function destinationKey(report: Report, page: Address | null): string | null {
  const address = lastSeen(report);
  if (!address?.site) return null;
  const isShared =
    report.hidden ||
    report.forwards ||
    (address.isOpenHost && !address.isTenant) ||
    listingOf(address) ||
    isOnSite(address, page);
  return isShared ? withoutFragment(address.href).slice(0, LONGEST_KEY) : address.site;
}
