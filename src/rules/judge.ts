import { analyze } from '../core/analyze.ts';
import type { Context, Report, Verdict } from '../core/report.ts';
import { isTrusted } from '../core/trust.ts';
import { pageAddress, pingedSites } from '../core/url/page.ts';
import { type MessageClaim, withMessageClaim, withoutProseClaim } from '../message/report.ts';
import type { LinkSource } from '../present/explanation.ts';
import type { Settings } from '../settings/model.ts';
import { type WarnedPlace, withEarlierWarning } from './warned.ts';

/** A link as a page holds it. Every field is untrusted. */
export interface PageLink {
  /** As the element resolves it, or as written where it cannot be resolved. */
  href: string;
  /** The attribute as written. */
  written?: string | undefined;
  text?: string | undefined;
  /** Whether the text is a picture's description. */
  isAlt?: boolean | undefined;
  /** Whether the link has more markup than was read, so that `text` may not be what a reader sees. */
  isTextCut?: boolean | undefined;
  /** Other addresses that the same click may open, where the markup does not tell which one will. */
  alternatives?: string[] | undefined;
  page?: string | undefined;
  base?: string | undefined;
  charset?: string | undefined;
  download?: string | undefined;
  ping?: string | undefined;
  /** Whether it is a form that posts, or the button of one. */
  isPost?: boolean | undefined;
  /** In a mail client: the domain of the message's sender. Set by the worker, never by a page. */
  sender?: string | undefined;
  /** In a mail client: no check on arrival follows the click. Set by the worker, never by a page. */
  noArrivalCheck?: boolean | undefined;
  /** Whom the message that holds the link says it is from. Never set by a page. */
  claim?: MessageClaim | null | undefined;
  /** Whether `text` is no label, but the words before the link in a message. Never set by a page. */
  isProse?: boolean | undefined;
}

/** A hop's address, and the one that a look-up found it to redirect to. */
export type Redirects = Record<string, string>;

/** All that applies to the links of one tab. */
export interface TabSettings extends Settings {
  resolved?: Redirects | undefined;
  /** The pages that had a warning earlier. */
  warned?: WarnedPlace[] | undefined;
}

/**
 * "My sites" are taken for genuine, which would make that list a way to exempt an imitation. So where a policy forbids
 * exemptions, a site that only the user has listed is judged by the policy's list.
 */
function sitesToProtect(href: string | undefined, { protectedSites, vouchedSites, resolved }: TabSettings): string[] {
  if (!vouchedSites || !href) return protectedSites;
  const site = analyze(href, { resolved }).destination?.site ?? '';
  return protectedSites.includes(site) && !vouchedSites.includes(site) ? vouchedSites : protectedSites;
}

export const contextOf = (link: Partial<PageLink>, settings: TabSettings): Context => ({
  ...link,
  protect: sitesToProtect(link.href, settings),
  trusted: settings.trustedHosts,
  resolved: settings.resolved,
});

/**
 * The worker and the popup judge a link through this one function, so that they always agree. Of several addresses
 * that a click may open, the worst counts.
 */
export function judge(link: PageLink, settings: TabSettings): Report {
  function judgeOne(one: PageLink): Report {
    const alone = analyze(one.href, contextOf(one, settings));
    const own = one.isProse ? withoutProseClaim(alone) : alone;
    if (isTrusted(own.destination, settings.trustedHosts)) return own;
    return withEarlierWarning(withMessageClaim(own, one.claim), settings.warned);
  }
  const report = judgeOne(link);
  const reports = [report, ...(link.alternatives ?? []).map((href) => judgeOne({ ...link, href, written: href }))];
  const firstWith = (verdict: Verdict) => reports.find((each) => each.verdict === verdict);
  return firstWith('danger') ?? firstWith('caution') ?? report;
}

export const sourceOf = ({ text, download, isPost, ping, base, page }: PageLink): LinkSource => ({
  text,
  download,
  isPost,
  pinged: pingedSites(ping, base ?? page),
});

/** "This site" is the tab's, whichever of its frames holds the link. */
export const isPaused = (tabUrl: string | undefined, { pausedSites }: Settings) =>
  pausedSites.length > 0 && pausedSites.includes(pageAddress(tabUrl)?.site ?? '');
