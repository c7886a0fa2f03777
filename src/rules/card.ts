// Whether a link gets a card, and how soon.
import type { Address, Report } from '../core/report.ts';
import { isWarning } from '../core/severity.ts';
import type { Settings } from '../settings/model.ts';
import { isSamePlace } from './swap.ts';

/** Whether the link, and its destination past any wrapper, are both the page's own. */
export function staysOnSite({ link, destination }: Report, page: Address | null): boolean {
  if (!link || !destination) return false;
  const { scheme, content } = destination;
  if (content?.kind === 'blob') return Boolean(page?.href.startsWith(`${content.origin}/`));
  if (!destination.site) return scheme === 'javascript' || scheme === 'about' || scheme === page?.scheme;
  return isSamePlace(link, page) && isSamePlace(destination, page);
}

export function wantsCard(report: Report, page: Address | null, { showCard }: Settings): boolean {
  if (showCard === 'never') return false;
  if (showCard === 'all' || isWarning(report.verdict)) return true;
  return showCard === 'leaving' && !staysOnSite(report, page);
}

/** How long the pointer must rest first, in milliseconds. A warning does not wait. */
export const cardDelay = (report: Report, settings: Settings) => (isWarning(report.verdict) ? 0 : settings.cardDelay);
