import type { Address, Report } from '../core/report.ts';
import { isSamePlace, leadsElsewhere } from '../core/swap.ts';
import { isTrusted } from '../core/trust.ts';
import { rowsFor } from '../core/unwrap/hosts.ts';
import { pageAddress } from '../core/url/page.ts';
import { translate } from '../platform/i18n.ts';
import { isPaused, judge, sourceOf } from '../platform/judge.ts';
import type { Answer, Question } from '../platform/messages.ts';
import type { Frame } from '../platform/receive.ts';
import type { Settings } from '../platform/settings/model.ts';
import { presentCard } from '../present/card.ts';
import { presentHold } from '../present/hold.ts';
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

export async function inspect({ link, shown }: Question, { tabUrl }: Frame): Promise<Answer> {
  const settings = await currentSettings();
  if (isPaused(tabUrl, settings)) return PAUSED;
  const page = pageAddress(link.page);
  const report = judge(link, settings);
  const source = sourceOf(link);
  const isWarning = report.verdict === 'caution' || report.verdict === 'danger';

  const before = shown === undefined ? null : judge({ href: shown, page: link.page }, settings);
  const isSwapped =
    before !== null && leadsElsewhere(before, report, page) && !isTrusted(report.destination, settings.trustedHosts);
  const isHeld = settings.guard && (report.verdict === 'danger' || isSwapped);
  return {
    card: wantsCard(settings, report, isWarning, page) ? presentCard(translate, report, source) : null,
    delay: isWarning ? 0 : settings.cardDelay,
    hold: isHeld ? presentHold(translate, report, source, isSwapped ? before : null) : null,
    isGuarded: settings.guard,
    isDirect: report.link !== null && !rowsFor(report.link)?.length,
  };
}
