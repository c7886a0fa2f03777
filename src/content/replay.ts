// Does, later, what a click or a submission that was stopped would have done.
import { openLink } from '../platform/application.ts';
import { formOf, formSetting, requestSubmit, submitterOf } from './form.ts';
import { sourceOf } from './link.ts';
import { createSurface } from './surface.ts';
import { attribute, hideFromPage, isClone, isMouseEvent } from './tree.ts';
import { element } from './view.ts';

/** A click on a link, or a form's submission. */
export interface Click {
  event: MouseEvent | SubmitEvent;
  /** The innermost node that was clicked, or the form. */
  target: Node;
  link: Element;
  /** The address that is being judged. */
  href: string;
  /** Whether the page's handlers have run already. */
  wasHandled?: boolean;
}

const COPIED_FROM_LINK = ['target', 'rel', 'referrerpolicy', 'download', 'ping'];

/** The type of the event that is being repeated, if the page must not see it. */
let hiddenType: string | undefined;

/** Called first for every event, to keep a replay from handlers that must not run twice. */
export function hideReplayFromPage(event: Event): boolean {
  if (event.type === hiddenType) hideFromPage(event);
  return event.type === hiddenType;
}

/** Whether the click leads anywhere but into this frame. */
export function leavesFrame({ event, link }: Click): boolean {
  const source = sourceOf(link);
  const own = formOf(source) ? formSetting(source, 'target') : attribute(source, 'target');
  const target = own || document.querySelector('base[target]')?.getAttribute('target') || '_self';
  const isModified = isMouseEvent(event) && (event.ctrlKey || event.metaKey || event.shiftKey || event.button > 0);
  return isModified || target.toLowerCase() !== '_self';
}

function copyOf(event: MouseEvent): MouseEvent {
  // Browsers ignore a synthetic middle click, but treat this one alike.
  const newTabKey = /Mac/.test(navigator.platform) ? 'metaKey' : 'ctrlKey';
  const middleClick = { bubbles: true, composed: true, shiftKey: event.shiftKey, [newTabKey]: true };
  return new MouseEvent('click', event.button ? middleClick : event);
}

function clickStandIn(source: Element, href: string, event: MouseEvent): void {
  const standIn = element('a', '');
  for (const name of COPIED_FROM_LINK.filter((each) => source.hasAttribute(each))) {
    standIn.setAttribute(name, attribute(source, name) ?? '');
  }
  standIn.href = href;
  const surface = createSurface(standIn);
  standIn.dispatchEvent(event);
  surface.remove();
}

/**
 * Every stopped event is repeated here. With `byAddress`, a stand-in opens the address, because the link has gone or
 * changed. `watch` is given a new click first if the page's handlers are going to see it.
 */
export function replay(click: Click, byAddress: boolean, watch: (event: MouseEvent) => void): void {
  const { event, target, link, href, wasHandled } = click;
  if (openLink) openLink(href);
  else if (isMouseEvent(event)) {
    const copy = copyOf(event);
    const source = sourceOf(link);
    // No event reaches the clone inside a `<use>`.
    const needsStandIn = byAddress || isClone(link);
    if (wasHandled || needsStandIn || event.button) hiddenType = copy.type;
    else watch(copy);
    if (needsStandIn) clickStandIn(source, href, copy);
    // Firefox takes a repeated click on a label for the end of a drag, so its button gets the click.
    else (target.isConnected && link === source ? target : source).dispatchEvent(copy);
  } else {
    if (wasHandled) hiddenType = event.type;
    requestSubmit(target, submitterOf(link));
  }
  hiddenType = undefined;
}
