// Judges the page on which a tab has ended: its own address, and what the link that led there had promised.

import { analyze } from '../core/analyze.ts';
import type { Finding } from '../core/finding.ts';
import type { Report } from '../core/report.ts';
import { isWarning, verdictOf, worstFirst } from '../core/severity.ts';
import { sitesNamedBy } from '../core/sites/link-text.ts';
import { isSignInProvider } from '../core/sites/sign-in-providers.ts';
import { pageAddress } from '../core/url/page.ts';
import { presentArrival } from '../present/arrival.ts';
import type { Translate } from '../present/phrase.ts';
import type { Settings } from '../settings/model.ts';
import type { PageCard } from './answer.ts';
import { isPaused, judge, type PageLink } from './judge.ts';

/** What a link said about its destination, while a wrapper hid the real one. */
export interface LinkPromise extends Pick<PageLink, 'text' | 'isAlt' | 'page'> {
  /** The host that its gateway or forwarder named. */
  claim: string | null;
}

export interface ArrivedPage {
  href: string;
  promise: LinkPromise | null;
  /** Whether it is a wrapper's page, which is expected to send the tab on. */
  isPassing: boolean;
}

const hidesTarget = ({ hidden, forwards }: Report) => hidden !== null || forwards !== null;

/** Text such as `bit.ly/abc` names a step on the way, and promises no destination. */
const namesWrapper = (text: string | undefined) =>
  sitesNamedBy(text).some(({ hostKey, rest }) => hidesTarget(analyze(`https://${hostKey}${rest}`)));

export function promiseOf(link: PageLink, report: Report): LinkPromise | null {
  if (!hidesTarget(report)) return null;
  const claimed = report.hidden?.claim ?? report.forwards?.claim;
  const claim = claimed && !namesWrapper(`https://${claimed}/a`) ? claimed : null;
  const text = namesWrapper(link.text) ? undefined : link.text;
  return text || claim ? { text, isAlt: link.isAlt, page: link.page, claim } : null;
}

/** A proxy's page is no step on the way: it shows the destination itself. */
const isProxied = ({ wrappers }: Report) => wrappers[0]?.role === 'proxy';

export function isWrapperPage(href: string): boolean {
  const report = analyze(href);
  return report.wrappers.length > 0 ? !isProxied(report) : report.forwards !== null;
}

/** A wrapper's page cut down to its host, since the link inside it is not where the tab stands. */
const ownAddress = (href: string) => (isWrapperPage(href) ? new URL('/', href).href : href);

/** A page that has opened is no program, whatever its name ends in. */
const isAboutProgram = (finding: Finding) => 'ending' in finding && finding.ending !== null;

/** The warning that `promise` would have caused on a direct link to `href`. Null if it was kept. */
export function promiseBreach(href: string, promise: LinkPromise, settings: Settings): Finding | null {
  const address = pageAddress(href);
  if (!address || isSignInProvider(address)) return null;
  const direct = { href: ownAddress(href), page: promise.page };
  const ownIds = judge(direct, settings).findings.map(({ id }) => id);
  const warningFor = (said: Partial<PageLink>) =>
    judge({ ...direct, ...said }, settings).findings.find(
      ({ id, severity }) => isWarning(severity) && !ownIds.includes(id),
    );

  const byText = warningFor({ text: promise.text, isAlt: promise.isAlt });
  if (byText) return byText;
  const byClaim = promise.claim && warningFor({ text: `https://${promise.claim}` });
  // A claim may name an honest step in between, so it never makes a page deceptive.
  return byClaim ? { ...byClaim, severity: 'caution' } : null;
}

/** The promise is about the page after a wrapper's, so a wrapper's page is judged by its own address only. */
export function judgePage({ href, promise, isPassing }: ArrivedPage, settings: Settings): Report {
  const own = judge({ href: ownAddress(href) }, settings);
  const breach = promise && !isPassing ? promiseBreach(href, promise, settings) : null;
  const findings = [...(breach ? [breach] : []), ...own.findings.filter((finding) => !isAboutProgram(finding))].sort(
    worstFirst,
  );
  return { ...own, findings, verdict: verdictOf(findings) };
}

/** The warning about `page`, if it still holds for a tab that is now at `tabUrl`. */
export function pageWarning(page: ArrivedPage | null, tabUrl: string | undefined, settings: Settings): Report | null {
  if (!page || !settings.checkArrivals || isPaused(page.href, settings)) return null;
  // A tab can leave for a page on which no content script runs, and which reports no arrival.
  if (pageAddress(tabUrl)?.site !== pageAddress(page.href)?.site) return null;
  const report = judgePage(page, settings);
  return isWarning(report.verdict) ? report : null;
}

/** The card for a password, card-number or one-time-code field. */
export function secretFieldCard(
  t: Translate,
  page: ArrivedPage | null,
  tabUrl: string | undefined,
  settings: Settings,
): PageCard | null {
  // Anyone can copy a forwarder's shape. A page that asks for a secret is the end of the way.
  const isPassing = page !== null && analyze(page.href).wrappers.length > 0 && page.isPassing;
  const report = pageWarning(page && { ...page, isPassing }, tabUrl, settings);
  if (!report || settings.showCard === 'never') return null;
  const summary = presentArrival(t, report);
  return { ...summary, sentences: [...summary.sentences, [t('arrivalFieldAdvice')]], lines: [], isWarning: true };
}
