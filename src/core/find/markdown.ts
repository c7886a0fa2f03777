// Markdown's links, wherever they stand. A CommonMark parser would leave out those in indented or fenced lines, which
// chat programs show as links, and would undo backslashes that a browser reads as slashes.
import { isRealHost } from './authority.ts';
import { decodeEntities } from './html-tree.ts';
import { type DocumentState, labelled, type References, type Segment } from './link.ts';
import { matchAt } from './patterns.ts';
import type { Resolve } from './target.ts';

const DEFINITION = /^ {0,3}\[([^[\]\n]{1,999})\]:[ \t]*<?([^\s<>]+)>?(?:[ \t]+["'(].*)?[ \t]*$/gm;
const BRACKET = /\\[\\[\]]|[[\]]|\n[ \t\r]*\n/g;
const BLANK = /\s*/y;
const IN_ANGLES = /<[^<>\n]*>/y;
const TITLE_AND_END = /(?:\s+(?:"(?:[^"\\]|\\.){0,999}"|'[^']{0,999}'|\([^()]*\)))?\s{0,99}\)/y;
const PICTURE = /^!\[[^[\]]*\](?:\([^()]*\)|\[[^[\]]*\])$/;
const REFERENCE = /\[[^[\]]{0,999}\]/y;
/** CommonMark allows this limit, which keeps reading linear. */
const MAX_PARENTHESES = 8;
/** CommonMark's limit for a reference's name. */
const MAX_LABEL_LENGTH = 999;

/** A log is full of `[one][two]`, so what is carried from part to part needs a limit. */
const MAX_REMEMBERED = 1_000_000;
const IS_ABSOLUTE = /\/\/|^mailto:/i;

const unescaped = (text: string) => decodeEntities(text.replace(/\\([!-/:-@[-`{-~])/g, '$1'));
const keyOf = (label: string) => label.trim().toLowerCase();

function endOfTarget(text: string, from: number): number {
  let depth = 0;
  let index = from;
  for (; index < text.length && text.charAt(index) > ' ' && depth <= MAX_PARENTHESES; index++) {
    if (text[index] === '\\') index++;
    else if (text[index] === '(') depth++;
    else if (text[index] === ')' && depth-- === 0) break;
  }
  return index;
}

/** Reads `(target "title")` at `open`. */
function inlineTarget(text: string, open: number): { target: string; end: number } | null {
  if (text[open] !== '(') return null;
  const from = open + 1 + matchAt(BLANK, text, open + 1).length;
  const enclosed = matchAt(IN_ANGLES, text, from);
  const to = enclosed ? from + enclosed.length : endOfTarget(text, from);
  const rest = matchAt(TITLE_AND_END, text, to);
  return rest ? { target: enclosed ? enclosed.slice(1, -1) : text.slice(from, to), end: to + rest.length } : null;
}

/** A backslash before an `@` or after a whole host is left: a browser reads it as a slash, and so opens another host. */
function targetOf(written: string): string {
  const authority = /^[^/]*\/\/([^/?#]*)/.exec(written)?.[1] ?? '';
  const backslash = authority.indexOf('\\');
  const isTrick = authority.includes('\\@') || (backslash > 0 && isRealHost(authority.slice(0, backslash)));
  return isTrick ? written : unescaped(written);
}

function shownLabel(written: string): string {
  const words = written.replace(/!\[([^[\]]*)\](?:\([^()]*\)|\[[^[\]]*\])/g, '$1').replace(/(?<!\\)(?:\*|`|~~)/g, '');
  return unescaped(words.replace(/^_{1,3}(.*[^_])_{1,3}$/, '$1'));
}

/** Copies of `texts`, or null if there is no room. A substring would keep all of its part in memory. */
function remembered(references: References, ...texts: [string, string]): [string, string] | null {
  if (references.length > MAX_REMEMBERED) return null;
  references.length += texts[0].length + texts[1].length;
  return structuredClone(texts);
}

function awaitDefinition(references: References, name: string, label: string): void {
  if (references.waiting.get(name)?.has(label)) return;
  const copy = remembered(references, name, label);
  if (copy) references.waiting.set(copy[0], (references.waiting.get(name) ?? new Set<string>()).add(copy[1]));
}

/** Keeps a definition for later parts, and gives the labels that earlier parts may have used with it. */
function define(state: DocumentState, name: string, written: string, target: string, isUsed: boolean): string[] {
  const { references } = state;
  const copy = remembered(references, name, target);
  if (copy) references.targets.set(...copy);
  else state.isTooComplex = true;
  const labels = [...(references.waiting.get(name) ?? [])];
  // `[name]` alone is a link too. Those are too common to remember, and their label is the name.
  return labels.length || isUsed || !state.hasBegun ? labels : [written];
}

interface Span {
  start: number;
  end: number;
  href: string;
  /** As they are written. A definition has none, unless earlier parts used it. */
  labels: string[];
}

/**
 * Splits text into its Markdown links and the prose between them. `offsets` says where each of the segments starts. In
 * plain text, a label is prose as well.
 */
export function splitMarkdown(
  text: string,
  resolve: Resolve,
  state: DocumentState,
): { segments: Segment[]; offsets: number[] } {
  if (!text.includes(']')) return { segments: [text], offsets: [0] };
  const { references } = state;
  const isPlain = state.markup === 'plain';
  const carriesOver = state.markup === 'text';
  const definitions = new Map<string, RegExpExecArray>();
  for (const match of text.matchAll(DEFINITION)) {
    if (!definitions.has(keyOf(match[1] ?? ''))) definitions.set(keyOf(match[1] ?? ''), match);
  }
  const spans: Span[] = [];
  const targets = new Map<RegExpExecArray, string | null>();
  let opens: number[] = [];
  let passed = 0;

  function reference(open: number, close: number) {
    const name = matchAt(REFERENCE, text, close + 1);
    const key =
      name.length > 2 ? name.slice(1, -1) : close - open <= MAX_LABEL_LENGTH ? text.slice(open + 1, close) : '';
    if (text[close + 1] === ':') return null;
    const end = close + 1 + name.length;
    const earlier = references.targets.get(keyOf(key));
    if (earlier) return { href: resolve(earlier), end };
    const definition = definitions.get(keyOf(key));
    if (!definition) {
      const mayBeLabel = carriesOver && name.length > 2 && close - open <= MAX_LABEL_LENGTH;
      if (mayBeLabel) awaitDefinition(references, keyOf(key), text.slice(open + 1, close));
      return null;
    }
    if (!targets.has(definition)) targets.set(definition, resolve(targetOf(definition[2] ?? '')));
    return { href: targets.get(definition), end };
  }

  for (const { 0: mark, index } of text.matchAll(BRACKET)) {
    if (index < passed) continue;
    if (mark === '[') opens.push(index);
    else if (mark.startsWith('\n')) opens = [];
    const open = mark === ']' ? opens.pop() : undefined;
    if (open === undefined) continue;
    const inline = inlineTarget(text, index + 1);
    const link = inline ? { href: resolve(targetOf(inline.target)), end: inline.end } : reference(open, index);
    if (!link?.href) continue;
    const isImage = text[open - 1] === '!';
    // An image inside a link is its label. A link inside a link wins over the outer one.
    while ((spans.at(-1)?.start ?? -1) > open) spans.pop();
    if (!isImage) opens = [];
    spans.push({
      start: isImage ? open - 1 : open,
      end: link.end,
      href: link.href,
      labels: [text.slice(open + 1, index)],
    });
    passed = link.end;
  }
  for (const [name, definition] of definitions) {
    const { index, 0: line, 1: written = '', 2: address = '' } = definition;
    const target = targetOf(address);
    const isNew = carriesOver && IS_ABSOLUTE.test(target) && !references.targets.has(name);
    const labels = isNew ? define(state, name, written, target, targets.has(definition)) : [];
    const href = labels.length ? resolve(target) : targets.get(definition);
    if (href) spans.push({ start: index, end: index + line.length, href, labels });
  }

  const segments: Segment[] = [];
  const offsets: number[] = [];
  function add(segment: Segment, offset: number): void {
    segments.push(segment);
    offsets.push(offset);
  }
  let from = 0;
  for (const { start, end, href, labels } of spans.sort((a, b) => a.start - b.start)) {
    add(text.slice(from, start), from);
    for (const written of labels) {
      add({ ...labelled(href, shownLabel(written), PICTURE.test(written) || text[start] === '!'), start, end }, start);
      if (isPlain) add(written, start + 1);
    }
    from = Math.max(from, end);
  }
  add(text.slice(from), from);
  return { segments, offsets };
}
