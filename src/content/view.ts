// Turns the worker's finished words into elements.
import type { Card, Field } from '../present/card.ts';
import type { Phrase } from '../present/phrase.ts';

/** With the namespace given, elements are HTML in XML and SVG documents too. Strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElementNS('http://www.w3.org/1999/xhtml', tag) as HTMLElementTagNameMap[Tag];
  if (className) node.className = className;
  node.append(...children);
  return node;
}

export const words = (phrase: Phrase): (Node | string)[] =>
  phrase.map((piece) => (typeof piece === 'string' ? piece : element('span', piece.style, ...words(piece.content))));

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
