export interface FoundLink {
  /** Ready for `analyze`: as written, with a scheme added or defanging undone where that was needed. */
  href: string;
  /** The link's label, if it has one. */
  text?: string;
}

/** Text in reading order: links that markup declares, and the prose between them. */
export type Piece = FoundLink | string;

/** A link read from prose, and the index just past it. */
export interface Match {
  href: string;
  end: number;
}

/** What one part of a document tells about the parts that follow. */
export interface Setting {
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

/** What the sticky `pattern` matches at `index`, or the empty string. */
export function matchAt(pattern: RegExp, text: string, index: number): string {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0] ?? '';
}
