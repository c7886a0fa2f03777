// What passes between the reader and the thread that opens binary files for it.
import type { Envelope, SkipReason } from '../contents.ts';

/** Told by a file's first bytes. `compound` is the container of `.msg` and `.doc`, and `tnef` is `winmail.dat`. */
export type BinaryKind = 'pdf' | 'zip' | 'compound' | 'tnef' | 'rtf' | 'picture';

export interface BinaryFile {
  /** A `square` is a picture that Whereto drew itself: its pixels row by row, one byte of grey each. */
  kind: BinaryKind | 'square';
  bytes: Uint8Array;
  /** Of a PDF that two threads share. The second half also has all that lies on no page. */
  half?: 'first' | 'second';
}

/** In pixels. */
export interface Size {
  width: number;
  height: number;
}

/** An attachment or an embedded file, or, without a name, one form of the body. */
export interface InnerFile {
  bytes: Uint8Array;
  name?: string | undefined;
  type?: string | undefined;
  charset?: string | undefined;
  /** It is shown among the words of the outer file, and not attached to it. */
  isInText?: boolean;
  /** Of a picture, where the outer file says how large it is shown. */
  shownSize?: Size | undefined;
}

/** One thing that a file holds. Finding links in text is left to the reader, so the thread needs no list of sites. */
export type Piece =
  | { href: string; label: string }
  | { text: string }
  /** What the file's relative links are resolved against. */
  | { base: string }
  /** A picture was searched, and these are the contents of its QR codes. It has no `size` if it shows little else. */
  | { codes: string[]; size?: Size | undefined }
  | { file: InnerFile }
  /** `header` is the one that the message arrived with, if Outlook has kept it. */
  | { envelope: Envelope; header?: string | undefined }
  /** With a `name`, only that inner file was not read. */
  | { skipped: SkipReason; name?: string };

/** Gives what it has by `deadline`, a time as from `Date.now()`, and never rejects. */
export type Open = (file: BinaryFile, deadline: number) => Promise<Piece[]>;

export const MAX_FILE_MEGABYTES = 128;
export const MAX_UNPACKED_MEGABYTES = 256;
export const MAX_ZIPPED_FILES = 10_000;
export const MAX_PAGES = 5000;
export const MAX_MEGAPIXELS = 52;

export const textFile = (text: string, type: string): InnerFile => ({
  bytes: new TextEncoder().encode(text),
  type,
  charset: 'utf-8',
});
