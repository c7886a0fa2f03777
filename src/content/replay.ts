// Does, later, what a click that was held would have done.
import { ask } from '../platform/send.ts';
import { element as create } from './element.ts';
import { formSetting, hrefOf, isButton, type LinkElement } from './link.ts';
import { createSurface } from './surface.ts';
import { attribute } from './tree.ts';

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

let unheard: Event | undefined;

/** Called first for every click, to keep a replay from handlers that must not run twice. */
export function silence(event: Event): void {
  if (event === unheard) event.stopImmediatePropagation();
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
  unheard = event;
  standIn.dispatchEvent(event);
  surface.remove();
}

/** `watch` is given the new event first if the page's handlers are going to see it. */
export function replay(click: Click, watch: (event: MouseEvent) => void): void {
  const { element, target, href, wasHandled } = click;
  const event = copyOf(click.event);
  const isBackground = event.ctrlKey || event.metaKey;
  const opensTab =
    isBackground ||
    event.shiftKey ||
    (isButton(element) ? formSetting(element, 'target') : attribute(element, 'target')) === '_blank';
  // Confirmed in the top frame, so this one has had no click that would let it open a tab.
  if (opensTab && !isButton(element) && !navigator.userActivation.isActive) {
    ask('openTab', { href, isActive: !isBackground });
  } else if (element.isConnected && hrefOf(element) === href) {
    if (wasHandled || click.event.button) unheard = event;
    else watch(event);
    (target.isConnected ? target : element).dispatchEvent(event);
  } else if (!isButton(element)) clickStandIn(click, event);
}
