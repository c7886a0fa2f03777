export interface FoundLink {
  /** Ready for `analyze`: as written, with a scheme added or defanging undone where that was needed. */
  href: string;
  /** The link's label, if it has one. */
  text?: string;
  /** Set when `text` is a picture's description, which most readers never see. */
  isAlt?: boolean;
  /** Set when `text` is no label, but the words that lead up to the link in a short message. */
  isProse?: boolean;
  /** On request, in input without HTML: `input.slice(start, end)` is the link as it was written. */
  start?: number;
  end?: number;
}

/** Text in reading order: links that markup declares, and the prose between them. */
export type Segment = FoundLink | string;

/** A link read from prose, and the index just past it. */
export interface ProseLink {
  href: string;
  end: number;
}

/** Markdown's `[label][name]` and its definition, `[name]: address`, can stand in different parts. */
export interface References {
  /** The targets that earlier parts defined, by name. */
  targets: Map<string, string>;
  /** The labels whose name is not defined yet. */
  waiting: Map<string, Set<string>>;
  /** How many characters the two hold. */
  length: number;
}

/** What is carried over when a long document is read in several parts. */
export interface DocumentState {
  /** `text` may hold HTML anchors among its words. `plain` is shown as it stands, as a log or a plain-text mail is. */
  markup: 'html' | 'text' | 'plain';
  /** What relative links are resolved against. */
  base: string | undefined;
  /** Whether a part has been read before, so that the document is no short message. */
  hasBegun: boolean;
  /** Only a document's first `<base>` counts. */
  hasBaseTag: boolean;
  /** What may lead somewhere, but gave no link. */
  leftOut: Set<'scripts' | 'relative-links' | 'unknown-part'>;
  /** Whether the page loads scripts from elsewhere. */
  loadsScripts: boolean;
  /** Whether markup was refused, so that a browser may show links that were not found. */
  isTooComplex: boolean;
  /** Where the page's forms send a password; null where the markup does not say. Empty if it asks for none. */
  passwordTargets: Set<string | null>;
  references: References;
  /** How the text begins for a reader, without markup and on one line. It says whom a message claims to be from. */
  words: string;
}

/** How much of a text's beginning is kept in `words`. Few messages say more. */
export const LONGEST_WORDS = 5000;

export function labelled(href: string, label: string, isAlt = false): FoundLink {
  const text = label.replace(/[\t-\r \xA0]+/g, ' ').trim();
  if (!text) return { href };
  return isAlt ? { href, text, isAlt } : { href, text };
}
