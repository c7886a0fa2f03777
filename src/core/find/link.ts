export interface FoundLink {
  /** Ready for `analyze`: as written, with a scheme added or defanging undone where that was needed. */
  href: string;
  /** The link's label, if it has one. */
  text?: string;
}

/** Text in reading order: links that markup declares, and the prose between them. */
export type Segment = FoundLink | string;

/** A link read from prose, and the index just past it. */
export interface ProseLink {
  href: string;
  end: number;
}

/** What is carried over when a long document is read in several parts. */
export interface DocumentState {
  isHtml: boolean;
  /** What relative links are resolved against. */
  base: string | undefined;
  /** Only a document's first `<base>` counts. */
  hasBaseTag: boolean;
}

export function labelled(href: string, label: string): FoundLink {
  const text = label.replace(/[\t-\r \xA0]+/g, ' ').trim();
  return text ? { href, text } : { href };
}
