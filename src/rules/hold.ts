// Whether a click is held for the user to confirm, and why.
import type { Address, Report } from '../core/report.ts';
import { isTrusted } from '../core/trust.ts';
import type { Settings } from '../settings/model.ts';
import { leadsElsewhere } from './swap.ts';

export interface HoldReason {
  /** The link that the confirmation describes. */
  report: Report;
  /** What the user chose, if the click is held because the page swapped it for another site. */
  swappedFrom: Report | null;
}

/** Null when the click may go through. `before` is the link as it was pressed, if the page has changed it since. */
export function reasonToHold(
  report: Report,
  before: Report | null,
  page: Address | null,
  settings: Settings,
): HoldReason | null {
  if (!settings.guard) return null;
  if (before && leadsElsewhere(before, report, page) && !isTrusted(report.destination, settings.trustedHosts)) {
    return { report, swappedFrom: before };
  }
  // A deceptive link stays one when the page sends it through its own redirector.
  const deceptive = [report, before].find((each) => each?.verdict === 'danger');
  return deceptive ? { report: deceptive, swappedFrom: null } : null;
}
