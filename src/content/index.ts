// Runs in every frame. It listens at the window, and hands each event to the part that owns it.

import { answerExtension, answerScans, isConnected } from '../platform/send.ts';
import { blockWhileStopped, enterSecretField, leaveSecretField, watchArrivals } from './arrival.ts';
import { CONNECT_EVENT, connectChildFrames, isReachableByParent } from './child-frames.ts';
import { isAsking, takeDialogEvent, withdrawQuestion } from './dialog.ts';
import { guard, notePress } from './guard.ts';
import { wakeWorker } from './inquiry.ts';
import { describe, linkAt } from './link.ts';
import * as pointing from './pointing.ts';
import { hideReplayFromPage } from './replay.ts';
import { readSelection, reveal, startScan } from './scan.ts';
import { answered, confirmFrameClick, hideFrameCard, showFrameCard } from './top-frame.ts';
import { targetOf } from './tree.ts';

let underMenu: WeakRef<Element> | undefined;
let isAnswering = false;

type Events = WindowEventMap & DocumentEventMap;

function press(event: Event, by: 'pointer' | 'keyboard'): void {
  const link = linkAt(event);
  pointing.press(link, by);
  notePress(link);
}

const HANDLERS: { [Type in keyof Events]?: (event: Events[Type]) => void } = {
  // The window sees no pointerover between two links of one shadow root, so every move is looked at.
  pointermove(event) {
    hideFrameCard();
    pointing.onPointerMove(event);
    wakeWorker();
  },
  pointerover: pointing.onPointerOver,
  pointerout: pointing.onPointerOut,
  pointerdown(event) {
    press(event, 'pointer');
    wakeWorker();
  },
  focusin(event) {
    pointing.onFocusIn(event);
    enterSecretField(event);
  },
  focusout() {
    pointing.onFocusOut();
    leaveSecretField();
  },
  keyup: pointing.onKeyUp,
  keydown(event) {
    hideFrameCard();
    if (event.key === 'Escape') leaveSecretField();
    if (event.key === 'Enter') {
      press(event, 'keyboard');
      // Enter can submit a form that has no button, and that event does not leave a shadow root.
      const root = targetOf(event).getRootNode();
      if (root !== document) root.addEventListener('submit', handle, true);
    }
    pointing.onKeyDown(event);
    wakeWorker();
  },
  click: guard,
  auxclick: guard,
  submit: guard,
  contextmenu(event) {
    const link = linkAt(event);
    underMenu = link && new WeakRef(link);
  },
  scroll() {
    hideFrameCard();
    pointing.onScroll();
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
    locate: () => location.href,
    pointed() {
      const link = underMenu?.deref();
      return link ? describe(link) : null;
    },
    selection: readSelection,
    settingsChanged: pointing.askAgain,
    showFrameCard,
    confirmFrameClick,
    answered,
    connectChildFrames: () => connectChildFrames(window),
    reveal,
  });
}

function handle(event: Event): void {
  if (hideReplayFromPage(event) || !event.isTrusted || blockWhileStopped(event)) return;
  if (event instanceof UIEvent) startAnswering();
  if (event.type === 'popstate' || event.type === 'pagehide') withdrawQuestion();
  if (!takeDialogEvent(event) && !isAsking()) HANDLERS[event.type as 'scroll']?.(event);
}

// At the window and before any script of the page, so that the page cannot stop an event first.
function listen(): void {
  for (const type in HANDLERS) addEventListener(type, handle, true);
  addEventListener(CONNECT_EVENT, startAnswering, true);
}

listen();
watchArrivals();
// `document.open()` removes every listener of the window.
new MutationObserver(listen).observe(document, { childList: true });
if (!isReachableByParent()) startAnswering();
