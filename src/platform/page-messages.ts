// The messages about an open page: its arrival, its forms, and the answer to a warning.
import * as v from 'valibot';
import type { Signs } from '../core/report.ts';
import type { Form } from '../journey/events.ts';
import type { Warned } from '../journey/state.ts';
import type { Arrival, Departure } from '../journey/way.ts';
import type { PageCard } from '../rules/answer.ts';

/** How a frame is to treat the user's input. */
export interface PageStatus {
  isHeld: boolean;
  /**
   * Whether a field for a secret on this page would get a question. The content script can then hold back typing in a
   * new field without waiting for the worker.
   */
  isSuspect?: boolean | undefined;
  needsSigns?: boolean | undefined;
  /** The line that names the site, to show beside the field. An inner frame has the top frame show it if it can. */
  line?: PageCard | undefined;
  /** The line that the form's password field will get, so that it can show there without waiting for the worker. */
  nextLine?: PageCard | undefined;
}

export interface PageMessages {
  /** From a top frame. */
  arrive(arrival: Arrival): PageStatus;
  depart(departure: Departure): void;
  /** The user has moved into this form, or the form or its page has changed since. */
  enterForm(form: Form): PageStatus;
  /** The user has filled in this form, and is submitting it. */
  sendForm(form: Form): void;
  /** A key or click was blocked because the page waits behind a question. `entries` is the tab's `history.length`. */
  inputBlocked(request: { entries: number }): PageStatus;
  /** From an inner frame: remove the line that the top frame shows for its field. */
  leaveField(request: null): void;
  /** From the warning page, and ignored from any other. */
  answerWarning(answer: { tabId: number; warned: Warned; goesOn: boolean }): void;
}

const text = v.optional(v.string());

const FieldSchema = v.object({
  type: text,
  autocomplete: text,
  name: text,
  id: text,
  placeholder: text,
  label: text,
  inputmode: text,
  maxlength: text,
  isMasked: v.optional(v.boolean()),
});

const SignsSchema = v.object({
  title: text,
  heading: text,
  logo: text,
  icon: text,
  copyright: text,
  links: v.optional(v.array(v.string())),
});

const FormSchema = v.object({
  fields: v.array(FieldSchema),
  move: v.picklist(['none', 'field', 'button', 'elsewhere']),
  signs: SignsSchema,
  hasAllSigns: v.boolean(),
  isByUser: v.boolean(),
  entries: v.number(),
});

export const PAGE_REQUESTS = {
  arrive: v.object({
    startedAt: v.number(),
    by: v.picklist(['navigation', 'reload', 'history']),
    entries: v.number(),
    referrer: v.string(),
  }),
  depart: v.object({ at: v.number(), isForward: v.boolean(), isPost: v.boolean() }),
  enterForm: FormSchema,
  sendForm: FormSchema,
  inputBlocked: v.object({ entries: v.number() }),
  leaveField: v.null(),
  // The warning page hands back what it read from the worker's own memory.
  answerWarning: v.object({ tabId: v.number(), warned: v.custom<Warned>(Boolean), goesOn: v.boolean() }),
};

export interface PageFrameMessages {
  /** The frame's own address. */
  locate(request: null): string;
  reportAgain(request: null): true;
  /** To the top frame: show the line for a field in another frame, or take it away. */
  showLine(line: PageCard | null): true;
  /** To the top frame, for a form in another frame. */
  readSigns(request: null): Signs;
  setHeld(isHeld: boolean): void;
}

const done = v.literal(true);

export const PAGE_RESPONSES = { locate: v.string(), reportAgain: done, showLine: done, readSigns: SignsSchema };
