import { MAX_LENGTH } from '../url/parse.ts';
import { holdsHtml, splitHtml } from './html.ts';
import type { DocumentState, FoundLink, Segment } from './link.ts';
import { splitMarkdown } from './markdown.ts';
import { linksInProse } from './prose.ts';
import { resolverFor } from './target.ts';

export type { DocumentState, FoundLink };

/** Room for the longest link and a message around it. */
export const MAX_TEXT_LENGTH = 2 * MAX_LENGTH;

export const newDocumentState = (base?: string): DocumentState => ({ isHtml: false, base, hasBaseTag: false });

const inProse = <T extends Segment>(segments: Segment[], read: (prose: string) => T[]) =>
  segments.flatMap<T | FoundLink>((segment) => (typeof segment === 'string' ? read(segment) : segment));

/** The links in one part of a document. `state` is updated for the next part. */
export function findLinksInPart(part: string, state: DocumentState): FoundLink[] {
  state.isHtml ||= holdsHtml(part);
  const resolve = resolverFor(state);
  const shown = state.isHtml ? splitHtml(part, state, resolve) : [part];
  return inProse(
    inProse(shown, (prose) => splitMarkdown(prose, resolve)),
    linksInProse,
  );
}

/**
 * The links in pasted text, Markdown or HTML, each with its label if it has one. No scheme means https.
 * Never throws. Text longer than `MAX_TEXT_LENGTH` comes back whole as one link, which `analyze` refuses as too long.
 */
export function findLinks(input: string): FoundLink[] {
  if (typeof input !== 'string') return [];
  if (input.length > MAX_TEXT_LENGTH) return [{ href: input }];
  const text = input.trim();
  // In a sentence these are only words.
  if (/^(?:localhost|\[[\da-f]*:[\da-f:]+\])$/i.test(text)) return [{ href: `https://${text}` }];
  return findLinksInPart(text, newDocumentState());
}
