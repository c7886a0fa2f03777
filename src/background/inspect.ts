import { analyze } from '../core/analyze.ts';
import { pageAddress } from '../core/url/page.ts';
import { translate } from '../platform/i18n.ts';
import type { Answer, PageLink } from '../platform/messages.ts';
import { presentCard } from '../present/card.ts';

const REST_BEFORE_CARD = 500;

export function inspect(link: PageLink): Answer {
  const report = analyze(link.href, link);
  const { verdict, destination } = report;
  const staysHere = destination?.scheme === 'javascript' || destination?.site === pageAddress(link.page)?.site;
  if (verdict === 'clear' && staysHere) return { card: null, delay: 0 };
  const isWarning = verdict === 'caution' || verdict === 'danger';
  return { card: presentCard(translate, report), delay: isWarning ? 0 : REST_BEFORE_CARD };
}
