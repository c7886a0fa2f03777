import type { Report } from '../core/report.ts';
import type { Card } from './card.ts';
import { placeName } from './host.ts';
import { type Styled, say, type Translate } from './phrase.ts';

/** Why going on opened nothing: only a real click can do it, or the page has taken the form or the frame away. */
export type Obstacle = 'needs-click' | 'gone';

/** The confirmation that a held click asks for. */
export interface Hold {
  card: Card;
  back: string;
  /** Stands before the site's name, which is the button that goes on. */
  advice: string;
  site: Styled;
  /** The question, for where only the browser's own OK and Cancel can be shown. */
  question: string;
  /** What to tell a user who went on, if that did not open the link. */
  notices: Record<Obstacle, Card & { isWarning: true }>;
}

/** `card` is the report's. `shown` is the link as it was before the page swapped it, if it did. */
export function presentHold(t: Translate, report: Report, card: Card, shown: Report | null): Hold {
  const site = placeName(report);
  const swap = shown && {
    verdict: 'danger' as const,
    label: t('guardSwappedLabel'),
    sentences: [say(t, 'guardSwapped', { shown: placeName(shown), site }), ...card.sentences],
  };
  // Neutral in colour, but announced and placed like a warning.
  const notice = (text: string): Hold['notices'][Obstacle] => ({
    ...card,
    verdict: 'clear',
    headline: [text],
    through: null,
    sentences: [],
    lines: [],
    isWarning: true,
  });
  return {
    card: { ...card, ...swap },
    back: t('guardBack'),
    advice: t('guardGoOn'),
    site,
    question: t('guardQuestion'),
    notices: { 'needs-click': notice(t('guardClickAgain')), gone: notice(t('guardGone')) },
  };
}

/** The card of a link that goes where a deceptive link of the same page does. */
export const withSharedDestination = (t: Translate, card: Card): Card => ({
  ...card,
  verdict: 'caution',
  label: t('verdictCaution'),
  sentences: [[t('guardSharedDestination')], ...card.sentences],
});
