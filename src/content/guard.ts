// Owns the click under way. It passes untouched, waits for its verdict, or is held for the user to confirm.

import type { Outcome } from '../platform/messages.ts';
import { ask, isConnected } from '../platform/send.ts';
import { reportClick } from './arrival.ts';
import { covers, isSameTarget, isScript, mustStop, nextStep } from './decisions.ts';
import { formOf, LONGEST_FORM_WAIT_MS, methodOf } from './form.ts';
import { forgetDeceptive, type Inquiry, inquire } from './inquiry.ts';
import { stopWatching, watchForSwap } from './late-swap.ts';
import { hrefOf, isEditable, linkAround, sourceOf } from './link.ts';
import { dismiss, dwellInquiry } from './pointing.ts';
import { type Click, leavesFrame, replay } from './replay.ts';
import { confirmClick } from './top-frame.ts';
import { block, builtIn, isClone, isMouseEvent, targetOf } from './tree.ts';

/** Just under half a second, which is the longest that a click on a link of ordinary length is kept waiting. */
const LONGEST_LINK_WAIT_MS = 450;
/**
 * Very long links get more time, so that a scam cannot outlast the check by making its link long. Chromium passes no
 * message while it draws such a link in its status bar, which takes half a second for 600 KB.
 */
const CHARACTERS_PER_EXTRA_MS = 400;

/** The link as it was when the user pressed it. It is kept here because a tap's dwell has ended before its click. */
let pressed: Inquiry | undefined;
/** The latest question about a pressed link that changed. */
let swap: Inquiry | undefined;
/** The link that was last let through. The events that follow from its click are not stopped again. */
let passed: Inquiry | undefined;
/** Whether the user has been asked to click `passed` once more. */
let awaitsClick = false;

const isOwnOrigin = (href: string) => href.startsWith(`${origin}/`);

/**
 * The address that the user saw when choosing the link. After a harmless swap it is still the first address, or a page
 * could get anywhere by swapping the link twice. After a swap that was held, the user has seen the new one.
 */
const shownBy = ({ answer, shown, link }: Inquiry) => (answer?.hold ? link.href : (shown ?? link.href));

function inquiryFor(link: Element, known: Inquiry): Inquiry {
  const href = hrefOf(link);
  if (covers(known, href)) return known;
  const shown = href === known.link.href ? known.shown : shownBy(known);
  if (swap?.link.href === href && swap.shown === shown && swap.answer !== null) return swap;
  swap = inquire(link, shown);
  return swap;
}

/** A button or Enter went down, on `link` or elsewhere. */
export function notePress(link: Element | undefined): void {
  const known = link && dwellInquiry();
  if (!awaitsClick || known?.source !== passed?.source) passed = undefined;
  if (awaitsClick) ask('clickedAgain', null);
  pressed = known;
  swap = undefined;
  awaitsClick = false;
  // Asked as soon as the page's mouse-down handlers have run, so that the answer is there before the click.
  if (known) setTimeout(() => pressed === known && inquiryFor(link, known));
}

/** The one place where a judged link is let through: at once, after its wait, or once the user has confirmed it. */
function letThrough(inquiry: Inquiry, isConfirmed: boolean): void {
  passed = inquiry;
  reportClick(inquiry.link, isConfirmed);
  if (isConfirmed) forgetDeceptive(inquiry);
}

/** Stops the click after all if the page's own handlers change its address. Without `known`, the worker was not asked, and only a change to another origin matters. */
function watch(click: Click, known?: Inquiry): void {
  const isJudged = (href: string) => (known ? isSameTarget(known, href) || covers(known, href) : isOwnOrigin(href));
  const matters = (href: string) => href !== click.href && !isJudged(href);
  watchForSwap(click, matters, () => judgeAgain({ ...click, wasHandled: true }, known));
}

function judgeAgain(click: Click, known?: Inquiry): void {
  const inquiry = inquire(click.link, known && shownBy(known));
  settle({ ...click, href: inquiry.link.href }, inquiry);
}

/** Browsers save a link only on a real Alt-click, and only a real click hits the right one of a clone's links. */
const isRepeatable = ({ event, link }: Click, inquiry: Inquiry) =>
  !(isMouseEvent(event) && event.altKey) && !(isClone(link) && inquiry.link.alternatives);

function goOn(click: Click, inquiry: Inquiry, isConfirmed: boolean): Outcome {
  const isForm = formOf(inquiry.source) !== null;
  const href = hrefOf(click.link);
  const step = nextStep({
    isForm,
    isInPage: builtIn(Node, click.link, 'isConnected'),
    hasSameTarget: href === click.href || (isForm && isSameTarget(inquiry, href)),
    isRepeatable: isRepeatable(click, inquiry),
    lacksActivation: leavesFrame(click) && !navigator.userActivation.isActive,
  });
  if (step === 'gone') return step;
  if (step === 'judge-again') {
    judgeAgain(click, inquiry);
    return 'done';
  }
  letThrough(inquiry, isConfirmed);
  awaitsClick = step === 'needs-click';
  if (step === 'needs-click') return step;
  replay(click, step === 'open-address', (event) => watch({ ...click, event }, inquiry));
  return 'done';
}

/** Decides on a click that has been stopped. */
async function settle(click: Click, inquiry: Inquiry): Promise<void> {
  const usualWait = formOf(inquiry.source) ? LONGEST_FORM_WAIT_MS : LONGEST_LINK_WAIT_MS;
  const longestWait = usualWait + JSON.stringify(inquiry.link).length / CHARACTERS_PER_EXTRA_MS;
  await Promise.race([inquiry.arrival, new Promise((resolve) => setTimeout(resolve, longestWait))]);
  const hold = inquiry.answer?.hold;
  if (!hold) {
    goOn(click, inquiry, false);
    return;
  }
  dismiss();
  ask('rest', inquiry.link);
  confirmClick(hold, inquiry.question, () => goOn(click, inquiry, true));
}

/** Only the main and the middle button follow a link. */
function clickedLink(target: Node, button: number): Element | undefined {
  const link = linkAround(target, button === 1);
  return link && button <= 1 && !isEditable(link) ? link : undefined;
}

/** The form or its button. A form that a script submits by itself is a redirect, which the check on arrival covers. */
function submittedLink(form: Node, { submitter }: SubmitEvent): Element | undefined {
  const link = submitter ?? (form as Element);
  return navigator.userActivation.isActive && methodOf(link) !== 'dialog' ? link : undefined;
}

export function guard(event: MouseEvent | SubmitEvent): void {
  // A submission follows its button's click, which has been let through.
  const chosen = isMouseEvent(event) ? pressed : passed;
  pressed = undefined;
  const target = targetOf(event);
  const link = isMouseEvent(event) ? clickedLink(target, event.button) : submittedLink(target, event);
  if (!link || !isConnected()) return;
  stopWatching();
  const href = hrefOf(link);
  const click = { event, target, link, href };
  const source = sourceOf(link);
  if (passed?.source === source && isSameTarget(passed, href)) {
    watch(click, passed);
    return;
  }

  const known = [chosen, dwellInquiry()].find((each) => each?.source === source);
  // Enter in a field of the page's own form is never kept waiting.
  if (!known && (isScript(href) || (formOf(source) && isOwnOrigin(href)))) {
    watch(click);
    return;
  }

  const inquiry = known ? inquiryFor(link, known) : inquire(link);
  if (mustStop(href, inquiry.answer, isRepeatable(click, inquiry))) {
    block(event);
    settle(click, inquiry);
  } else {
    letThrough(inquiry, false);
    watch(click, inquiry);
  }
}
