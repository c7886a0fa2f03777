// Tells the worker of the user's moves into forms, and of changes to such a form or to its page's title.
import type { Form } from '../journey/events.ts';
import type { PageCard } from '../platform/messages.ts';
import { ask } from '../platform/send.ts';
import type { ShownCard } from './card.ts';
import { describeForm, fieldsAround, isField, isInButton, isPassword } from './fields.ts';
import { LONGEST_FORM_WAIT_MS, requestSubmit } from './form.ts';
import { holdInput, isHolding, obey, setHeld } from './input-hold.ts';
import { showLine } from './line.ts';
import { readSigns } from './signs.ts';
import { block, closest, focusedElement, targetOf } from './tree.ts';

/** Only the last few filled fields are remembered, which is enough to hold a sign-in's password. */
const MOST_FILLED = 4;

/** What the worker was last told. */
interface Told {
  target: Node;
  move: Form['move'];
  description: string;
  hasMaskedField: boolean;
  isAnswered?: true;
  nextLine?: PageCard | undefined;
  /** Sends a form that waited for the answer. */
  resume?: (() => void) | undefined;
}

let told: Told | undefined;
/** Whether the worker last found that this frame makes a false claim. */
let isSuspect: boolean | undefined;
/** The page's title when it was last judged by all its signs. */
let judgedTitle: string | undefined;
/** The fields that were typed into or filled, until they are sent. */
let filled: HTMLInputElement[] = [];
let titleWatch: MutationObserver | undefined;
let line: ShownCard | undefined;
/** The field whose line has not arrived yet. The first key clears this, so that a late line does not interrupt typing. */
let awaitsLine: Node | undefined;

/** Beside whatever has the focus: the field, or in the top frame the frame that holds it. */
export function replaceLine(card: PageCard | null | undefined): true {
  if (JSON.stringify(card) === JSON.stringify(line?.card)) return true;
  line?.remove();
  const beside = focusedElement();
  line = card && beside ? showLine(card, beside) : undefined;
  return true;
}

function hideLine(): void {
  replaceLine(null);
  if (awaitsLine && window !== top) ask('leaveField', null);
  awaitsLine = undefined;
}

async function tell(form: Form, firstField: Element, current: Told): Promise<void> {
  const { title } = document;
  const withSigns = () => ask('enterForm', { ...form, signs: readSigns(firstField), hasAllSigns: true });
  // The page's other signs are read only for a secret. A masked field is one, and of the rest the worker will say.
  let status = await (current.hasMaskedField ? withSigns() : ask('enterForm', form));
  if (status?.needsSigns) status = await withSigns();
  current.isAnswered = true;
  current.nextLine = status?.nextLine;
  if (told === current) {
    if (status) isSuspect = status.isSuspect;
    // A worker that was stopped with the message under way is asked again at the next key.
    else if (!current.resume) told = undefined;
    if (status && current.hasMaskedField) judgedTitle = title;
    obey(status);
    if (awaitsLine === current.target) replaceLine(status?.line);
    else if (window !== top && !awaitsLine && form.move === 'field') ask('leaveField', null);
  }
  if (status?.isHeld) current.resume = undefined;
  current.resume?.();
}

/** Tells the worker of the form around `target`, unless it knows all that already. */
function look(target: Node, move: Form['move']): void {
  const fields = fieldsAround(target);
  const form = describeForm(fields, move);
  const description = JSON.stringify([form.fields, form.signs, move]);
  if (!fields[0] || description === told?.description) return;
  const hasMaskedField = form.fields.some(({ isMasked }) => isMasked);
  told = { target, move, description, hasMaskedField };
  tell(form, fields[0], told);
  // This page is already known to be suspect, so it is held now: keys could come before the worker's answer.
  if (isSuspect && hasMaskedField && move !== 'none') setHeld(true);
  titleWatch ??= new MutationObserver(() => {
    if (told?.hasMaskedField && judgedTitle !== document.title && !isHolding()) look(told.target, told.move);
  });
  if (hasMaskedField && document.head) {
    titleWatch.observe(document.head, { childList: true, subtree: true, characterData: true });
  }
}

/** Asks again even if the form is unchanged. Until the answer comes, the line that the worker sent ahead is shown. */
function enterField(field: Node): void {
  const nextLine = told?.nextLine;
  awaitsLine = field;
  if (told) told.description = '';
  look(field, 'field');
  // The page's own handlers run first, so that the line stays clear of a hint that they show.
  setTimeout(() => {
    const awaitsAnswer = awaitsLine === field && told && !told.isAnswered;
    if (awaitsAnswer && isPassword(field)) replaceLine(nextLine);
  });
}

/** Judged before the user gets there, a false page can be held from the very first key. */
export function lookAhead(): void {
  const field = document.querySelector('input[type=password]');
  if (field?.checkVisibility() && !told) look(field, 'none');
}

/**
 * Where the event puts the user. A press on a field is ignored, since a `focusin` follows it. An `input` counts by itself,
 * since a password manager fills a field without focusing it.
 */
function moveOf({ type, key }: KeyboardEvent, target: Node): Form['move'] | undefined {
  const isInField = isField(target);
  if (type === 'submit') return 'button';
  if (isInField && (type === 'input' ? isPassword(target) : /focusin|keydown|paste|drag/.test(type))) return 'field';
  if (isInField || !(type === 'pointerdown' || (type === 'keydown' && key?.length === 1))) return undefined;
  return isInButton(target) ? 'button' : closest(target, 'a[href]') ? undefined : 'elsewhere';
}

/** Says whether the event is stopped, because it would hand over a whole secret before the page's first verdict. */
function awaitVerdict(event: Event): boolean {
  const isJudged = told?.isAnswered || judgedTitle === document.title;
  if (!told?.hasMaskedField || isJudged || !/submit|paste|drop/.test(event.type)) return false;
  const { target, submitter } = event as SubmitEvent;
  const waiting = told;
  if (event.type === 'submit') {
    waiting.resume = () => {
      waiting.isAnswered = true;
      waiting.resume = undefined;
      if (!isHolding()) requestSubmit(target, submitter);
    };
    setTimeout(() => waiting.resume?.(), LONGEST_FORM_WAIT_MS);
  }
  block(event);
  return true;
}

/**
 * Tells the worker that filled fields are being sent, for "Remember where I sign in". A sign-in by script raises no
 * `submit`, so any button counts. Without the user's own action nothing does, or a page could make itself remembered.
 */
function noteSending({ type, key }: KeyboardEvent, target: Node): void {
  if (type === 'input' && isField(target) && !filled.includes(target))
    filled = [target, ...filled].slice(0, MOST_FILLED);
  const isSending = type === 'submit' || (type === 'click' ? isInButton(target) : key === 'Enter');
  if (!filled.length || !isSending || !navigator.userActivation.hasBeenActive) return;
  ask('sendForm', describeForm(filled, 'button'));
  filled = [];
}

/** Says whether the event is stopped. Of a script's events, only a password manager's fill and click are of interest. */
export function takeFormEvent(event: Event): boolean {
  const { type, isTrusted } = event;
  if (holdInput(event)) return true;
  if (isHolding() || !(isTrusted || type === 'input' || type === 'click') || /up$|touch|before/.test(type))
    return false;
  const target = targetOf(event);
  if (/focusout|keydown|paste/.test(type)) hideLine();
  const move = moveOf(event as KeyboardEvent, target);
  if (move && type === 'focusin') enterField(target);
  else if (move) look(target, move);
  if (holdInput(event) || awaitVerdict(event)) return true;
  noteSending(event as KeyboardEvent, target);
  return false;
}

/** The worker holds or releases the whole tab. Earlier answers are forgotten, since the user's choice changes them. */
export function setTabHeld(isHeld: boolean): void {
  told = isSuspect = judgedTitle = undefined;
  hideLine();
  setHeld(isHeld);
}
