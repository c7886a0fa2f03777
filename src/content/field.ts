// Describes the field that has the focus to the worker, and does what that answers. A field's value is never read.
import type { FieldAnswer, FocusedField, PageQuestion } from '../platform/page-messages.ts';
import { ask } from '../platform/send.ts';
import type { ShownCard } from './card.ts';
import { askUser } from './dialog.ts';
import { showLine } from './line.ts';
import { attribute, builtIn, focusedElement, hideFromPage, isElement, styleOf, targetOf } from './tree.ts';

/** The longest that keys or a form wait for the worker. */
const LONGEST_WAIT_MS = 3000;
const LONGEST_TEXT = 200;

interface Entered {
  field: HTMLInputElement;
  type: string;
  /** Undefined until it arrives. Null if the field is for no secret, or the worker failed. */
  answer?: FieldAnswer | null;
  /** Sends a form that waited for the answer. */
  resume?: (() => void) | undefined;
}

let entered: Entered | undefined;
/** The field for a secret that was last typed into, until that is sent. */
let filled: HTMLInputElement | undefined;
let line: ShownCard | undefined;
let isLineInTop = false;

function describe(input: HTMLInputElement): FocusedField {
  const read = (name: string) => attribute(input, name)?.slice(0, LONGEST_TEXT);
  const labels = [...(input.labels ?? [])].map(({ textContent }) => textContent);
  const field = {
    ...Object.fromEntries(
      ['autocomplete', 'name', 'id', 'placeholder', 'inputmode', 'maxlength'].map((name) => [name, read(name)]),
    ),
    type: input.type,
    label: [read('aria-label'), read('title'), ...labels].join(' ').trim().slice(0, LONGEST_TEXT),
    isMasked: /c|sq/.test(styleOf(input).getPropertyValue('-webkit-text-security')),
  };
  return { field, title: document.title.slice(0, LONGEST_TEXT), isByUser: navigator.userActivation.isActive };
}

export function block(event: Event): void {
  event.preventDefault();
  hideFromPage(event);
}

/** Going on takes effect here too, so that it needs no worker. */
export function askAboutPage({ hold, site, frameId }: PageQuestion, onGoOn: () => void): void {
  askUser(hold, (choice) => {
    const goesOn = choice === 'on';
    if (goesOn) onGoOn();
    if (choice !== 'dismissed') {
      ask('answerPage', { goesOn, site, frameId, entries: history.length }).then(
        (isDone) => isDone || goesOn || history.back(),
      );
    }
    return 'done';
  });
}

export function releaseField(): true {
  if (!entered?.answer?.isHeld) return true;
  // A question in the top frame gives the focus back only to this frame as a whole, and without the caret.
  entered.field.blur();
  entered.field.focus();
  entered.answer.isHeld = false;
  return true;
}

/** Beside whatever has the focus: the field, or in the top frame the frame that holds it. */
export function showForField({ question, line: card }: Partial<FieldAnswer>): true {
  line?.remove();
  const beside = focusedElement();
  line = card && beside ? showLine(card, beside) : undefined;
  if (question) askAboutPage(question, releaseField);
  return true;
}

function hideLine(): void {
  showForField({});
  if (isLineInTop) ask('leaveField', null);
  isLineInTop = false;
}

async function enter(current: Entered): Promise<void> {
  const { field } = current;
  function settle(settled: FieldAnswer | null): void {
    current.answer = settled;
    if (!settled?.isHeld) current.resume?.();
    current.resume = undefined;
  }
  entered = current;
  const timer = setTimeout(settle, LONGEST_WAIT_MS, null);
  const reply = await ask('enterField', describe(field));
  clearTimeout(timer);
  // The line goes with the first key, so it does not come after one.
  const isUntouched = focusedElement() === field && filled !== field && !current.resume;
  settle(reply);
  if (!reply || entered !== current) return;
  isLineInTop = window !== top;
  if (reply.question || isUntouched) showForField(reply);
  else hideLine();
}

function noteSending(event: Event, target: Node): void {
  const isButton =
    event.type === 'click' && isElement(target) && target.closest('button:not([type=button]),[type=submit]');
  if (filled && (isButton || event.type === 'submit' || (event as KeyboardEvent).key === 'Enter')) {
    ask('submitField', describe(filled));
    filled = undefined;
  }
}

/** Says whether the form is stopped. */
function holdForm({ submitter, target }: SubmitEvent): boolean {
  if (entered?.field.form !== target) return false;
  const { field, answer } = entered;
  if (answer?.isHeld) enter(entered);
  // A password that is sent within moments of the focus waits for the answer, and is then sent unchanged.
  else if (answer === undefined && field.type === 'password') {
    entered.resume = () => HTMLFormElement.prototype.requestSubmit.call(target, submitter);
  } else return false;
  return true;
}

/** Says whether the event is stopped. Focus that moves within a shadow root never reaches the window, so any event can be the first. */
function holdTyping({ type, key }: KeyboardEvent, field: HTMLInputElement): boolean {
  const isHeld = entered?.answer?.isHeld;
  if (entered?.field !== field || entered.type !== field.type || (type === 'focusin' && !isHeld)) {
    enter({ field, type: field.type });
  } else if (isHeld && type !== 'focusin' && key !== 'Tab' && key !== 'Escape') {
    // The question was dismissed. Asking the worker again lets go of the keys if that has gone.
    if (type !== 'keyup') enter(entered);
    return true;
  }
  if (type === 'input' && entered?.answer !== null) filled = field;
  return false;
}

/** Says whether the event is stopped. */
export function takeFieldEvent(event: Event): boolean {
  const { type } = event;
  const target = targetOf(event);
  if (/focusout|keydown|paste/.test(type)) hideLine();
  const isInField =
    !/focusout|pointerdown/.test(type) &&
    isElement(target) &&
    builtIn(Element, target, 'matches').call(target, ':read-write');
  const isStopped =
    type === 'submit'
      ? holdForm(event as SubmitEvent)
      : isInField && holdTyping(event as KeyboardEvent, target as HTMLInputElement);
  if (isStopped) block(event);
  else noteSending(event, target);
  return isStopped;
}
