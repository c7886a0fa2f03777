import { isRealHost } from './authority.ts';
import { decodeEntities } from './html-tree.ts';
import { labelled, type Segment } from './link.ts';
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

/** Splits text into its Markdown links and the prose between them. In plain text, a label is prose as well. */
export function splitMarkdown(text: string, resolve: Resolve, isPlain: boolean): Segment[] {
  if (!text.includes(']')) return [text];
  const definitions = new Map<string, RegExpExecArray>();
  for (const match of text.matchAll(DEFINITION)) {
    if (!definitions.has(keyOf(match[1] ?? ''))) definitions.set(keyOf(match[1] ?? ''), match);
  }
  const spans: { start: number; end: number; href?: string; label?: [number, number] }[] = [];
  const targets = new Map<RegExpExecArray, string | null>();
  let opens: number[] = [];
  let passed = 0;

  function reference(open: number, close: number) {
    const name = matchAt(REFERENCE, text, close + 1);
    const key = name.length > 2 ? name.slice(1, -1) : close - open < 200 ? text.slice(open + 1, close) : '';
    const definition = text[close + 1] === ':' ? undefined : definitions.get(keyOf(key));
    if (!definition) return null;
    if (!targets.has(definition)) targets.set(definition, resolve(targetOf(definition[2] ?? '')));
    return { href: targets.get(definition), end: close + 1 + name.length };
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
    spans.push({ start: open, end: link.end, href: link.href, label: [open + 1, index] });
    passed = link.end;
  }
  for (const [{ index, 0: line }, href] of targets) if (href) spans.push({ start: index, end: index + line.length });

  const segments: Segment[] = [];
  let from = 0;
  for (const { start, end, href, label } of spans.sort((a, b) => a.start - b.start)) {
    segments.push(text.slice(from, start));
    if (href && label) {
      const written = text.slice(...label);
      segments.push(labelled(href, shownLabel(written), PICTURE.test(written) || text[start - 1] === '!'));
      if (isPlain) segments.push(written);
    }
    from = Math.max(from, end);
  }
  segments.push(text.slice(from));
  return segments;
}
