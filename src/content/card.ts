import type { Card, Field } from '../present/card.ts';
import { element, words } from './element.ts';
import { place } from './place.ts';
import styles from './styles.css';

let host: HTMLElement | undefined;

const fieldView = ({ label, value }: Field) =>
  element('div', 'field', element('span', 'label', label), ' ', element('span', 'value', ...words(value)), ' ');

function cardView({ language, verdict, label, headline, sentences, lines }: Card): HTMLElement {
  const view = element(
    'div',
    'card',
    ...(verdict === 'clear' ? [] : [element('div', 'verdict', label, ' ')]),
    element('div', 'headline', ...words(headline), ' '),
    ...sentences.map((sentence) => element('p', '', ...words(sentence), ' ')),
    ...lines.map((line) => element('div', 'line', ...line.map(fieldView))),
  );
  view.lang = language;
  view.dataset.verdict = verdict;
  view.popover = 'manual';
  return view;
}

export function hideCard(): void {
  host?.remove();
  host = undefined;
}

export function showCard(card: Card, link: DOMRect): void {
  hideCard();
  const view = cardView(card);
  host = element('div', '');
  host.dataset.whereto = '';
  host.style.cssText = 'all:initial!important;display:block!important;position:fixed!important';
  host.attachShadow({ mode: 'closed' }).append(element('style', '', styles), view);
  document.documentElement.append(host);
  view.showPopover();
  place(view, link);
}
