// The links and the text in one XML part of a Word, Excel or PowerPoint file. Prefixes are free, so names go without.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import sax from 'sax';
import { evaluate, fieldTarget, HYPERLINK_CALL } from '../hyperlink.ts';
import type { Piece } from './piece.ts';

interface Visitor {
  open?(name: string, attributes: Record<string, string | undefined>): void;
  /** `text` is what stands in the element after its last child. */
  close?(name: string, text: string): void;
}

/** The outside address for the id of one of the part's relationships. */
type TargetOf = (id: string | undefined) => string | undefined;

const localName = (name: string) => name.slice(name.indexOf(':') + 1);

export function walk(xml: Uint8Array, { open, close }: Visitor): void {
  const parser = sax.parser(true, { position: false });
  let text = '';
  parser.onopentag = ({ name, attributes }) => {
    text = '';
    const entries = Object.entries(attributes).map(([key, value]) => [localName(key), value]);
    open?.(localName(name), Object.fromEntries(entries));
  };
  parser.ontext = parser.oncdata = (more) => {
    text += more;
  };
  parser.onclosetag = (name) => {
    close?.(localName(name), text);
    text = '';
  };
  parser.onerror = (error) => {
    throw error;
  };
  parser.write(new TextDecoder(getBOMEncoding(xml) ?? 'utf-8').decode(xml)).close();
}

/** A link whose label is still being read. A field has no target until its instruction is whole. */
interface OpenLink {
  /** The element whose end also ends the label. */
  until: string;
  href: string | undefined;
  instruction: string;
  label: string;
}

const SHAPE = /^(?:sp|pic|drawing|graphicFrame)$/;
const BREAK = /^(?:p|br|cr|tab|comment|cm|threadedComment)$/;

/** Running text: a document, its headers and notes, a slide, a drawing or comments. */
export function readProse(xml: Uint8Array, targetOf: TargetOf): Piece[] {
  const links: { href: string; label: string }[] = [];
  const open: OpenLink[] = [];
  const path: string[] = [];
  let text = '';
  // PowerPoint repeats a link on each run of its label.
  let linkOfLastRun: (typeof links)[number] | undefined;

  const begin = (until: string, href?: string, instruction = '') => open.push({ until, href, instruction, label: '' });
  function write(words: string): void {
    const link = open.findLast(({ href, instruction }) => href ?? fieldTarget(instruction));
    if (link) link.label += words;
    else text += words;
    if (link?.until !== 'r') linkOfLastRun = undefined;
  }
  function end(): void {
    const { until, href, instruction = '', label = '' } = open.pop() ?? {};
    const target = href ?? fieldTarget(instruction);
    if (!target) return;
    text += ' ';
    if (until === 'r' && linkOfLastRun?.href === target) linkOfLastRun.label += label;
    else links.push({ href: target, label });
    linkOfLastRun = until === 'r' ? links.at(-1) : undefined;
  }

  walk(xml, {
    open(name, { id, anchor, instr, fldCharType }) {
      const href = name === 'hyperlink' || name === 'hlinkClick' ? targetOf(id) : undefined;
      if (name === 'hyperlink') begin(name, href && anchor ? `${href}#${anchor}` : href);
      // A drawing's link is among the properties of a run or of a shape.
      else if (href && path.at(-1) === 'rPr') begin(path.at(-2) ?? name, href);
      else if (href && path.at(-1) !== 'endParaRPr') begin(path.findLast((each) => SHAPE.test(each)) ?? name, href);
      else if (name === 'fldSimple') begin(name, undefined, instr);
      else if (fldCharType === 'begin') begin('field');
      else if (fldCharType === 'end' && open.at(-1)?.until === 'field') end();
      path.push(name);
    },
    close(name, content) {
      path.pop();
      const innermost = open.at(-1);
      if (name === 't' || name === 'text') write(content);
      else if (name === 'instrText' && innermost) innermost.instruction += content;
      else if (name === 'noBreakHyphen') write('-');
      else if (BREAK.test(name)) write('\n');
      while (open.at(-1)?.until === name) end();
    },
  });
  while (open.length) end();
  return [...links, { text }];
}

/** Excel keeps the text of all cells in one list. */
export function readSharedStrings(xml: Uint8Array): string[] {
  const strings: string[] = [];
  let text = '';
  // The reading of Japanese characters is not part of the cell's text.
  let isPhonetic = false;
  walk(xml, {
    open(name) {
      isPhonetic ||= name === 'rPh';
    },
    close(name, content) {
      if (name === 't' && !isPhonetic) text += content;
      if (name !== 'si') return;
      strings.push(text);
      text = '';
      isPhonetic = false;
    },
  });
  return strings;
}

export function* readSheet(xml: Uint8Array, targetOf: TargetOf, strings: string[]): Generator<Piece> {
  const values = new Map<string, string>();
  const formulas = new Map<string, string>();
  const links: { cell: string; href: string; label?: string | undefined }[] = [];
  let cell = '';
  let type: string | undefined;
  walk(xml, {
    open(name, { r, t, ref = '', id, location }) {
      // A cell need not say where it is.
      if (name === 'c') [cell, type] = [r ?? `${values.size + formulas.size}`, t];
      const href = name === 'hyperlink' && targetOf(id);
      if (href) links.push({ cell: ref.split(':')[0] ?? '', href: location ? `${href}#${location}` : href });
    },
    close(name, content) {
      if (name === 'f' && /HYPERLINK/i.test(content)) formulas.set(cell, content);
      else if (name === 'v') values.set(cell, type === 's' ? (strings[Number(content)] ?? '') : content);
      else if (name === 't') values.set(cell, (values.get(cell) ?? '') + content);
      else if (/^(?:odd|even|first)(?:Header|Footer)$/.test(name)) values.set(name, content.replace(/&[LCR]/g, ' '));
    },
  });

  const valueAt = (cell: string) => values.get(cell);
  for (const [cell, formula] of formulas) {
    for (const { groups } of formula.matchAll(HYPERLINK_CALL)) {
      const href = evaluate(groups?.target, valueAt);
      if (href === undefined) yield* [{ text: formula.replaceAll('"', '\n') }, { skipped: 'formulas' as const }];
      else links.push({ cell, href, label: evaluate(groups?.label, valueAt) });
    }
  }
  for (const { cell, href, label } of links) yield { href, label: label ?? valueAt(cell) ?? '' };
  for (const { cell } of links) values.delete(cell);
  yield { text: [...new Set(values.values())].filter((value) => Number.isNaN(Number(value))).join('\n\n') };
}
