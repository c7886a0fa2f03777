import type { Open, Size } from './binary/piece.ts';
import type { Contents, Origin, Place } from './contents.ts';
import type { Format } from './format.ts';

/** A file, or a part of one. */
export interface Part extends Origin {
  place: Place;
  /** Given when the format is certain, as for a message's body, and nothing is to be guessed. */
  format?: Format | undefined;
  /** For a picture inside a text: how many words that text has, and how large it shows the picture. */
  wordsBeside?: number | undefined;
  shownSize?: Size | undefined;
}

/** What a binary file and all the files within it may take together, since those could multiply without end. */
export interface Allowance {
  /** When to give up, as from `Date.now()`. */
  deadline: number;
  /** How many more bytes may be unpacked. */
  bytes: number;
}

export interface Job extends Part {
  open: Open;
  /** How many messages and files it is inside. */
  depth: number;
  allowance?: Allowance | undefined;
}

/** Reads a part of `outer` as a file of its own. */
export type ReadPart = (bytes: Uint8Array, outer: Job, part: Part) => Promise<Contents>;
