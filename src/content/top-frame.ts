// A frame with too little room in sight has the top frame show its card or its confirmation. Both ends are here.
import type { Outcome, PageCard, Question } from '../platform/messages.ts';
import { ask } from '../platform/send.ts';
import type { Hold } from '../present/hold.ts';
import { type ShownCard, showCard } from './card.ts';
import { askUser } from './dialog.ts';
import { isAtLeast } from './place.ts';
import { createSurface } from './surface.ts';
import { focusedElement } from './tree.ts';

const LEAST_WIDTH = 340;
const LEAST_HEIGHT = 300;

/** In an inner frame: what to do with the user's choice in the top frame. */
let onChoice: ((goesOn: boolean) => Outcome) | undefined;
/** In the top frame: the card of an inner frame. */
let frameCard: ShownCard | undefined;

async function hasRoom(): Promise<boolean> {
  if (window === top) return true;
  const surface = createSurface();
  const area = await surface.visibleArea();
  surface.remove();
  return isAtLeast(area, LEAST_WIDTH, LEAST_HEIGHT);
}

export async function confirmWhereThereIsRoom(hold: Hold, question: Question, goOn: () => Outcome): Promise<void> {
  const { link, shown, deceptiveKeys } = question;
  const focused = focusedElement();
  onChoice = (goesOn) => {
    // The top frame can give the focus back only to this frame as a whole.
    focused?.focus({ preventScroll: true });
    return goesOn ? goOn() : 'done';
  };
  if ((await hasRoom()) || !(await ask('holdInTopFrame', { link, shown, deceptiveKeys }))) askUser(hold, answered);
}

export function answered(goesOn: boolean): Outcome {
  const act = onChoice;
  onChoice = undefined;
  return act?.(goesOn) ?? 'gone';
}

export function hideFrameCard(): void {
  frameCard?.remove();
  frameCard = undefined;
}

export function showFrameCard(card: PageCard | null): void {
  hideFrameCard();
  const frame = document.querySelector(':is(iframe,frame,object,embed):hover') ?? document.activeElement;
  // A frame that is removed cannot say so, but its card hides with it.
  if (card && frame) frameCard = showCard(card, frame, { onCovering: hideFrameCard });
}

export function confirmFrameClick({ hold, frameId }: { hold: Hold; frameId: number }): boolean {
  hideFrameCard();
  askUser(hold, (goesOn) => ask('answerFrame', { frameId, goesOn }));
  return true;
}
