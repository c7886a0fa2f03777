// Does, later, what a click that was held would have done.
import type { Opening } from '../platform/messages.ts';
import { hrefOf, isButton, type LinkElement } from './link.ts';
import { createSurface } from './surface.ts';
import { attribute } from './tree.ts';
import { element as create } from './view.ts';

export interface Click {
  event: MouseEvent;
  /** The innermost node that was clicked. */
  target: Node;
  element: LinkElement;
  /** The address that is being judged. */
  href: string;
  /** Whether the page's handlers have run already. */
  wasHandled: boolean;
}

const COPIED = ['target', 'rel', 'referrerpolicy', 'download', 'ping'];

let hiddenFromPage: Event | undefined;

/** Called first for every click, to keep a replay from handlers that must not run twice. */
export function hideReplayFromPage(event: Event): void {
  if (event === hiddenFromPage) event.stopImmediatePropagation();
}

function copyOf(event: MouseEvent): MouseEvent {
  const { ctrlKey, metaKey, shiftKey, altKey, clientX, clientY, screenX, screenY, detail, button } = event;
  // Browsers ignore a synthetic middle click, but treat this one alike.
  const newTab = button === 1 && { [/Mac/.test(navigator.platform) ? 'metaKey' : 'ctrlKey']: true };
  const init = { ctrlKey, metaKey, shiftKey, altKey, clientX, clientY, screenX, screenY, detail, ...newTab };
  return new MouseEvent('click', { ...init, bubbles: true, cancelable: true, composed: true, view: window });
}

/** The link has gone or changed in the meantime. The user agreed to the address that they saw, so that one opens. */
function clickStandIn({ element, href }: Click, event: MouseEvent): void {
  const standIn = create('a', '');
  for (const name of COPIED.filter((each) => element.hasAttribute(each)))
    standIn.setAttribute(name, attribute(element, name) ?? '');
  standIn.href = href;
  const surface = createSurface(standIn, () => {});
  hiddenFromPage = event;
  standIn.dispatchEvent(event);
  surface.remove();
}

/** `watch` is given the new event first if the page's handlers are going to see it. */
export function replay(click: Click, watch: (event: MouseEvent) => void): void {
  const { element, target, href, wasHandled } = click;
  const event = copyOf(click.event);
  if (element.isConnected && hrefOf(element) === href) {
    if (wasHandled || click.event.button) hiddenFromPage = event;
    else watch(event);
    (target.isConnected ? target : element).dispatchEvent(event);
  } else if (!isButton(element)) clickStandIn(click, event);
}

/** Without a recent click of its own, a frame may open no tab and navigate none. Null if a replay will do. */
export function openingOf({ element, event, href }: Click): Opening | null {
  if (isButton(element) || navigator.userActivation.isActive || !href.startsWith('http')) return null;
  if (event.ctrlKey || event.metaKey || event.button) return { href, where: 'background-tab' };
  const target = attribute(element, 'target') ?? document.querySelector('base[target]')?.getAttribute('target');
  if (event.shiftKey || target === '_blank') return { href, where: 'new-tab' };
  return target === '_top' || (target === '_parent' && parent === top) ? { href, where: 'this-tab' } : null;
}
