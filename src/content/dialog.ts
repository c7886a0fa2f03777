import type { Hold } from '../present/hold.ts';
import { POLL } from './pointing.ts';
import { createSurface } from './surface.ts';
import { ancestry, targetOf } from './tree.ts';
import { element, fillCard, words } from './view.ts';

/** Kept from the page while the dialog is open: it would close its own menus, or pull the focus back. */
const PRIVATE_EVENTS = ['mousedown', 'mouseup', 'pointerup', 'touchstart', 'touchend'];

let open: { host: HTMLElement; onClick(event: MouseEvent): void; close(): void } | undefined;

export const isAsking = () => open !== undefined;

/** Handles an event if it is the dialog's. That happens at the window, before the page can stop it. */
export function takeDialogEvent(event: Event): boolean {
  if (!open || event.composedPath()[0] !== open.host) return false;
  event.stopImmediatePropagation();
  if (event.type === 'click') open.onClick(event as MouseEvent);
  return true;
}

export function askUser({ card, back, advice, site, question }: Hold, goOn: () => void): void {
  open?.close();
  const backButton = element('button', 'back', back);
  const onButton = element('button', 'on', ...words([site]));
  const reasons = fillCard(element('div', ''), card);
  const label = element('span', 'label', advice);
  const dialog = element(
    'dialog',
    'hold',
    reasons,
    element('div', 'choices', backButton, element('div', '', label, ' ', onButton)),
  );
  reasons.id = 'reasons';
  label.id = 'advice';
  dialog.role = 'alertdialog';
  dialog.lang = card.language;
  dialog.dataset.verdict = card.verdict;
  dialog.ariaLabel = card.label;
  dialog.setAttribute('aria-describedby', reasons.id);
  onButton.setAttribute('aria-describedby', label.id);

  const surface = createSurface(dialog, () => {
    dialog.removeAttribute('open');
    dialog.showModal();
    backButton.focus();
  });
  const text = reasons.innerText;
  const listening = new AbortController();
  const timer = setInterval(() => {
    if (surface.keep()) return;
    close();
    // The page throws out whatever is put in it, but the browser's own box is out of its reach.
    if (confirm(`${text}\n\n${question}`)) goOn();
  }, POLL);

  function close(): void {
    if (open?.host === surface.host) open = undefined;
    clearInterval(timer);
    listening.abort();
    dialog.close();
    surface.remove();
  }

  function onClick(event: MouseEvent): void {
    // The second half of a double click on the link could land on either button.
    const clicked = event.detail > 1 ? [] : ancestry(targetOf(event));
    if (clicked.includes(backButton) || clicked.includes(onButton)) close();
    if (clicked.includes(onButton)) goOn();
  }

  dialog.addEventListener('close', close);
  for (const type of PRIVATE_EVENTS)
    addEventListener(type, takeDialogEvent, { capture: true, signal: listening.signal });
  open = { host: surface.host, onClick, close };
}
