import type { Frame } from 'puppeteer-core';
import type { BrowserName } from './names.ts';
import { findShadowRoot } from './shadow-root.ts';

/** In the coordinates of the frame's viewport. */
export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
  width: number;
  height: number;
}

/** The card as it was when read. Only the methods look at it again. */
export interface Card {
  verdict: string | undefined;
  /** The text as laid out, line by line. */
  lines: string[];
  /** The same on one line, with single spaces. */
  text: string;
  rect: Rect;
  rectOf(selector: string): Promise<Rect>;
  evaluate<Args extends unknown[], Result>(
    fn: (root: ShadowRoot, ...args: Args) => Result,
    ...args: Args
  ): Promise<Awaited<Result>>;
}

export const CARD_HOST = '[data-whereto]';

/** The card that is showing in `frame`, or null. */
export async function readCard(name: BrowserName, frame: Frame): Promise<Card | null> {
  const root = await findShadowRoot(name, frame, CARD_HOST);
  const shown = await root?.evaluate(describeCard);
  if (!root || !shown) return null;

  const lines = shown.text
    .split('\n')
    .map((line) => line.replace(/[\t ]+/g, ' ').trim())
    .filter(Boolean);
  return {
    verdict: shown.verdict,
    lines,
    text: lines.join(' '),
    rect: shown.rect,
    rectOf: (selector) => root.evaluate(measure, selector),
    evaluate: root.evaluate.bind(root) as Card['evaluate'],
  };
}

function describeCard(root: ShadowRoot) {
  const card = root.querySelector<HTMLElement>('.card');
  if (!card?.checkVisibility()) return null;
  const rect: Rect = card.getBoundingClientRect().toJSON();
  // innerText leaves out style sheets and whatever is not displayed.
  return { verdict: card.dataset.verdict, text: card.innerText, rect };
}

function measure(root: ShadowRoot, selector: string): Rect {
  const element = root.querySelector(selector);
  if (!element) throw new Error(`Nothing in the card matches ${selector}`);
  return element.getBoundingClientRect().toJSON();
}
