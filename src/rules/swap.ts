// Compares where links lead: with their page, and with what they were before the page changed them.
import type { Address, Report } from '../core/report.ts';
import { sameOwner } from '../core/sites/owner.ts';

/** On a host where anyone can publish, the rest of its site is someone else's. */
export const isOnSite = (a: Address | null, b: Address | null): boolean =>
  Boolean(a?.site && a.site === b?.site && (a.hostKey === b.hostKey || sameOwner(a, b)));

/** The last address on the way that can be seen. */
export const lastSeen = ({ destination, wrappers }: Report) => destination ?? wrappers.at(-1)?.address ?? null;

/** Whether the link, and its destination past any wrapper, are both the page's own. */
export function staysOnSite({ link, destination }: Report, page: Address | null): boolean {
  if (!link || !destination) return false;
  const { scheme, content } = destination;
  if (content?.kind === 'blob') return Boolean(page?.href.startsWith(`${content.origin}/`));
  if (!destination.site) return scheme === 'javascript' || scheme === 'about' || scheme === page?.scheme;
  return isOnSite(link, page) && isOnSite(destination, page);
}

export const withoutFragment = (href: string) => href.replace(/#.*/s, '');

/** A link to the page's own site, `#` or `javascript:` names no other site, so changing it breaks no promise. */
const promisesNothing = (shown: Report, page: Address | null) =>
  staysOnSite(shown, page) || withoutFragment(shown.link?.href ?? '') === withoutFragment(page?.href ?? '');

/** Whether a link that was `shown` to the user and then rewritten `now` leads to another site. */
export function leadsElsewhere(shown: Report, now: Report, page: Address | null): boolean {
  const [before, after] = [lastSeen(shown), lastSeen(now)];
  if (!before || !after?.site || promisesNothing(shown, page)) return false;
  // An address on the page's own site is its redirector, unless it can be read and names another site.
  return ![before, page].some((known) => known && (isOnSite(after, known) || sameOwner(after, known)));
}
