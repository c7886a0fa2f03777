// The keyboard's way of pointing at a link.
import { type LinkElement, linkAt } from './link.ts';
import { begin, leave, visit } from './pointing.ts';

/** How long after a key a move of the focus still counts as the user's doing. */
const KEY_WINDOW = 1000;

let lastKey = -Infinity;
let clicked: WeakRef<LinkElement> | undefined;

export function noteClick(link: LinkElement | undefined): void {
  clicked = link && new WeakRef(link);
}

export function noteKey({ timeStamp, key }: KeyboardEvent): void {
  lastKey = timeStamp;
  // Tab from outside this frame is seen only as it goes up.
  if (visit && key === 'Tab') visit.isChosen = true;
}

export function focusIn(event: FocusEvent): void {
  const link = linkAt(event);
  const isChosen = event.timeStamp - lastKey < KEY_WINDOW;
  // A link that was clicked keeps the focus, and gets it again whenever the user comes back to the tab.
  if (link === clicked?.deref() && !isChosen) return;
  if (!link || link === visit?.element || !link.matches(':focus-visible')) return;
  // A page can move the focus too, and must not use that to replace the card or the popup's link with a harmless one.
  if (isChosen || !visit?.pointer) begin(link).isChosen = isChosen;
}

export const focusOut = () => visit?.pointer || leave();
