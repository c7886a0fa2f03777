import { answerExtension, answerScans, isConnected } from '../platform/send.ts';
import { CONNECT_EVENT, connectChildFrames, isReachableByParent } from './child-frames.ts';
import { isAsking, takeDialogEvent } from './dialog.ts';
import { focusIn, focusOut, noteClick, noteKey } from './focus.ts';
import { goOnAfterTopFrame, guard, press } from './guard.ts';
import { describe, type LinkElement, linkAt } from './link.ts';
import { dismiss, leave, pointAt, restart, scrolled, visit } from './pointing.ts';
import { hideReplayFromPage } from './replay.ts';
import { readSelection, reveal, startScan } from './scan.ts';
import { confirmFrameClick, hideFrameCard, showFrameCard } from './top-frame.ts';

let underMenu: WeakRef<LinkElement> | undefined;
let isAnswering = false;

type Events = WindowEventMap & DocumentEventMap;

const HANDLERS: { [Type in keyof Events]?: (event: Events[Type]) => void } = {
  // Not mouseover, which the window never sees between two links of one shadow root.
  pointermove(event) {
    hideFrameCard();
    if (event.pointerType !== 'touch') pointAt(linkAt(event), event);
  },
  pointerout({ relatedTarget }) {
    const leftFrame = !relatedTarget || relatedTarget instanceof HTMLIFrameElement;
    if (leftFrame && visit?.pointer) leave();
  },
  pointerdown(event) {
    const link = linkAt(event);
    noteClick(link);
    press(link, event);
  },
  focusin: focusIn,
  focusout: focusOut,
  keyup: noteKey,
  keydown(event) {
    noteKey(event);
    hideFrameCard();
    if (event.key === 'Enter') press(linkAt(event));
    // Whoever types wants to see what they type; a held modifier is the start of a click.
    if (!/^(?:Control|Shift|Alt|Meta)$/.test(event.key)) dismiss();
  },
  click: guard,
  auxclick: guard,
  contextmenu(event) {
    const link = linkAt(event);
    underMenu = link && new WeakRef(link);
  },
  scroll() {
    hideFrameCard();
    scrolled();
  },
  pagehide: leave,
  visibilitychange: leave,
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
    settingsChanged: restart,
    showFrameCard,
    confirmFrameClick,
    goOn: goOnAfterTopFrame,
    connectChildFrames: () => connectChildFrames(window),
    reveal,
  });
}

function handle(event: Event): void {
  hideReplayFromPage(event);
  if (!event.isTrusted) return;
  if (event instanceof UIEvent) startAnswering();
  if (!takeDialogEvent(event) && !isAsking()) HANDLERS[event.type as 'scroll']?.(event);
}

// At the window and before any script of the page, so that the page cannot stop an event first.
function listen(): void {
  for (const type in HANDLERS) addEventListener(type, handle, true);
  addEventListener(CONNECT_EVENT, startAnswering, true);
}

listen();
// `document.open()` removes every listener of the window.
new MutationObserver(listen).observe(document, { childList: true });
if (!isReachableByParent()) startAnswering();
