// Runs in every frame. It listens at the window, and hands each event to the part that owns it.

import { answerExtension, answerScans, isConnected } from '../platform/send.ts';
import { PAGE_EVENTS, pageHandlers, takePageEvent, watchArrivals } from './arrival.ts';
import { isOnCard } from './card.ts';
import { CONNECT_EVENT, connectChildFrames, isReachableByParent } from './child-frames.ts';
import { hideNotice, isAsking, takeDialogEvent, withdrawQuestion } from './dialog.ts';
import type { Dwell } from './dwell.ts';
import { guard, notePress } from './guard.ts';
import { noteDevice, wakeWorker } from './inquiry.ts';
import { describe, linkAt } from './link.ts';
import * as pointing from './pointing.ts';
import { hideReplayFromPage } from './replay.ts';
import { readSelection, reveal, startScan } from './scan.ts';
import { loadFonts } from './surface.ts';
import { answered, confirmFrameClick, hideFrameCard, onScrollAroundFrame, showFrameCard } from './top-frame.ts';
import { block, closest, hideFromPage, targetOf } from './tree.ts';
import { element } from './view.ts';

/** The link on which the context menu was last opened. */
let underMenu: WeakRef<Element> | undefined;
/** Whether this frame listens for the extension's messages yet. */
let isAnswering = false;
let isWarm = false;

type Events = WindowEventMap & DocumentEventMap;

function press(event: Event, by: Dwell['by']): void {
  hideFrameCard();
  const link = linkAt(event);
  pointing.press(link, by);
  notePress(link);
}

/**
 * Does the slow parts of a page's first card ahead of time. The code that reads a link is slow on its first run, so it is
 * run here on an element that is never put in the page.
 */
function warmUp(): void {
  loadFonts();
  describe(element('span', '', 'a'));
}

/** The user has moved the pointer, scrolled or pressed a key, so a card may soon be needed. */
function getReady(): void {
  wakeWorker();
  if (!isWarm) window.requestIdleCallback(warmUp);
  isWarm = true;
}

const HANDLERS: { [Type in keyof Events]?: (event: Events[Type]) => void } = {
  // The window sees no pointerover between two links of one shadow root, so every move is looked at.
  pointermove(event) {
    // Chromium can report the move into a frame here too, which must not hide that frame's card.
    if (!(event.target instanceof HTMLIFrameElement)) hideFrameCard();
    pointing.onPointerMove(event);
    getReady();
  },
  pointerover: pointing.onPointerOver,
  pointerout: pointing.onPointerOut,
  pointerdown(event) {
    press(event, event.pointerType === 'touch' ? 'touch' : 'pointer');
    getReady();
  },
  focusin: pointing.onFocusIn,
  focusout: pointing.onFocusOut,
  keyup(event) {
    pointing.onKeyUp(event);
    getReady();
  },
  keydown(event) {
    hideFrameCard();
    if (event.key === 'Enter') {
      press(event, 'keyboard');
      // Enter can submit a form that has no button, and that event does not leave a shadow root.
      const root = targetOf(event).getRootNode();
      if (root !== document) root.addEventListener('submit', handle, true);
    }
    pointing.onKeyDown(event);
    getReady();
  },
  click(event) {
    if (pointing.isReadingCard()) return block(event);
    guard(event);
    pointing.onClick();
  },
  auxclick: guard,
  submit: guard,
  contextmenu(event) {
    const link = linkAt(event);
    underMenu = link && new WeakRef(link);
  },
  scroll(event) {
    onScrollAroundFrame(event);
    pointing.onScroll();
    // Tickers and carousels scroll by themselves, and would keep the worker awake for ever.
    if (event.target === document || closest(event.target as Node, ':hover') === event.target) getReady();
  },
  popstate: pointing.leave,
  pagehide: pointing.leave,
  visibilitychange: pointing.leave,
};

function startAnswering(): void {
  if (isAnswering || !isConnected()) return;
  isAnswering = true;
  answerScans(startScan);
  answerExtension({
    ...pageHandlers,
    pointed() {
      const link = underMenu?.deref();
      return link ? describe(link) : null;
    },
    selection: readSelection,
    settingsChanged: pointing.askAgain,
    showFrameCard(card) {
      // This frame's own card goes, so that two never show at once.
      if (card) pointing.leave();
      return showFrameCard(card);
    },
    hideNotice,
    confirmFrameClick,
    answered,
    connectChildFrames: () => connectChildFrames(window),
    reveal,
  });
}

/** A tap puts the card away, but only at its last event, the click. Removed sooner, it would let that click through. */
function takeTap(event: Event): void {
  hideFromPage(event);
  if (event.type !== 'click') return;
  pointing.leave();
  hideFrameCard();
}

function handle(event: Event): void {
  if (takePageEvent(event) || hideReplayFromPage(event) || !event.isTrusted) return;
  if (event instanceof UIEvent) startAnswering();
  if (/^(?:pointer|key)/.test(event.type)) noteDevice(event);
  if (event.type === 'popstate' || event.type === 'pagehide') withdrawQuestion();
  if (isOnCard(event)) takeTap(event);
  else if (!takeDialogEvent(event) && !isAsking()) HANDLERS[event.type as 'scroll']?.(event);
}

// At the window and before any script of the page, so that the page cannot stop an event first.
function listen(): void {
  // No spread or `for…of` as this script starts: Firefox sets up iterators anew in each frame, which doubles the cost.
  PAGE_EVENTS.concat(Object.keys(HANDLERS)).forEach((type) => {
    addEventListener(type, handle, true);
  });
  addEventListener(CONNECT_EVENT, startAnswering, true);
}

// After an update, Firefox has ended the earlier script, whose open question would block the page with dead buttons.
if (document.readyState !== 'loading') document.querySelector('[data-whereto]')?.remove();
listen();
watchArrivals();
// `document.open()` removes every listener of the window.
new MutationObserver(listen).observe(document, { childList: true });
if (!isReachableByParent()) startAnswering();
