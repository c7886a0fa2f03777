import type { Report } from '../core/report.ts';
import type { Card } from './card.ts';
import { placeName } from './host.ts';
import { type Styled, say, type Translate } from './phrase.ts';

/** The confirmation that a held click asks for. */
export interface Hold {
  card: Card;
  back: string;
  /** Stands before the site's name, which is the button that goes on. */
  advice: string;
  site: Styled;
  /** The question, for where only the browser's own OK and Cancel can be shown. */
  question: string;
}

/** `card` is the report's. `shown` is the link as it was before the page swapped it, if it did. */
export function presentHold(t: Translate, report: Report, card: Card, shown: Report | null): Hold {
  const site = placeName(report);
  const swap = shown && {
    verdict: 'danger' as const,
    label: t('verdictSwapped'),
    sentences: [say(t, 'swapped', { shown: placeName(shown), site }), ...card.sentences],
  };
  return {
    card: { ...card, ...swap },
    back: t('holdBack'),
    advice: t('holdAdvice'),
    site,
    question: t('holdQuestion'),
  };
}
