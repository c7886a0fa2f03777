import { analyze } from '../core/analyze.ts';
import type { Report } from '../core/report.ts';
import { pageAddress, pingedSites } from '../core/url/page.ts';
import type { LinkSource } from '../present/explanation.ts';
import type { Settings } from '../settings/model.ts';

/** A link as a page holds it. Every field is untrusted. */
export interface PageLink {
  /** As the element resolves it, or as written where it cannot be resolved. */
  href: string;
  /** The attribute as written. */
  written?: string | undefined;
  text?: string | undefined;
  page?: string | undefined;
  base?: string | undefined;
  charset?: string | undefined;
  download?: string | undefined;
  ping?: string | undefined;
  /** Whether it is the button of a form that posts. */
  isPost?: boolean | undefined;
}

/** The worker and the popup judge a link through this one function, so that they always agree. */
export const judge = (link: PageLink, { protectedSites, trustedHosts }: Settings): Report =>
  analyze(link.href, { ...link, protect: protectedSites, trusted: trustedHosts });

export const sourceOf = ({ text, download, isPost, ping, base, page }: PageLink): LinkSource => ({
  text,
  download,
  isPost,
  pinged: pingedSites(ping, base ?? page),
});

/** "This site" is the tab's, whichever of its frames holds the link. */
export const isPaused = (tabUrl: string | undefined, { pausedSites }: Settings) =>
  pausedSites.length > 0 && pausedSites.includes(pageAddress(tabUrl)?.site ?? '');
