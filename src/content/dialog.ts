// The question about a held click.
import type { Outcome } from '../platform/messages.ts';
import { isConnected } from '../platform/send.ts';
import type { Hold } from '../present/hold.ts';
import { POLL_MS, type ShownCard, showCard } from './card.ts';
import { createSurface, fitToScreen } from './surface.ts';
import { ancestry, boxOf, focusedElement, hideFromPage, isMouseEvent, targetOf } from './tree.ts';
import { element, fillCard, words } from './view.ts';

/** Kept from the page while the dialog is open: it would close its own menus, or pull the focus back. */
const PRIVATE_EVENTS = ['mousedown', 'mouseup', 'pointerup', 'dblclick', 'touchstart', 'touchend', 'keypress'];
/** The usual longest pause within a double click. */
const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PIXELS = 8;
const NOTICE_MS = 6000;
/** Longer than the gap between two keys of someone who is typing. */
const TYPING_PAUSE_MS = 700;

/** A question is dismissed by Escape, and when it is withdrawn or replaced. */
export type Choice = 'on' | 'back' | 'dismissed';

let open: { host: HTMLElement; take(event: Event): void; dismiss(): void } | undefined;
/** The click that last closed the dialog. It may turn out to be the first half of a double click. */
let closingClick: MouseEvent | undefined;
let notice: ShownCard | undefined;

export const hideNotice = () => notice?.remove();

export const isAsking = () => open !== undefined;

const isSecondClick = (event: Event) =>
  closingClick !== undefined &&
  isMouseEvent(event) &&
  event.timeStamp - closingClick.timeStamp < DOUBLE_CLICK_MS &&
  Math.hypot(event.x - closingClick.x, event.y - closingClick.y) < DOUBLE_CLICK_PIXELS;

/** After the browser's Back, the question is about a view that has gone. */
export const withdrawQuestion = () => open?.dismiss();

/** Handles an event if it is the dialog's. That happens at the window, before the page can stop it. */
export function takeDialogEvent(event: Event): boolean {
  const isOurs = open ? event.composedPath()[0] === open.host : isSecondClick(event);
  if (!isOurs) return false;
  hideFromPage(event);
  if (open) open.take(event);
  else event.preventDefault();
  return true;
}

function dialogFor({ title, card, back, advice, on }: Hold) {
  const backButton = element('button', 'back', back);
  const onButton = element('button', 'on', ...words(on ?? []));
  const reasons = fillCard(element('div', '', element('div', 'title', title, ' ')), card);
  const label = element('span', 'label', advice);
  const choices = element('div', 'choices', backButton, element('div', '', label, ' ', on ? onButton : ''));
  const dialog = element('dialog', 'hold', reasons, choices);
  reasons.id = 'reasons';
  label.id = 'advice';
  dialog.role = 'alertdialog';
  dialog.lang = card.language;
  dialog.dataset.verdict = card.verdict;
  dialog.ariaLabel = `${title}: ${card.label}`;
  dialog.setAttribute('aria-describedby', on ? 'reasons' : 'reasons advice');
  onButton.setAttribute('aria-describedby', label.id);
  return { dialog, reasons, backButton, onButton };
}

/** `onChoice` is called once, after the dialog has closed. If it could not open the link, a notice tells the user why. */
export function askUser(hold: Hold, onChoice: (choice: Choice) => Outcome | Promise<Outcome | null>): void {
  withdrawQuestion();
  const { dialog, reasons, backButton, onButton } = dialogFor(hold);
  const surface = createSurface(dialog);
  const timer = setInterval(refresh, POLL_MS);
  let reasonsText = reasons.textContent;
  let isTyping = true;
  let typedAt = -Infinity;

  function close(): void {
    clearInterval(timer);
    // Closing gives the focus back to where it was.
    dialog.close();
    surface.remove();
    // Chromium gives a field its focus back without its caret, so typing would go nowhere.
    const field = focusedElement();
    if (field?.matches(':read-write')) {
      field.blur();
      field.focus();
    }
    open = undefined;
  }

  async function choose(choice: Choice): Promise<void> {
    // A notice stands where the user was looking.
    const box = boxOf(dialog);
    box.width = box.height = 1;
    close();
    const outcome = (await onChoice(choice)) ?? 'gone';
    if (choice !== 'on' || outcome === 'done') return;
    hideNotice();
    notice = showCard(hold.notices[outcome], box);
    setTimeout(notice.remove, NOTICE_MS);
  }

  /** Centres the dialog in what the user can see, and puts it back if the page has removed it. */
  function refresh(): void {
    // After an update of the extension, a frame could no longer be told of the answer.
    if (!isConnected()) {
      withdrawQuestion();
      return;
    }
    if (!surface.keep()) {
      close();
      // The page throws out whatever is put in it, but the browser's own box is out of its reach.
      const text = `${reasonsText}\n\n${hold.question}`;
      choose(confirm(text) && hold.on ? 'on' : 'dismissed');
      return;
    }
    const { left, top, right, bottom } = fitToScreen(dialog);
    dialog.style.inset = `${top}px calc(100% - ${right}px) calc(100% - ${bottom}px) ${left}px`;
    if (!dialog.matches(':modal')) {
      dialog.removeAttribute('open');
      dialog.showModal();
      backButton.focus();
      reasonsText = reasons.innerText;
    }
  }

  function onClick(event: MouseEvent): void {
    // The second half of a double click on the link could land on either button.
    const clicked = event.detail > 1 || event.button > 1 ? [] : ancestry(targetOf(event));
    if (!clicked.includes(backButton) && !clicked.includes(onButton)) return;
    choose(clicked.includes(onButton) ? 'on' : 'back');
    closingClick = event;
  }

  /** Keys that were meant for the page must not answer for the user, so none counts until the typing has paused. */
  function onKey(event: KeyboardEvent): void {
    const { type, key, repeat, timeStamp } = event;
    if (type === 'keydown') {
      isTyping = repeat || /^\S$|Backspace/u.test(key) || timeStamp - typedAt < TYPING_PAUSE_MS;
      if (isTyping) typedAt = timeStamp;
    }
    // Space presses a button as it goes up.
    if (isTyping && /^(?: |Enter|Tab)$/.test(key)) event.preventDefault();
  }

  function take(event: Event): void {
    if (event instanceof KeyboardEvent) onKey(event);
    else if (/^(?:aux)?click/.test(event.type)) onClick(event as MouseEvent);
  }

  const dismiss = () => choose('dismissed');
  // Escape closes the dialog by itself. Only `cancel` comes before the next key, which must not slip into the field.
  for (const type of ['cancel', 'close']) dialog.addEventListener(type, () => dialog.isConnected && dismiss());
  // These listeners are never removed: if a double click closes the dialog, its second half must not reach the page.
  for (const type of PRIVATE_EVENTS) addEventListener(type, takeDialogEvent, true);
  open = { host: surface.host, take, dismiss };
  refresh();
}
