import type { Card, Field } from '../present/card.ts';
import { element, words } from './element.ts';

const fieldView = ({ label, value }: Field) =>
  element('div', 'field', element('span', 'label', label), ' ', element('span', 'value', ...words(value)), ' ');

/** Fills the card, or the upper part of the confirmation. */
export function fillCard<View extends HTMLElement>(view: View, card: Card): View {
  const { language, verdict, label, headline, through, sentences, lines } = card;
  const way = through ? [element('span', 'through', through), ' '] : [];
  view.lang = language;
  view.dataset.verdict = verdict;
  view.append(
    ...(verdict === 'clear' ? [] : [element('div', 'verdict', label, ' ')]),
    element('div', 'headline', ...words(headline), ' ', ...way),
    ...sentences.map((sentence) => element('p', '', ...words(sentence), ' ')),
    ...lines.map((line) => element('div', 'line', ...line.map(fieldView))),
  );
  return view;
}
