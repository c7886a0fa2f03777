// Judges an open page: its own address, what the link that led there had promised, and what it asks for.
import { analyze, analyzePage } from '../core/analyze.ts';
import type { LinkPromise } from '../core/claim.ts';
import type { Finding } from '../core/finding.ts';
import type { Asking, Report } from '../core/report.ts';
import { isWarning, verdictOf } from '../core/severity.ts';
import { identityOf } from '../core/sites/owner.ts';
import { pageAddress } from '../core/url/page.ts';
import type { Settings } from '../settings/model.ts';
import { contextOf, isPaused } from './judge.ts';

export interface OpenPage {
  href: string;
  promise: LinkPromise | null;
  asking?: Asking | undefined;
}

/** A `blob:` page is its maker's. */
export function pageIdentity(href: string | undefined): string {
  const address = pageAddress(href?.replace(/^blob:/, ''));
  return address ? identityOf(address) : '';
}

/** Whether the page is expected to send the tab on. Anyone can copy a forwarder's shape, so one that asks is the end. */
function isOnTheWay({ href, asking }: OpenPage): boolean {
  const { wrappers, forwards } = analyze(href);
  // A proxy shows the destination itself.
  return wrappers[0] ? wrappers[0].role !== 'proxy' : forwards !== null && !asking;
}

/** A link that ends in `.exe` may download a program, but a page that has opened under such a name plainly did not. */
const isAboutProgram = (finding: Finding) => 'ending' in finding && finding.ending !== null;

export function judgePage(page: OpenPage, settings: Settings): Report {
  const context = contextOf({ href: page.href }, settings);
  // Neither the link inside a wrapper nor the promise is about the wrapper's own page.
  const report = isOnTheWay(page)
    ? analyze(new URL('/', page.href).href, context)
    : analyzePage(page.href, { ...context, asking: page.asking }, page.promise);
  const findings = report.findings.filter((finding) => !isAboutProgram(finding));
  return { ...report, findings, verdict: verdictOf(findings) };
}

/** Null if there is nothing to warn of, or the user has turned that off. */
export function pageWarning(page: OpenPage, settings: Settings): Report | null {
  if (!settings.checkArrivals || isPaused(page.href, settings)) return null;
  const report = judgePage(page, settings);
  return isWarning(report.verdict) ? report : null;
}

/** A `stop` takes the place of a page. A `question` comes before a secret is typed into one. */
export type WarningKind = 'stop' | 'question';

export function mayGoOn({ verdict }: Report, settings: Settings, kind: WarningKind): boolean {
  if (kind === 'question' && !settings.allowTypingAnyway) return false;
  return settings.allowGoingOn || verdict !== 'danger';
}
