// What can happen in a tab, and what Whereto can do about it.
import type { Address, Signs } from '../core/report.ts';
import type { Field } from '../rules/secret.ts';
import type { PastWarning } from '../rules/warnings.ts';
import type { Settings } from '../settings/model.ts';
import type { State, Warned } from './state.ts';
import type { Arrival, Departure, FollowedLink, Way } from './way.ts';

/** A form as its page describes it. What is in its fields is never read. */
export interface Form {
  /** Those that show. If the user's move was in a field, that is the first. */
  fields: Field[];
  /** Where the user's move was. `none`: the page has only loaded. `button` is also the form's submission. */
  move: 'none' | 'field' | 'button' | 'elsewhere';
  signs: Signs;
  /** False where only the title was read, since the form was not known to ask for a secret. */
  hasAllSigns: boolean;
  /** False where the page set the focus. */
  isByUser: boolean;
  /** The tab's `history.length`. */
  entries: number;
}

export type Event =
  | { type: 'click'; followed: FollowedLink }
  | { type: 'depart'; departure: Departure }
  | { type: 'arrive'; arrival: Arrival }
  | { type: 'form'; form: Form }
  /** The fields that were filled are being sent. */
  | { type: 'send'; form: Form }
  /** The user tried to type or press in a page that is held. */
  | { type: 'blocked'; entries: number }
  /** `isInPlace`: the warning stands in the page's own tab, and not in a tab in front of it. */
  | { type: 'answer'; warned: Warned; goesOn: boolean; isInPlace: boolean }
  | { type: 'close' };

/** Where an event comes from, as the browser and not the page tells it. */
export interface Source {
  tabId: number;
  /** Unknown for a new window, and in Firefox for Android. */
  openerTabId?: number | undefined;
  isTopFrame: boolean;
  /** The frame's own address. Undefined where it has no origin, as in a sandbox. */
  url?: string | undefined;
  tabUrl?: string | undefined;
  /** For a form in a frame: those of the page around it. */
  tabSigns?: Signs | undefined;
  isInFront?: boolean;
  isPrivate?: boolean;
}

export interface Circumstances {
  source: Source;
  settings: Settings;
  now: number;
}

export type Effect =
  /** The links that the user rested on belong to an earlier page now. */
  | { type: 'newPage' }
  | { type: 'badge'; href?: string }
  /** Put the warning in the page's place. */
  | { type: 'stop' }
  /** Open the warning in a tab in front, or bring that forward. */
  | { type: 'ask' }
  | { type: 'closeQuestion'; showsPage: boolean }
  /** Tell every frame whether it gets input. */
  | { type: 'hold'; isHeld: boolean }
  /** `isOneStep`: the start is the entry before this one in the tab's history. */
  | { type: 'leave'; start: Way['start']; isOneStep: boolean }
  | { type: 'record'; warning: PastWarning }
  | { type: 'rememberSignIn'; site: string };

/** What the line at a field says: whose site this is, and how the tab came there. */
export interface NamedSite {
  address: Address;
  way: Way;
}

export interface Outcome extends Pick<State, 'journey' | 'clicks'> {
  effects: Effect[];
  /** For a form: whether a field for a secret in it would get a question. */
  isSuspect?: boolean;
  /** For a form: it asks for a secret, so the page is to be described again with all its signs. */
  needsSigns?: boolean;
  /** For a form: the site to name beside the field, unless the user is known to sign in there. */
  named?: NamedSite;
  /** For a form: what `named` will be when the user moves on to its field for a secret. */
  namedNext?: NamedSite;
}
