// The messages about an open page: its arrival, and its fields for secrets.
import * as v from 'valibot';
import type { Hold } from '../present/hold.ts';
import type { PageCard } from '../rules/answer.ts';
import type { Field } from '../rules/secret.ts';
import type { Arrival, Departure } from '../rules/way.ts';

/** A question about the page or one of its frames. */
export interface PageQuestion {
  hold: Hold;
  /** The site that going on accepts. */
  site: string;
  /** The frame whose keys wait for the answer. */
  frameId: number;
}

/** A field as the page describes it. Its value is never read. */
export interface FocusedField {
  field: Field;
  title: string;
  /** False where the page set the focus. */
  isByUser: boolean;
}

/** What this frame is to show. A frame within the page has the top one show it where that is possible. */
export interface FieldAnswer {
  isHeld: boolean;
  question?: PageQuestion | undefined;
  line?: PageCard | undefined;
}

export interface PageMessages {
  /** From a top frame. If the warning is taking its place, this gives the question to ask should that not happen. */
  arrive(arrival: Arrival): PageQuestion | null;
  depart(departure: Departure): void;
  /** A text field took the focus. Null unless it is for a secret. */
  enterField(focused: FocusedField): FieldAnswer | null;
  /** From a frame: take its field's line out of the top frame. */
  leaveField(request: null): void;
  /** What was typed into a field for a secret is being sent. */
  submitField(focused: FocusedField): void;
  /** The user's choice. `entries` is the tab's `history.length`. */
  answerPage(answer: { goesOn: boolean; site: string; frameId: number; entries: number }): boolean;
}

const text = v.optional(v.string());

const FocusedFieldSchema = v.object({
  field: v.object({
    type: text,
    autocomplete: text,
    name: text,
    id: text,
    placeholder: text,
    label: text,
    inputmode: text,
    maxlength: text,
    isMasked: v.optional(v.boolean()),
  }),
  title: v.string(),
  isByUser: v.boolean(),
});

export const PAGE_REQUESTS = {
  arrive: v.object({
    startedAt: v.number(),
    by: v.picklist(['navigation', 'reload', 'history']),
    entries: v.number(),
    referrer: v.string(),
  }),
  depart: v.object({ at: v.number(), isForward: v.boolean(), isPost: v.boolean() }),
  enterField: FocusedFieldSchema,
  leaveField: v.null(),
  submitField: FocusedFieldSchema,
  answerPage: v.object({ goesOn: v.boolean(), site: v.string(), frameId: v.number(), entries: v.number() }),
};

export interface PageFrameMessages {
  /** The frame's own address. */
  locate(request: null): string;
  reportAgain(request: null): true;
  /** To the top frame: show this for a field in another frame. */
  showForField(answer: FieldAnswer): true;
  /** The user chose to type. */
  releaseField(request: null): true;
}

const done = v.literal(true);

export const PAGE_RESPONSES = { locate: v.string(), reportAgain: done, showForField: done, releaseField: done };
