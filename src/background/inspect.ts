import type { Address, Report } from '../core/report.ts';
import { isSamePlace, leadsElsewhere } from '../core/swap.ts';
import { isTrusted } from '../core/trust.ts';
import { rowsFor } from '../core/unwrap/hosts.ts';
import { pageAddress } from '../core/url/page.ts';
import { translate } from '../platform/i18n.ts';
import { isPaused, judge, sourceOf } from '../platform/judge.ts';
import type { Answer, Question } from '../platform/messages.ts';
import type { Frame } from '../platform/receive.ts';
import { type Card, presentCard } from '../present/card.ts';
import { type Hold, presentHold } from '../present/hold.ts';
import type { Settings } from '../settings/model.ts';
import { currentSettings } from './settings.ts';

const PAUSED: Answer = { card: null, delay: 0, hold: null, isGuarded: false, isDirect: true };

function staysOnSite({ link, destination }: Report, page: Address | null): boolean {
  if (!link || !destination) return false;
  const { scheme, content } = destination;
  if (content?.kind === 'blob') return Boolean(page?.href.startsWith(`${content.origin}/`));
  if (!destination.site) return scheme === 'javascript' || scheme === 'about' || scheme === page?.scheme;
  return isSamePlace(link, page) && isSamePlace(destination, page);
}

function wantsCard({ showCard }: Settings, report: Report, isWarning: boolean, page: Address | null): boolean {
  if (showCard === 'never') return false;
  return isWarning || showCard === 'all' || (showCard === 'leaving' && !staysOnSite(report, page));
}

/** The confirmation that a click on the link needs, if any. `before` is what it was until the page changed it. */
function holdFor(
  report: Report,
  before: Report | null,
  page: Address | null,
  settings: Settings,
  cardOf: (report: Report) => Card,
): Hold | null {
  if (before && leadsElsewhere(before, report, page) && !isTrusted(report.destination, settings.trustedHosts)) {
    return presentHold(translate, report, cardOf(report), before);
  }
  // A deceptive link stays one when the page sends it through its own redirector.
  const deceptive = [report, before].find((each) => each?.verdict === 'danger');
  return deceptive ? presentHold(translate, deceptive, cardOf(deceptive), null) : null;
}

export async function inspect({ link, shown }: Question, { tabUrl }: Frame): Promise<Answer> {
  const settings = await currentSettings();
  if (isPaused(tabUrl, settings)) return PAUSED;
  const page = pageAddress(link.page);
  const report = judge(link, settings);
  const before = shown === undefined ? null : judge({ ...link, href: shown, written: shown }, settings);
  const isWarning = report.verdict === 'caution' || report.verdict === 'danger';
  const present = (each: Report) => presentCard(translate, each, sourceOf(link));
  const card = wantsCard(settings, report, isWarning, page) ? present(report) : null;
  const cardOf = (each: Report) => (each === report && card) || present(each);
  return {
    card,
    delay: isWarning ? 0 : settings.cardDelay,
    hold: settings.guard ? holdFor(report, before, page, settings, cardOf) : null,
    isGuarded: settings.guard,
    isDirect: report.link !== null && !rowsFor(report.link)?.length,
  };
}
