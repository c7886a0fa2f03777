// The confirmation of a held click.
import type { Outcome } from '../platform/messages.ts';
import type { Hold } from '../present/hold.ts';
import { POLL_MS, showCard } from './card.ts';
import { GAP } from './place.ts';
import { createSurface } from './surface.ts';
import { ancestry, boxOf, hideFromPage, isMouseEvent, targetOf } from './tree.ts';
import { element, fillCard, words } from './view.ts';

/** Kept from the page while the dialog is open: it would close its own menus, or pull the focus back. */
const PRIVATE_EVENTS = ['mousedown', 'mouseup', 'pointerup', 'dblclick', 'touchstart', 'touchend'];
/** The usual longest pause within a double click. */
const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PIXELS = 8;
const NOTICE_MS = 6000;

let open: { host: HTMLElement; onClick(event: MouseEvent): void; close(): void } | undefined;
/** The click that last closed the dialog. It may turn out to be the first half of a double click. */
let closingClick: MouseEvent | undefined;

export const isAsking = () => open !== undefined;

const isSecondClick = (event: Event) =>
  closingClick !== undefined &&
  isMouseEvent(event) &&
  event.timeStamp - closingClick.timeStamp < DOUBLE_CLICK_MS &&
  Math.hypot(event.x - closingClick.x, event.y - closingClick.y) < DOUBLE_CLICK_PIXELS;

/** After the browser's Back, the question is about a view that has gone. */
export const withdrawQuestion = () => open?.close();

/** Handles an event if it is the dialog's. That happens at the window, before the page can stop it. */
export function takeDialogEvent(event: Event): boolean {
  const isOurs = open ? event.composedPath()[0] === open.host : isSecondClick(event);
  if (!isOurs) return false;
  hideFromPage(event);
  if (!open) event.preventDefault();
  else if (event.type === 'click') open.onClick(event as MouseEvent);
  return true;
}

function dialogFor({ card, back, advice, site }: Hold) {
  const backButton = element('button', 'back', back);
  const onButton = element('button', 'on', ...words([site]));
  const reasons = fillCard(element('div', ''), card);
  const label = element('span', 'label', advice);
  const choices = element('div', 'choices', backButton, element('div', '', label, ' ', onButton));
  const dialog = element('dialog', 'hold', reasons, choices);
  reasons.id = 'reasons';
  label.id = 'advice';
  dialog.role = 'alertdialog';
  dialog.lang = card.language;
  dialog.dataset.verdict = card.verdict;
  dialog.ariaLabel = card.label;
  dialog.setAttribute('aria-describedby', reasons.id);
  onButton.setAttribute('aria-describedby', label.id);
  return { dialog, reasons, backButton, onButton };
}

/** `onChoice` is called once the user has chosen, and says what came of it. */
export function askUser(hold: Hold, onChoice: (goesOn: boolean) => Outcome | Promise<Outcome | null>): void {
  open?.close();
  const { dialog, reasons, backButton, onButton } = dialogFor(hold);
  const surface = createSurface(dialog);
  const timer = setInterval(refresh, POLL_MS);
  let reasonsText = reasons.textContent;
  let box = new DOMRect(GAP, GAP, 1, 1);

  function close(): void {
    open = undefined;
    clearInterval(timer);
    dialog.close();
    surface.remove();
  }

  async function choose(goesOn: boolean): Promise<void> {
    close();
    const outcome = (await onChoice(goesOn)) ?? 'gone';
    // The notice stands where the user was looking.
    if (goesOn && outcome !== 'done') setTimeout(showCard(hold.notices[outcome], box).remove, NOTICE_MS);
  }

  /** Centres the dialog in what the user can see of this frame, and puts it back if the page has removed it. */
  async function refresh(): Promise<void> {
    if (!surface.keep()) {
      close();
      // The page throws out whatever is put in it, but the browser's own box is out of its reach.
      return choose(confirm(`${reasonsText}\n\n${hold.question}`));
    }
    const { left, top, right, bottom } = await surface.visibleArea();
    if (!dialog.isConnected) return;
    dialog.style.inset = `${top}px calc(100% - ${right}px) calc(100% - ${bottom}px) ${left}px`;
    dialog.style.maxWidth = `${right - left - 2 * GAP}px`;
    dialog.style.maxHeight = `${bottom - top - 2 * GAP}px`;
    if (!dialog.matches(':modal')) {
      dialog.removeAttribute('open');
      dialog.showModal();
      backButton.focus();
      reasonsText = reasons.innerText;
    }
    box = boxOf(dialog);
    box.height = 1;
  }

  function onClick(event: MouseEvent): void {
    // The second half of a double click on the link could land on either button.
    const clicked = event.detail > 1 ? [] : ancestry(targetOf(event));
    if (!clicked.includes(backButton) && !clicked.includes(onButton)) return;
    choose(clicked.includes(onButton));
    closingClick = event;
  }

  // Escape closes the dialog by itself.
  dialog.addEventListener('close', () => dialog.isConnected && choose(false));
  // These stay, for the second half of a double click that closes the dialog.
  for (const type of PRIVATE_EVENTS) addEventListener(type, takeDialogEvent, true);
  open = { host: surface.host, onClick, close };
  refresh();
}
