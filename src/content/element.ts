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
