import type { Attributes } from './html-tokens.ts';

const VOID = /^(?:area|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
const REMOVED = /(?:^|;)(?:display:none|mso-hide:all|opacity:0(?:\.0*)?)(?:$|[;!])/;
const MAX_DEPTH = 64;

interface Element {
  name: string;
  isRemoved: boolean;
  /** Unlike `isRemoved`, these two can be undone by an element inside. */
  isZeroSize: boolean;
  isInvisible: boolean;
}

function elementOf(name: string, attributes: Attributes, parent: Element | undefined): Element {
  const style = attributes.get('style')?.replace(/\s+/g, '').toLowerCase() ?? '';
  const size = /(?:^|;)font-size:([^;]+)/.exec(style)?.[1];
  const visibility = /(?:^|;)visibility:(\w+)/.exec(style)?.[1];
  return {
    name,
    isRemoved: !!parent?.isRemoved || (attributes.has('hidden') && !style.includes('display:')) || REMOVED.test(style),
    isZeroSize: size ? Number.parseFloat(size) === 0 : !!parent?.isZeroSize,
    isInvisible: visibility ? visibility !== 'visible' : !!parent?.isInvisible,
  };
}

/** Collects what a reader sees of a link: its text without the hidden parts, or else what its pictures stand for. */
export class AnchorLabel {
  #elements: Element[] = [];
  #words = '';
  #pictures = '';

  open(name: string, attributes: Attributes): void {
    const element = elementOf(name, attributes, this.#elements.at(-1));
    if (name === 'img' && !element.isRemoved) this.#pictures += ` ${attributes.get('alt') ?? ''}`;
    if (!VOID.test(name) && this.#elements.length < MAX_DEPTH) this.#elements.push(element);
  }

  close(name: string): void {
    const index = this.#elements.findLastIndex((element) => element.name === name);
    if (index >= 0) this.#elements.length = index;
  }

  add(text: string): void {
    const element = this.#elements.at(-1);
    if (!element?.isRemoved && !element?.isZeroSize && !element?.isInvisible) this.#words += text;
  }

  get text(): string {
    return this.#words.trim() ? this.#words : this.#pictures;
  }
}
