// The top frame shows the cards and questions of the frames inside it, since its own bars and windows would cover
// whatever those draw. Both ends are here.
import type { FrameCard, Outcome, PageCard, Question } from '../platform/messages.ts';
import { ask } from '../platform/send.ts';
import type { Hold } from '../present/hold.ts';
import { POLL_MS, type ShownCard, showCard } from './card.ts';
import { askUser } from './dialog.ts';
import { FOCUS_SCROLL_MS } from './dwell.ts';
import { now } from './inquiry.ts';
import { boxToAvoid } from './link.ts';
import { focusedElement } from './tree.ts';

/** A frame of this size, in pixels, has room for any card. */
const LEAST_WIDTH = 340;
const LEAST_HEIGHT = 300;

/** In an inner frame: what to do with the user's choice in the top frame. */
let onChoice: ((goesOn: boolean) => Outcome) | undefined;
/** In the top frame: the card of an inner frame. */
let frameCard: { shown: ShownCard; frame: Element; since: number } | undefined;

/** Which of the top frame's own frames this is. A deeper one is none, and nor is one in a shadow root. */
function frameIndex(): number | undefined {
  for (let index = 0; index < (top?.length ?? 0); index++) if (top?.[index] === window) return index;
}

/**
 * Asks the top frame to draw the card. It cannot locate a link in a nested frame, so such a frame draws the card itself
 * if it has room. So does any frame when the top one does not answer.
 */
export function showLinkCard(card: PageCard, link: Element, question: Question, x: number | undefined): ShownCard {
  const showHere = () => showCard(card, link, { x });
  if (window === top) return showHere();
  const index = frameIndex();
  if (index === undefined && innerWidth >= LEAST_WIDTH && innerHeight >= LEAST_HEIGHT) return showHere();

  let sent: string | undefined;
  let own: ShownCard | undefined;
  async function send(): Promise<void> {
    const box = JSON.stringify(boxToAvoid(link, card));
    if (box === sent || own) return;
    sent = box;
    const place = index === undefined ? undefined : { index, x, part: JSON.parse(box) };
    if (!(await ask('cardInTopFrame', { question, place })) && sent) own ??= showHere();
  }
  const timer = setInterval(send, POLL_MS);
  send();
  return {
    card,
    remove() {
      clearInterval(timer);
      sent = undefined;
      own?.remove();
      ask('cardInTopFrame', null);
    },
  };
}

export async function confirmClick(hold: Hold, question: Question, goOn: () => Outcome): Promise<void> {
  const focused = focusedElement();
  function act(goesOn: boolean): Outcome {
    // The top frame can give the focus back only to this frame as a whole.
    focused?.focus({ preventScroll: true });
    return goesOn ? goOn() : 'done';
  }
  onChoice = act;
  if (window === top || !(await ask('holdInTopFrame', question))) {
    askUser(hold, (choice) => act(choice === 'on'));
  }
}

export function answered(goesOn: boolean): Outcome {
  const act = onChoice;
  // A dismissal may belong to an earlier question that a new one replaced, so only going on forgets the handler.
  if (goesOn) onChoice = undefined;
  return act?.(goesOn) ?? 'gone';
}

export function hideFrameCard(): void {
  frameCard?.shown.remove();
  frameCard = undefined;
}

/** A frame hears nothing of the scrolling around it. At first, that may be the page bringing the focus into view. */
export function onScrollAroundFrame({ target }: Event): void {
  if (frameCard && now() - frameCard.since > FOCUS_SCROLL_MS && (target as Node).contains(frameCard.frame)) {
    hideFrameCard();
  }
}

export function showFrameCard(card: FrameCard | null): boolean {
  hideFrameCard();
  const place = card?.place;
  const frame =
    [...document.querySelectorAll<HTMLIFrameElement>('iframe,frame,object')].find((each) =>
      place ? each.contentWindow === window[place.index] : each.matches(':hover'),
    ) ?? (place ? null : focusedElement());
  // The card is tied to the frame's element, so it hides if the page removes the frame.
  if (card && frame) frameCard = { shown: showCard(card, frame, place), frame, since: now() };
  return Boolean(frame);
}

export function confirmFrameClick({ hold, frameId }: { hold: Hold; frameId: number }): boolean {
  hideFrameCard();
  askUser(hold, (choice) => ask('answerFrame', { frameId, goesOn: choice === 'on' }));
  return true;
}
