import type { Address, Report } from '../core/report.ts';
import { sameOwner } from '../core/sites/owner.ts';
import { isOpenHost } from '../core/url/open-hosts.ts';

/** On a host where anyone can publish, the rest of its site is someone else's. */
export const isSamePlace = (a: Address | null, b: Address | null): boolean =>
  a !== null && b !== null && a.site !== null && (a.hostKey === b.hostKey || (a.site === b.site && !isOpenHost(a)));

/** The last address on the way that can be seen. */
export const lastSeen = ({ destination, wrappers }: Report) => destination ?? wrappers.at(-1)?.address ?? null;

const withoutFragment = (href: string) => href.split('#', 1)[0];

/** `#` and `javascript:` promise no destination, so a script that fills one in misleads nobody. */
const isPlaceholder = ({ link }: Report, page: Address | null) =>
  !link || link.scheme === 'javascript' || withoutFragment(link.href) === withoutFragment(page?.href ?? '');

/** Whether a link that was `shown` to the user and then rewritten `now` leads to another site. */
export function leadsElsewhere(shown: Report, now: Report, page: Address | null): boolean {
  const [before, after] = [lastSeen(shown), lastSeen(now)];
  if (!before || !after?.site || isPlaceholder(shown, page)) return false;
  // An address on the page's own site is its redirector, unless it can be read and names another site.
  return ![before, page].some((known) => known && (isSamePlace(after, known) || sameOwner(after, known)));
}
