// Names the site that a tab is on, calmly: beside a field for a secret, and in the popup.
import { analyze } from '../core/analyze.ts';
import type { Address } from '../core/report.ts';
import { hostingOf } from '../core/url/open-hosts.ts';
import type { Card } from './card.ts';
import { placeName, siteName } from './host.ts';
import { type Phrase, say, type Translate } from './phrase.ts';

export interface SiteNews {
  /** How the tab came there, and from which host. */
  by: 'link' | 'page' | 'outside' | 'user';
  from: string | null;
  /** Whether sign-ins are remembered, and there has been none here. */
  isFirst?: boolean;
}

function wayHere(t: Translate, { by, from }: SiteNews): Phrase[] {
  if (from) return [say(t, by === 'link' ? 'lineByLink' : 'lineByPage', { host: siteName(from) })];
  return by === 'outside' ? [[t('lineFromOutside')]] : [];
}

export function presentSiteLine(t: Translate, address: Address, news: SiteNews): Card {
  const hosting = hostingOf(address);
  return {
    language: t('languageTag'),
    verdict: 'clear',
    label: t('lineLabel'),
    headline: say(t, 'lineSite', { site: placeName(analyze(new URL('/', address.href).href)) }),
    through: null,
    sentences: [
      ...(news.isFirst ? [[t('lineFirstSignIn')]] : []),
      ...wayHere(t, news),
      ...(hosting ? [say(t, 'lineOpenHost', { provider: hosting.provider })] : []),
    ],
    lines: [],
  };
}
