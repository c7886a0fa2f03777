import { type DocumentState, type FoundLink, findLinks } from '../core/find/index.ts';
import { parseUrl } from '../core/url/parse.ts';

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

/** What a message says of itself. The lists hold mail addresses. */
export interface Envelope {
  from: string[];
  /** The name that the sender goes by. */
  name: string | null;
  replyTo: string[];
  to: string[];
  subject: string | null;
  /** In ISO 8601, or as it is written if it is no date. */
  date: string | null;
  id: string | null;
  /** The address in the topmost Return-Path, where bounces go. */
  returnPath?: string | undefined;
  /** The topmost Authentication-Results header, which is the receiving server's if that server writes one. */
  authenticationResults?: string | undefined;
}

export type SkipReason =
  | 'empty'
  | 'picture'
  | 'picture-words'
  | 'unread-code'
  | 'unknown-part'
  | 'old-office'
  | 'outlook'
  | 'binary'
  | 'other-attachment'
  // A message.
  | 'too-large'
  | 'too-deep'
  | 'damaged'
  | 'damaged-part'
  | 'cut-off'
  | 'not-included'
  // Any other file.
  | 'oversized'
  | 'encrypted'
  | 'unreadable'
  // Part of a text.
  | 'encoded'
  | 'encrypted-part'
  | 'guessed-encoding'
  | 'zeros'
  | 'too-complex'
  | 'scripts'
  | 'formulas'
  | 'password-form'
  | 'relative-links';

/** Something that was not read, and so may hide a link. Without a place, it is about the file as a whole. */
export interface Skipped extends Place {
  reason: SkipReason;
}

export interface Link extends FoundLink, Place {
  /** A form in a page that came as a file sends a password to it. */
  takesPassword?: boolean;
}

export interface Contents {
  links: Link[];
  skipped: Skipped[];
  /** The headers of a message, and then of the messages that it quotes or has attached. */
  envelopes: (Envelope & Place)[];
  /** The pictures that were searched, with the contents of their QR codes. */
  pictures: ({ codes: string[] } & Place)[];
  /** How each body, text and document begins. */
  words: ({ text: string } & Place)[];
  /** The name of every attachment, read or not. */
  attachments: string[];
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

export const contents = (some: Partial<Contents> = {}): Contents => ({
  links: [],
  skipped: [],
  envelopes: [],
  pictures: [],
  words: [],
  attachments: [],
  ...some,
});

export const linksAt = (place: Place, links: FoundLink[]) =>
  contents({ links: links.map((link) => ({ ...link, ...place })) });

export const wordsAt = (place: Place, { words }: DocumentState) =>
  contents({ words: words ? [{ ...place, text: words }] : [] });

export const skip = (reason: SkipReason, place: Place = {}) => contents({ skipped: [{ ...place, reason }] });

export const merge = (all: Contents[]): Contents => ({
  links: all.flatMap(({ links }) => links),
  skipped: all.flatMap(({ skipped }) => skipped),
  envelopes: all.flatMap(({ envelopes }) => envelopes),
  pictures: all.flatMap(({ pictures }) => pictures),
  words: all.flatMap(({ words }) => words),
  attachments: all.flatMap(({ attachments }) => attachments),
});

export async function collect(batches: AsyncIterable<Contents>): Promise<Contents> {
  const all: Contents[] = [];
  for await (const batch of batches) all.push(batch);
  return merge(all);
}

/** The place of a file inside another. */
export const inside = (place: Place, name: string): Place => ({
  ...place,
  attachment: place.attachment ? `${place.attachment}/${name}` : name,
});

/** Joins several forms of one text, such as a mail's HTML and plain bodies, richest first. A later form adds only new links. */
export function mergeAlternatives(alternatives: Contents[]): Contents {
  const seen = new Set<string>();
  const keyOf = (href: string, text = '') => `${parseUrl(href)?.href ?? href} ${text}`;
  const additions = alternatives.map(({ links, ...rest }) => {
    // The same address under another label is a repeat, unless that label names a site: it could be a false one.
    const added = links.filter(({ href, text }) => !seen.has(keyOf(href, findLinks(text ?? '').length ? text : '')));
    for (const { href, text } of links) seen.add(keyOf(href)).add(keyOf(href, text));
    return { links: added, ...rest };
  });
  return merge(additions);
}
