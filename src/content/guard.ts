// Decides what happens to a click: it passes untouched, waits for its verdict, or is held for the user to confirm.
import type { Opening } from '../platform/messages.ts';
import { ask, isConnected } from '../platform/send.ts';
import type { Hold } from '../present/hold.ts';
import { askUser } from './dialog.ts';
import { type Inquiry, inquire } from './inquiry.ts';
import { watchForSwap } from './late-swap.ts';
import { describe, hrefOf, isButton, isLink, type LinkElement } from './link.ts';
import { begin, dismiss, remember, type Visit, visit } from './pointing.ts';
import { type Click, openingOf, replay } from './replay.ts';
import { ancestry, targetOf } from './tree.ts';

/** Just under half a second, which is the longest that any click is kept waiting. */
const LONGEST_WAIT = 450;
const SMALLEST_FRAME = { width: 340, height: 300 };

/** The link as it was when the user pressed it. A finger has left it again by the time of the click. */
let pressed: Visit | undefined;
/** The latest question about a pressed link that changed. */
let swap: Inquiry | undefined;
/** The click whose confirmation the top frame is showing. */
let heldInTopFrame: { click: Click; goOn(): void } | undefined;

const isScript = (href: string) => href.startsWith('javascript:');
const beforeQuery = (href: string) => href.split(/[?#]/, 1)[0];

/** Whether the answer about `known` also holds for `href`. Analytics scripts add to a query on every click. */
const covers = ({ link, answer }: Inquiry, href: string) =>
  href === link.href ||
  isScript(href) ||
  answer?.isGuarded === false ||
  Boolean(answer?.isDirect && !answer.hold && beforeQuery(href) === beforeQuery(link.href));

function inquiryFor(element: LinkElement, known: Inquiry): Inquiry {
  const href = hrefOf(element);
  if (covers(known, href)) return known;
  if (swap?.link.href !== href || swap.shown !== known.link.href)
    swap = inquire({ link: describe(element), shown: known.link.href });
  return swap;
}

export function press(element: LinkElement | undefined, pointer?: PointerEvent): void {
  swap = undefined;
  pressed = element && (visit?.element === element ? visit : begin(element, pointer));
  if (!pressed) return;
  const { inquiry } = pressed;
  pressed.isPressed = true;
  remember();
  // Asked as soon as the page's mouse-down handlers have run, so that the answer is there before the click.
  setTimeout(() => element && inquiryFor(element, inquiry));
}

function watch(event: MouseEvent, click: Click, known: Inquiry): void {
  const { element } = click;
  watchForSwap(
    event,
    click,
    (href) => href !== click.href && !covers(known, href),
    () => {
      // What the user saw counts, and not an honest step in between, or two steps would lead anywhere.
      const inquiry = inquire({
        link: describe(element),
        shown: known.answer?.hold ? click.href : (known.shown ?? known.link.href),
      });
      decide({ ...click, href: inquiry.link.href, wasHandled: true }, inquiry);
    },
  );
}

async function confirmClick(click: Click, hold: Hold, { link, shown }: Inquiry, goOn: () => void): Promise<void> {
  dismiss();
  ask('rest', link);
  const isCramped =
    window !== top &&
    (innerWidth < SMALLEST_FRAME.width || innerHeight < SMALLEST_FRAME.height || innerHeight > screen.height);
  if (isCramped && (await ask('holdInTopFrame', { link, shown }))) heldInTopFrame = { click, goOn };
  else askUser(hold, goOn);
}

async function decide(click: Click, inquiry: Inquiry): Promise<void> {
  await Promise.race([inquiry.arrival, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT))]);
  const goOn = () => replay(click, (event) => watch(event, click, inquiry));
  const hold = inquiry.answer?.hold;
  if (hold) await confirmClick(click, hold, inquiry, goOn);
  else goOn();
}

export function goOnAfterTopFrame(): Opening | null {
  const opening = heldInTopFrame ? openingOf(heldInTopFrame.click) : null;
  if (!opening) heldInTopFrame?.goOn();
  heldInTopFrame = undefined;
  return opening;
}

export function guard(event: MouseEvent): void {
  const target = targetOf(event);
  const element = ancestry(target).find(isLink);
  const seen = [pressed, visit].find((each) => each?.element === element);
  if (pressed) pressed.isPressed = false;
  pressed = undefined;
  // In an editor a click places the caret, and the middle button does not submit a form.
  if (
    !element ||
    event.button > (isButton(element) ? 0 : 1) ||
    (element as HTMLElement).isContentEditable ||
    !isConnected()
  )
    return;
  const click = { event, target, element, href: hrefOf(element), wasHandled: false };
  // Enter in a field clicks a button that nobody pointed at. Where the form stays on its site, nothing was promised.
  if (!seen && (isScript(click.href) || (isButton(element) && click.href.startsWith(`${origin}/`)))) return;

  const inquiry = seen ? inquiryFor(element, seen.inquiry) : inquire({ link: describe(element) });
  const { answer } = inquiry;
  if (answer === null) return;
  // A script link cannot be replayed: the browser would run it under the extension's policy.
  if (isScript(click.href) || (answer && !answer.hold)) {
    watch(event, click, inquiry);
    return;
  }
  event.preventDefault();
  event.stopImmediatePropagation();
  decide(click, inquiry);
}
