import { ask } from '../platform/send.ts';
import { hideCard, showCard } from './card.ts';

/** Longer than crossing a link takes, shorter than a deliberate look. */
const REST = 400;

let current: HTMLAnchorElement | undefined;
let timers: number[] = [];
let visit = 0;

const after = (delay: number, action: () => void) => timers.push(window.setTimeout(action, delay));

export function leave(): void {
  visit++;
  timers.forEach(clearTimeout);
  timers = [];
  hideCard();
}

export async function pointAt(event: MouseEvent): Promise<void> {
  const anchor = event.composedPath().find((node): node is HTMLAnchorElement => node instanceof HTMLAnchorElement);
  if (anchor === current) return;
  leave();
  current = anchor;
  const written = anchor?.getAttribute('href');
  if (!anchor || typeof written !== 'string') return;

  const link = { href: anchor.href, written, text: anchor.innerText, page: location.href };
  const thisVisit = visit;
  after(REST, () => ask('rest', link));
  const answer = await ask('inspect', link);
  const card = answer?.card;
  if (card && thisVisit === visit) after(answer.delay, () => showCard(card, anchor.getBoundingClientRect()));
}
