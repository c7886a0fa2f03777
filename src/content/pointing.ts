// Keeps track of the link that the user dwells on. Turns the page's events into the transitions of dwell.ts, and keeps the card in step with the result.
import { ask } from '../platform/send.ts';
import { POLL_MS, type ShownCard } from './card.ts';
import * as dwells from './dwell.ts';
import { type Inquiry, inquire, now } from './inquiry.ts';
import { boxOfLink, hrefOf, isControl, linkAround, linkAt } from './link.ts';
import { showLinkCard } from './top-frame.ts';
import { closest, elementAt } from './tree.ts';

/** After this long on a link, the popup remembers it. Merely crossing a link takes less. */
const REST_MS = 400;
/** The pause after which scrolling counts as over. */
const SCROLL_END_MS = 150;
/** How soon the focus must follow a key to be the user's doing. */
const KEY_TO_FOCUS_MS = 300;

type Timer = ReturnType<typeof setTimeout>;

/** What runs for as long as one dwell lasts. */
interface Watch {
  inquiry: Inquiry;
  /** Where the link stood at first, to tell its scrolling from a ticker's elsewhere in the page. */
  position: string;
  timers: Timer[];
  shown?: ShownCard | undefined;
}

/** Written only by `moveTo`. */
let dwell: dwells.State;
let watch: Watch | undefined;
/** The pointer's last event, while it is in this frame. */
let pointer: PointerEvent | undefined;
/** When a key that moves the focus last went down. */
let tabbedAt = -Infinity;
let scrollTimer: Timer | undefined;

function positionOf(link: Element): string {
  const { x, y } = boxOfLink(link);
  return `${[x, y, scrollX, scrollY]}`;
}

function moveTo(next: dwells.State): void {
  const isSame = dwells.isSameDwell(dwell, next);
  dwell = next;
  if (!isSame) askAgain();
  updateCard();
}

/** Starts the watch afresh, because the dwell, its link's address or the settings have changed. */
export function askAgain(): void {
  watch?.timers.forEach(clearTimeout);
  watch?.shown?.remove();
  watch = undefined;
  if (!dwell) return;

  const { link, startedAt } = dwell;
  const inquiry = inquire(link);
  const timers = [setTimeout(() => ask('rest', inquiry.link), REST_MS), setInterval(poll, POLL_MS)];
  watch = { inquiry, timers, position: positionOf(link) };
  inquiry.arrival.then(() => {
    updateCard();
    timers.push(setTimeout(updateCard, startedAt + (inquiry.answer?.delay ?? 0) - now() + 1));
  });
}

function updateCard(): void {
  if (!dwell || !watch) return;
  const { answer } = watch.inquiry;
  const due = dwells.cardToShow(dwell, answer, now());
  // Looked at again and again, since a tooltip's script may mark its link only once the tooltip shows.
  const card = due && answer?.skipsControls && isControl(dwell.link) ? undefined : due;
  if (card === watch.shown?.card) return;
  watch.shown?.remove();
  const x = dwell.by === 'pointer' ? pointer?.x : undefined;
  watch.shown = card && showLinkCard(card, dwell.link, watch.inquiry.question, x);
}

/** The page may change or remove the link. Polling this one link costs less than observing the whole page. */
function poll(): void {
  if (!dwell?.link.isConnected) leave();
  else if (!dwell.isPressed && hrefOf(dwell.link) !== watch?.inquiry.link.href) askAgain();
  else updateCard();
}

/** The question about the link that is dwelt on. */
export const dwellInquiry = () => watch?.inquiry;

export const leave = () => moveTo(undefined);

export const dismiss = () => moveTo(dwells.dismissed(dwell));

/** Lifting the finger after a long press is no tap: the user is reading the card. A form's button still counts as pressed. */
export const isReadingCard = () =>
  dwell?.by === 'touch' && watch?.shown !== undefined && closest(dwell.link, 'a') !== null;

export const onClick = () => moveTo(dwells.gaveWay(dwell));

export function press(link: Element | undefined, by: dwells.Dwell['by']): void {
  moveTo(dwells.pressed(dwell, link, by, now()));
  if (watch) ask('rest', watch.inquiry.link);
}

export function onPointerMove(event: PointerEvent): void {
  if (event.pointerType === 'touch') return;
  pointer = event;
  moveTo(dwells.pointerMoved(dwell, linkAt(event), event.buttons > 0, now()));
}

const findUnderPointer = (link: Element | undefined) => moveTo(dwells.movedUnderPointer(dwell, link, tabbedAt, now()));

/** The only event for a still pointer when the layout changes, or when an outer frame scrolls. */
export function onPointerOver(event: PointerEvent): void {
  if (event.pointerType === 'touch') return;
  // A page that merely loads under the pointer has not been touched.
  if (pointer || window !== top) findUnderPointer(linkAt(event));
  pointer = event;
}

export function onPointerOut({ relatedTarget }: PointerEvent): void {
  const hasLeftFrame = !relatedTarget || relatedTarget instanceof HTMLIFrameElement;
  if (!hasLeftFrame) return;
  pointer = undefined;
  moveTo(dwells.pointerLeft(dwell, now()));
}

export function onScroll(): void {
  if (dwell && positionOf(dwell.link) !== watch?.position) moveTo(dwells.scrolled(dwell, now()));
  // A link that scrolls and stays under the pointer sends no event.
  clearTimeout(scrollTimer);
  scrollTimer = setTimeout(
    () => pointer && findUnderPointer(linkAround(elementAt(pointer.x, pointer.y))),
    SCROLL_END_MS,
  );
}

export function onKeyDown({ key }: KeyboardEvent): void {
  // A held modifier is the start of a click.
  if (/^(?:Control|Shift|Alt|Meta)$/.test(key)) return;
  tabbedAt = key === 'Tab' || key.startsWith('Arrow') ? now() : -Infinity;
  // Whoever types wants to see what they type.
  dismiss();
}

export function onFocusIn(event: FocusEvent): void {
  const link = now() - tabbedAt < KEY_TO_FOCUS_MS && linkAt(event);
  if (link) moveTo(dwells.tabbedTo(link, now()));
}

/** Tab from another frame or from the toolbar is seen here only as it goes up. With a modifier it switched windows. */
export function onKeyUp(event: KeyboardEvent): void {
  const link = event.key === 'Tab' && !event.altKey && !event.ctrlKey && !event.metaKey && linkAt(event);
  const isShowing = link === dwell?.link && dwell?.dismissed === 'none';
  if (link && !isShowing) moveTo(dwells.tabbedTo(link, now()));
}

export const onFocusOut = () => moveTo(dwells.focusLeft(dwell));
