// The top frame's part in showing what a small frame has no room for.

import type { PageCard } from '../platform/messages.ts';
import { ask } from '../platform/send.ts';
import type { Hold } from '../present/hold.ts';
import { hideCard, showCard } from './card.ts';
import { askUser } from './dialog.ts';
import { POLL } from './pointing.ts';

let timer: number | undefined;

export function hideFrameCard(): void {
  if (timer === undefined) return;
  clearInterval(timer);
  timer = undefined;
  hideCard();
}

export function showFrameCard(card: PageCard | null): void {
  hideFrameCard();
  if (!card) return;
  const frame = document.querySelector(':is(iframe,frame,object,embed):hover') ?? document.activeElement;
  showCard(card, { box: frame?.getBoundingClientRect() ?? new DOMRect() });
  // A frame that is removed cannot say so.
  timer = window.setInterval(() => frame?.isConnected || hideFrameCard(), POLL);
}

export function confirmFrameClick({ hold, frameId }: { hold: Hold; frameId: number }): boolean {
  hideFrameCard();
  askUser(hold, () => ask('goOnInFrame', frameId));
  return true;
}
