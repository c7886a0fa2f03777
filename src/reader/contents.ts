import type { FoundLink } from '../core/find/index.ts';

export interface Message {
  /** Its position in the file, from 1. */
  number: number;
  subject: string | null;
  /** The Message-ID header. */
  id: string | null;
}

/** Where in a file something stands. */
export interface Place {
  message?: Message;
  /** The attachment's name, or its type if it has none. One inside another is `forwarded.eml/invoice.pdf`. */
  attachment?: string;
}

export type SkipReason =
  | 'empty'
  | 'pdf'
  | 'picture'
  | 'outlook'
  | 'binary'
  | 'other-attachment'
  | 'too-large'
  | 'too-deep'
  | 'damaged'
  | 'encoded'
  | 'scripts'
  | 'relative-links';

/** Something that was not read, and so may hide a link. Without a place, it is about the file as a whole. */
export interface Skipped extends Place {
  reason: SkipReason;
  /** An attached picture, which the popup searches for QR codes. */
  picture?: { type: string; bytes: Uint8Array };
}

export interface Contents {
  links: (FoundLink & Place)[];
  skipped: Skipped[];
}

/** What is known about some bytes before they are read. */
export interface Origin {
  /** The file's name or path. */
  name?: string | undefined;
  /** The declared media type, such as `text/html`. */
  type?: string | undefined;
  /** The declared encoding. */
  charset?: string | undefined;
  /** What relative links are resolved against. */
  page?: string | undefined;
}

export const skip = (reason: SkipReason, place: Place = {}): Contents => ({
  links: [],
  skipped: [{ ...place, reason }],
});
