import { answerExtension, answerScans } from '../platform/send.ts';
import { isAsking, takeDialogEvent } from './dialog.ts';
import { guard, press, released } from './guard.ts';
import { hideLifted, holdLifted, showLifted } from './lifted.ts';
import { describe, type LinkElement, linkAt } from './link.ts';
import { begin, dismiss, leave, pointAt, restart, scrolled, visit } from './pointing.ts';
import { silence } from './replay.ts';
import { readSelection, reveal, startScan } from './scan.ts';

let underMenu: WeakRef<LinkElement> | undefined;

const HANDLERS: { [Type in keyof WindowEventMap]?: (event: WindowEventMap[Type]) => void } = {
  // Not mouseover, which the window never sees between two links of one shadow root.
  pointermove(event) {
    hideLifted();
    if (event.pointerType !== 'touch') pointAt(linkAt(event), event);
  },
  pointerout: (event) =>
    (event.relatedTarget && !(event.relatedTarget instanceof HTMLIFrameElement)) || !visit?.pointer || leave(),
  pointerdown: (event) => press(linkAt(event), event),
  focusin(event) {
    const link = linkAt(event);
    if (link && link !== visit?.element && link.matches(':focus-visible')) begin(link);
  },
  focusout: () => visit?.pointer || leave(),
  keydown(event) {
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
};

function handle(event: Event): void {
  silence(event);
  if (event.isTrusted && !takeDialogEvent(event) && !isAsking()) HANDLERS[event.type as 'scroll']?.(event);
}

// At the window and before any script of the page, so that the page cannot stop an event first.
function listen(): void {
  for (const type in HANDLERS) addEventListener(type, handle, true);
}

listen();
// `document.open()` removes every listener of the window.
new MutationObserver(listen).observe(document, { childList: true });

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
  reveal,
});
