// Keeps all input from a page that the user is being asked about. The question itself is a page of the extension.
import type { PageStatus } from '../platform/page-messages.ts';
import { ask, isConnected } from '../platform/send.ts';
import { block, targetOf } from './tree.ts';

/** Cancelling the start of a key or a press also cancels `keypress` and the mouse's events, so they are not listed. */
export const INPUT_EVENTS =
  'keydown keyup beforeinput input change paste drop pointerdown pointerup touchstart touchend click submit'.split(' ');

let isHeld = false;
let isTelling = false;
/** The fields that a password manager filled during the hold. The page hears of that once the user has gone on. */
const unheard = new Set<Node>();

/** After an update of the extension nobody could answer, so the hold ends. */
export const isHolding = () => isHeld && isConnected();

export function setHeld(isNowHeld: boolean): void {
  isHeld = isNowHeld;
  if (isHeld) return;
  const fields = [...unheard];
  unheard.clear();
  for (const field of fields) {
    for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  }
}

/** Where the worker gave no answer, things stay as they are. */
export function obey(status: PageStatus | null): void {
  if (status) setHeld(status.isHeld);
}

/** Says whether the event is stopped. A password manager's events are a script's, so those are stopped too. */
export function holdInput(event: Event): boolean {
  if (!isHolding() || !INPUT_EVENTS.includes(event.type)) return false;
  block(event);
  if (/^(?:input|change)/.test(event.type)) unheard.add(targetOf(event));
  // The worker brings the question back, so that the user sees why the page does not react.
  if (event.isTrusted && /down|before|paste|drop|submit/.test(event.type) && !isTelling) {
    isTelling = true;
    ask('inputBlocked', { entries: history.length }).then((status) => {
      isTelling = false;
      obey(status);
    });
  }
  return true;
}
