import type { Report } from '../core/report.ts';
import type { Card } from './card.ts';
import { placeName } from './host.ts';
import { type Phrase, say, type Translate } from './phrase.ts';

/** Why a confirmed link did not open: the browser wants a real click, or the page has removed the form or the frame. */
export type Obstacle = 'needs-click' | 'gone';

/** The question about a held click. */
export interface Hold {
  /** Names Whereto, so that the question does not pass for the page's own. */
  title: string;
  card: Card;
  back: string;
  /** Stands before the button that goes on, or says why there is none. */
  advice: string;
  /** The label of the button that goes on. */
  on?: Phrase;
  /** Added to the card's words if the question has to be asked with the browser's own `confirm` dialog. */
  question: string;
  /** What to tell a user who went on, if that did not open the link. */
  notices: Record<Obstacle, Notice>;
}

type Notice = Card & { isWarning: true };

/** `card` is the report's. `shown` is the link as it was before the page swapped it, if it did. */
export function presentHold(t: Translate, report: Report, card: Card, shown: Report | null, mayGoOn: boolean): Hold {
  const site = placeName(report);
  const swap = shown && {
    verdict: 'danger' as const,
    label: t('guardSwappedLabel'),
    sentences: [say(t, 'guardSwapped', { shown: placeName(shown), site }), ...card.sentences],
  };
  // Neutral in colour, but announced and placed like a warning.
  const notice = (text: string): Notice => ({
    ...card,
    verdict: 'clear',
    headline: [text],
    through: null,
    sentences: [],
    lines: [],
    isWarning: true,
  });
  return {
    title: 'Whereto',
    card: { ...card, ...swap },
    back: t('guardBack'),
    advice: t(mayGoOn ? 'guardGoOn' : 'guardNoWayOn'),
    ...(mayGoOn && { on: [site] }),
    question: t(mayGoOn ? 'guardQuestion' : 'guardNoWayOn'),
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
