import type { Open } from './binary/piece.ts';
import type { Contents, Origin, Place } from './contents.ts';
import type { Format } from './format.ts';

/** A file, or a part of one. */
export interface Part extends Origin {
  place: Place;
  /** Given when the format is certain, as for a message's body, and nothing is to be guessed. */
  format?: Format | undefined;
}

export interface Job extends Part {
  open: Open;
  /** How many messages and files it is inside. */
  depth: number;
  /** Inside a binary file: when to give up. It is shared, since files within files could multiply without end. */
  deadline?: number | undefined;
}

/** Reads a part of `outer` as a file of its own. */
export type ReadPart = (bytes: Uint8Array, outer: Job, part: Part) => Promise<Contents>;
