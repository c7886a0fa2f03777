import { withoutInvisible } from '../names/letters.ts';
import { MAX_LENGTH } from '../url/parse.ts';
import { type Reading, splitHtml } from './html.ts';
import { newAllowance } from './html-tree.ts';
import { type DocumentState, type FoundLink, LONGEST_WORDS, type Segment } from './link.ts';
import { splitMarkdown } from './markdown.ts';
import { withLeadingWords } from './message.ts';
import { linksInProse } from './prose.ts';
import { resolverFor } from './target.ts';

export { decodeEntities } from './html-tree.ts';
export type { DocumentState, FoundLink };

/** Room for the longest link and a message around it. */
export const MAX_TEXT_LENGTH = 2 * MAX_LENGTH;

/** No browser can parse this, with or without a base, so a caller cannot take it for a clear link. */
const UNREAD_MARKUP = 'https://[markup too complex to read]';

/** What Windows puts before the HTML on its clipboard. */
const CLIPBOARD_HEADER = /^Version:[\d.]+\s+StartHTML:[^<]*/;
const FIRST_TAG =
  /^\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype (?:html|svg)|!--|(?:html|head|body|meta|base|link|title|style|script|svg|form|iframe|template|div|p|br|span|font|center|table|tr|td|ul|ol|li|h[1-6]|blockquote|pre|section|article|map|area|img|a|b|i|em|strong)[\s/>])/i;
const MORE_THAN_A_TAG = /<\/[a-z]|\shref\s*=|<(?:!doctype|html|meta|form)\b/i;
/** `<https://example.org>` and `<anna@example.org>`, which a browser would take for tags. */
const BRACKETED_LINK = /<(?:[a-z]{1,20}:\/\/|mailto:|tel:|[\w.+-]{1,64}@|[\w-]{1,63}\.[a-z])[^\s<>"']{0,9999}>/;
/** A whole anchor among other text. One inside a link, as in `?q=<a href=…`, is part of that link. */
const ANCHOR =
  /(?<!=['"]?>?|data:\S{0,200})<a\s(?:="[^"]{0,9999}"|='[^']{0,9999}'|[^<>]){1,9999}>(?<label>(?:(?!<a\s).){0,9999}?)<\/a\s*>/gis;
const ANCHOR_OR_BRACKETED = new RegExp(`${ANCHOR.source}|${BRACKETED_LINK.source}`, 'gis');

/** Whether text of no declared type is a page. A tag in the middle of prose or of a log does not make it one. */
export const startsAsHtml = (text: string) =>
  CLIPBOARD_HEADER.test(text) || (FIRST_TAG.test(text) && MORE_THAN_A_TAG.test(text));

export const newDocumentState = (markup: DocumentState['markup'], base?: string): DocumentState => ({
  markup,
  base,
  hasBegun: false,
  hasBaseTag: false,
  leftOut: new Set(),
  isTooComplex: false,
  passwordTargets: new Set(),
  references: { targets: new Map(), waiting: new Map(), length: 0 },
  loadsScripts: false,
  words: '',
});

/** Splits text into its HTML anchors and the prose between them. No other markup counts, so none can hide a link. */
function splitAnchors(text: string, reading: Reading): Segment[] {
  const segments: Segment[] = [];
  let from = 0;
  for (const { 0: anchor, index, groups } of text.matchAll(ANCHOR)) {
    const link = splitHtml(anchor, reading).find((segment) => typeof segment !== 'string');
    if (!link) continue;
    // The two tags may be unrelated, with lines of a log between them.
    const label = groups?.label ?? '';
    segments.push(text.slice(from, index), link, /\S\s*\n\s*\S/.test(label) ? label : '');
    from = index + anchor.length;
  }
  return [...segments, text.slice(from)];
}

function splitMarkup(part: string, reading: Reading): Segment[] {
  const { state } = reading;
  if (state.markup === 'plain') return [part];
  if (state.markup === 'text') return splitAnchors(part, reading);
  const header = CLIPBOARD_HEADER.exec(part)?.[0] ?? '';
  state.base ??= /^SourceURL:(https?:\S+)/m.exec(header)?.[1];
  const keepAsText = (match: string) => (/^<a\s/i.test(match) ? match : `&lt;${match.slice(1)}`);
  return splitHtml(part.slice(header.length).replace(ANCHOR_OR_BRACKETED, keepAsText), reading);
}

/** `offset` is where the segment starts in its text. */
function linksIn(segment: Segment, offset = 0): FoundLink[] {
  if (typeof segment !== 'string') return [segment];
  const links = segment.trim() ? linksInProse(segment) : [];
  return links.map(({ start = 0, end = 0, ...link }) => ({ ...link, start: start + offset, end: end + offset }));
}

/** Text from a terminal can hold these, and the last letter of one would join the word after it. */
const COLOUR_CODE = /\p{Cc}\[[\d;]{0,20}m/gu;

function keepWords(segments: Segment[], state: DocumentState): void {
  if (state.words.length >= LONGEST_WORDS) return;
  const shown = segments.map((segment) => (typeof segment === 'string' ? segment : ` ${segment.text ?? ''} `));
  const words = withoutInvisible(`${state.words} ${shown.join('')}`.replace(COLOUR_CODE, '').replace(/\s+/g, ' '));
  state.words = words.replace(/ {2,}/g, ' ').trim().slice(0, LONGEST_WORDS);
}

const withoutOffsets = ({ start, end, ...link }: FoundLink) => link;

/** The links have offsets only if HTML declares none of them. */
function locateLinks(part: string, state: DocumentState): FoundLink[] {
  const resolve = resolverFor(state);
  const segments = splitMarkup(part, { state, resolve, allowance: newAllowance() });
  const split = segments.map((segment) =>
    typeof segment === 'string' ? splitMarkdown(segment, resolve, state) : { segments: [segment], offsets: [0] },
  );
  const withMarkdown = split.flatMap(({ segments }) => segments);
  const links = split.flatMap(({ segments, offsets }) =>
    segments.flatMap((each, index) => linksIn(each, offsets[index])),
  );
  keepWords(withMarkdown, state);
  const mayBeMessage = state.markup === 'text' && !state.hasBegun;
  state.hasBegun = true;
  if (state.markup === 'html' || segments[0] !== part) return links.map(withoutOffsets);
  return mayBeMessage && withMarkdown[0] === part ? withLeadingWords(part, links) : links;
}

/** The links in one part of a document. `state` is updated for the next part. */
export const findLinksInPart = (part: string, state: DocumentState): FoundLink[] =>
  locateLinks(part, state).map(withoutOffsets);

/**
 * The links in pasted text, Markdown or HTML, each with its label if it has one. No scheme means https.
 * Never throws. Text longer than `MAX_TEXT_LENGTH` comes back whole as one link, which `analyze` refuses as too long.
 * Markup that could not be read to its end adds a last link, which `analyze` finds invalid.
 */
export function findLinks(input: string, options?: { offsets?: boolean }): FoundLink[] {
  if (typeof input !== 'string') return [];
  if (input.length > MAX_TEXT_LENGTH) return [{ href: input }];
  const text = input.trim();
  const indent = input.length - input.trimStart().length;
  const state = newDocumentState(startsAsHtml(text) ? 'html' : 'text');
  // In a sentence these are only words.
  const isLoneHost = /^(?:localhost|\[[\da-f]*:[\da-f:]+\])$/i.test(text);
  const found = isLoneHost ? [{ href: `https://${text}`, start: 0, end: text.length }] : locateLinks(text, state);
  const links = found.map(({ start, end, ...link }) =>
    !options?.offsets || start === undefined || end === undefined
      ? link
      : { ...link, start: start + indent, end: end + indent },
  );
  return state.isTooComplex ? [...links, { href: UNREAD_MARKUP }] : links;
}

/** How pasted text, Markdown or HTML begins for a reader. */
export function findWords(input: string): string {
  const text = input.slice(0, MAX_TEXT_LENGTH).trim();
  const state = newDocumentState(startsAsHtml(text) ? 'html' : 'text');
  locateLinks(text, state);
  return state.words;
}
