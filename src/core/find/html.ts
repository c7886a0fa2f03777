import { baseOf } from '../url/parse.ts';
import { AnchorLabel } from './anchor-label.ts';
import { type Attributes, readHtml } from './html-tokens.ts';
import { type DocumentState, labelled, type Segment } from './link.ts';
import type { Resolve } from './target.ts';

const BLOCKS = 'p|div|br|hr|li|ul|ol|dt|dd|table|tr|td|th|h[1-6]|blockquote|pre|body|html|section|article|button';
const BLOCK = new RegExp(`^(?:${BLOCKS})$`);
const NOT_RENDERED = /^(?:script|style|title|xml)$/;
const ELEMENT = /^(?!localhost|mailto:|tel:)[a-z][a-z\d-]*(?::[a-z][a-z\d]*)?$/;
/** Markup inside a link (`?q=<script>`, `data:text/html,<p>`) is matched first, so that it does not count. */
const MARKUP = new RegExp(
  String.raw`^(?:data|javascript):.*|\b(?:data|javascript):\S+|=['"]?>?<\S*|` +
    String.raw`(?<tag><(?:${BLOCKS}|a|area|base|b|i|em|strong|span|font|img|meta|link|head|script|style|svg)(?:\s|/?>|/href)|<!--|<!doctype)`,
  'gim',
);
/** What Windows puts before the HTML on its clipboard. */
const CLIPBOARD_HEADER = /^Version:[\d.]+\s+StartHTML:[^<]*/;

export function holdsHtml(text: string): boolean {
  for (const match of text.matchAll(MARKUP)) if (match.groups?.tag) return true;
  return false;
}

/** Splits HTML into its links and the shown text between them. */
export function splitHtml(html: string, state: DocumentState, resolve: Resolve): Segment[] {
  const header = CLIPBOARD_HEADER.exec(html)?.[0] ?? '';
  state.base ??= /^SourceURL:(https?:\S+)/m.exec(header)?.[1];
  // Targets are resolved last, because a `<base>` also counts for the links before it.
  const parts: (string | { target: string; label: AnchorLabel })[] = [];
  let prose = '';
  let label: AnchorLabel | null = null;
  let notRendered: { name: string; text: string } | null = null;

  function text(words: string) {
    if (notRendered) notRendered.text += words;
    else if (label) label.add(words);
    else prose += words;
  }

  function addLink(target: string): AnchorLabel {
    const link = { target, label: new AnchorLabel() };
    parts.push(prose, link);
    prose = '';
    return link.label;
  }

  function open(name: string, attributes: Attributes, written: string) {
    const target = attributes.get('href') ?? attributes.get('xlink:href');
    if (name === 'a') label = target === undefined ? null : addLink(target);
    else if (name === 'area' && target !== undefined) addLink(target).add(attributes.get('alt') ?? '');
    else if (name === 'base' && target !== undefined && !state.hasBaseTag) {
      state.base = baseOf({ page: state.base, base: target });
      state.hasBaseTag = true;
    } else if (NOT_RENDERED.test(name)) notRendered ??= { name, text: '' };
    else if (label) label.open(name, attributes);
    else if (!ELEMENT.test(name)) text(written);
    if (BLOCK.test(name)) text('\n');
  }

  function close(name: string) {
    if (name === notRendered?.name) notRendered = null;
    else if (name === 'a') label = null;
    else label?.close(name);
    if (BLOCK.test(name)) text('\n');
  }

  /** Outlook shows what other programs take for a comment, and phishing uses that to give it other links. */
  function comment(content: string) {
    if (/^\[if [^\]]{0,40}mso/i.test(content))
      readHtml(content, { open, close, text: (words) => label?.add(words), comment() {} });
  }

  readHtml(html.slice(header.length), { open, close, text, comment });
  parts.push(prose, (notRendered as { text: string } | null)?.text ?? '');
  return parts.map((part) => {
    if (typeof part === 'string') return part;
    const href = resolve(part.target);
    return href === null ? '' : labelled(href, part.label.text);
  });
}
