import type { Card } from '../present/card.ts';

/** A link as a page holds it. Every field is untrusted. */
export interface PageLink {
  /** As the element resolves it, or as written where it cannot be resolved. */
  href: string;
  /** The attribute as written. */
  written?: string | undefined;
  text?: string | undefined;
  page?: string | undefined;
  base?: string | undefined;
  charset?: string | undefined;
}

export interface Answer {
  /** Null when this link gets no card. */
  card: Card | null;
  /** How long the pointer must rest before the card shows, in milliseconds. */
  delay: number;
}

/** All that a content script may ask of the worker. */
export interface ContentMessages {
  inspect(link: PageLink): Answer;
  /** The user stayed on this link, and did not just cross it. */
  rest(link: PageLink): void;
}

/** What the extension's own pages may ask of the worker. */
export interface PageMessages {
  explain(link: PageLink): Card;
}

export type WorkerMessages = ContentMessages & PageMessages;

export type RequestOf<Messages, Type extends keyof Messages> = Messages[Type] extends (request: infer R) => unknown
  ? R
  : never;

export type ResponseOf<Messages, Type extends keyof Messages> = Messages[Type] extends (request: never) => infer R
  ? R
  : never;

export interface Envelope {
  type: string;
  request: unknown;
}
