// The top frame's part in showing what a small frame has no room for.
import { ask } from '../platform/send.ts';
import type { Card } from '../present/card.ts';
import type { Hold } from '../present/hold.ts';
import { hideCard, showCard } from './card.ts';
import { askUser } from './dialog.ts';
import { POLL } from './pointing.ts';

let timer: number | undefined;

export function hideLifted(): void {
  if (timer === undefined) return;
  clearInterval(timer);
  timer = undefined;
  hideCard();
}

export function showLifted(card: Card | null): void {
  hideLifted();
  if (!card) return;
  const frame = document.querySelector(':is(iframe,frame,object,embed):hover') ?? document.activeElement;
  showCard(card, { box: frame?.getBoundingClientRect() ?? new DOMRect() });
  // A frame that is removed cannot say so.
  timer = window.setInterval(() => frame?.isConnected || hideLifted(), POLL);
}

export function holdLifted({ hold, frameId }: { hold: Hold; frameId: number }): boolean {
  hideLifted();
  askUser(hold, () => ask('release', frameId));
  return true;
}
