import { answerExtension, answerScans, isConnected } from '../platform/send.ts';
import { isAsking, takeDialogEvent } from './dialog.ts';
import { focusIn, focusOut, noteClick, noteKey } from './focus.ts';
import { guard, press, released } from './guard.ts';
import { hideLifted, holdLifted, showLifted } from './lifted.ts';
import { describe, type LinkElement, linkAt } from './link.ts';
import { dismiss, leave, pointAt, restart, scrolled, visit } from './pointing.ts';
import { silence } from './replay.ts';
import { canBeRoused, ROUSE, rouseFrames } from './rouse.ts';
import { readSelection, reveal, startScan } from './scan.ts';

let underMenu: WeakRef<LinkElement> | undefined;
let isAnswering = false;

type Events = WindowEventMap & DocumentEventMap;

const HANDLERS: { [Type in keyof Events]?: (event: Events[Type]) => void } = {
  // Not mouseover, which the window never sees between two links of one shadow root.
  pointermove(event) {
    hideLifted();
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
    hideLifted();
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
    hideLifted();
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
    showLifted,
    holdLifted,
    released,
    rouse: () => rouseFrames(window),
    reveal,
  });
}

function handle(event: Event): void {
  silence(event);
  if (!event.isTrusted) return;
  if (event instanceof UIEvent) startAnswering();
  if (!takeDialogEvent(event) && !isAsking()) HANDLERS[event.type as 'scroll']?.(event);
}

// At the window and before any script of the page, so that the page cannot stop an event first.
function listen(): void {
  for (const type in HANDLERS) addEventListener(type, handle, true);
  addEventListener(ROUSE, startAnswering, true);
}

listen();
// `document.open()` removes every listener of the window.
new MutationObserver(listen).observe(document, { childList: true });
if (!canBeRoused()) startAnswering();
