// The links and the text in an XML part of a Word, Excel or PowerPoint file, other than a sheet: a document, its
// headers and notes, a slide, a drawing, comments, or settings.
import { leadsOutside, unreadFormula } from './cells.ts';
import { fieldTarget, INNER_FIELD, readOtherField } from './field.ts';
import type { Piece } from './piece.ts';
import { type Attributes, addressesIn, walk } from './xml.ts';

/** The outside address for the id of one of the part's relationships. */
export type TargetOf = (id: string | undefined) => string | undefined;

/** A link or a field whose text is still being read. */
interface OpenLink {
  /** The element whose end also ends the label. */
  until: string;
  /** A field has none until its instruction is whole. */
  href: string | undefined;
  instruction: string;
  isInInstruction: boolean;
  label: string;
}

const SHAPE = /^(?:sp|pic|drawing|graphicFrame)$/;
/** The shapes of VML, Office's older language for drawings, carry their link themselves. */
const VML_SHAPE = /^(?:shape|rect|roundrect|oval|line|polyline|curve|arc|image|group)$/;
const BREAK = /^(?:p|br|cr|tab|comment|cm|threadedComment)$/;
/** Connections to a database, to Power Query or to another program, whose source is no plain address. */
const CONNECTION = /^(?:dbPr|olapPr|ddeLink)$/;
/** A colour such as `1F1F1F`, with little red, green or blue. */
const DARK = /^(?:[0-5][\da-f]){3}$/i;
/** A QR code that is drawn as a table has more dark cells than this, and none of them holds text. */
const MOST_DARK_CELLS = 80;
/** The folder in which Excel last saved the workbook. */
const SAVED_AT = 'absPath';

export function readProse(xml: Uint8Array, targetOf: TargetOf, isLenient: boolean): Piece[] {
  const links: { href: string; label: string }[] = [];
  const others: Piece[] = [];
  const open: OpenLink[] = [];
  const path: string[] = [];
  let text = '';
  let darkCells = 0;
  let isInDarkCell = false;
  // PowerPoint repeats a link on each run of its label.
  let linkOfLastRun: (typeof links)[number] | undefined;

  function begin(until: string, href?: string, instruction = ''): void {
    const outer = open.at(-1);
    if (outer?.isInInstruction) outer.instruction += INNER_FIELD;
    open.push({ until, href, instruction, isInInstruction: until === 'field', label: '' });
  }
  function write(words: string): void {
    if (words.trim()) isInDarkCell = false;
    const link = open.findLast(({ href, instruction }) => href ?? fieldTarget(instruction));
    if (link) link.label += words;
    else text += words;
    if (link?.until !== 'r') linkOfLastRun = undefined;
  }
  function end(): void {
    const { until, href, instruction = '', label = '' } = open.pop() ?? {};
    const target = href ?? fieldTarget(instruction);
    if (!target) return void others.push(...readOtherField(instruction));
    text += ' ';
    if (until === 'r' && linkOfLastRun?.href === target) linkOfLastRun.label += label;
    else links.push({ href: target, label });
    linkOfLastRun = until === 'r' ? links.at(-1) : undefined;
  }
  function openElement(name: string, attributes: Attributes): void {
    const { id, anchor, instr, fldCharType } = attributes;
    const href = name === 'hyperlink' || name === 'hlinkClick' ? targetOf(id) : undefined;
    const field = open.at(-1)?.until === 'field' ? open.at(-1) : undefined;
    if (name === 'hyperlink') begin(name, href && anchor ? `${href}#${anchor}` : href);
    // A drawing's link is among the properties of a run or of a shape.
    else if (href && path.at(-1) === 'rPr') begin(path.at(-2) ?? name, href);
    else if (href && path.at(-1) !== 'endParaRPr') begin(path.findLast((each) => SHAPE.test(each)) ?? name, href);
    else if (attributes.href && VML_SHAPE.test(name)) begin(name, attributes.href);
    else if (name === 'fldSimple') begin(name, undefined, instr);
    else if (fldCharType === 'begin') begin('field');
    else if (fldCharType === 'separate' && field) field.isInInstruction = false;
    else if (fldCharType === 'end' && field) end();
    else if (name === 'shd' && path.at(-1) === 'tcPr') isInDarkCell = DARK.test(attributes.fill ?? '');
    else if (CONNECTION.test(name)) others.push({ skipped: 'unknown-part' });
    if (name !== SAVED_AT) others.push(...addressesIn(attributes).map((href) => ({ href, label: '' })));
  }

  walk(xml, {
    isLenient,
    open(name, attributes) {
      openElement(name, attributes);
      path.push(name);
    },
    close(name, content) {
      path.pop();
      const innermost = open.at(-1);
      const isText = name === 't' || name === 'text';
      if (innermost && (name === 'instrText' || (isText && innermost.isInInstruction)))
        innermost.instruction += content;
      else if (isText) write(content);
      else if (name === 'noBreakHyphen') write('-');
      else if (BREAK.test(name)) write('\n');
      else if (name === 'definedName' && leadsOutside(content)) others.push(...unreadFormula(content));
      else if (name === 'HyperlinkBase' && content) others.push({ base: content });
      else if (name === 'tc' && isInDarkCell) [darkCells, isInDarkCell] = [darkCells + 1, false];
      while (open.at(-1)?.until === name) end();
    },
  });
  while (open.length) end();
  if (darkCells > MOST_DARK_CELLS) others.push({ skipped: 'unread-code' });
  return [...links, { text }, ...others];
}
