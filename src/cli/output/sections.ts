import stringWidth from 'string-width';
import type { AddressPiece } from '../../present/address.ts';
import type { Explanation } from '../../present/explanation.ts';
import { plainText, styled } from '../../present/phrase.ts';
import type { DetailRow, Part, Section } from '../../present/sections/row.ts';
import { type CliTranslate, tell } from '../language.ts';
import { beside, type Colour, indented, type Terminal } from './terminal.ts';

export interface View {
  t: CliTranslate;
  terminal: Terminal;
  reveals: boolean;
}

const MAX_LABEL_WIDTH = 24;
const ROW_INDENT = 4;

const PART_COLOURS: Record<Part, Colour[]> = {
  scheme: ['magenta'],
  user: ['red'],
  host: [],
  port: ['yellow'],
  path: ['green'],
  query: ['cyan'],
  fragment: ['blue'],
  other: [],
};

export const addressLine = (terminal: Terminal, pieces: AddressPiece[]) =>
  pieces.map(({ part, text }) => terminal.paint(text, ...PART_COLOURS[part])).join('');

const labelWidth = ({ label }: DetailRow) => stringWidth(plainText(label));

function valueLines({ t, terminal, reveals }: View, row: DetailRow, column: number): string[] {
  const value = (reveals && row.secret) || row.value;
  const tag = row.tag ? terminal.paint([`(${row.tag})`], 'faint') : '';
  const [first = '', ...rest] = row.json?.map((line) => terminal.paint(line)) ?? [terminal.paint(value)];
  const raw = row.raw ? [tell(t, 'cliRaw', { text: styled('code', ...row.raw) })] : [];
  const notes = [...row.notes, ...raw].flatMap((note) => terminal.wrap(note, ROW_INDENT + column, 'faint'));
  return [[first, tag].filter(Boolean).join('  '), ...rest, ...notes].filter(Boolean);
}

function sectionLines(view: View, { part, title, about, rows, more }: Section, column: number): string[] {
  const { terminal } = view;
  const heading = `  ${terminal.paint([title], 'bold', ...PART_COLOURS[part])}`;
  const [only] = rows;
  // A section's heading is left out if its only row has the same name.
  if (only && rows.length === 1 && !about && plainText(only.label) === title) {
    return beside(heading, stringWidth(title) + 2, ROW_INDENT + column, valueLines(view, only, column));
  }
  const body = [
    ...(about ? terminal.wrap(about, ROW_INDENT, 'faint') : []),
    ...rows.flatMap((row) => beside(terminal.paint(row.label), labelWidth(row), column, valueLines(view, row, column))),
    ...(more ? [terminal.paint([more], 'faint')] : []),
  ];
  return [heading, ...indented(body, ROW_INDENT)];
}

/** Every part of every hop, with the values in one column throughout. */
export function anatomyLines(view: View, { hops, origin }: Explanation): string[] {
  const { terminal } = view;
  const rows = [...hops.flatMap(({ sections }) => sections), ...(origin ? [origin] : [])].flatMap(({ rows }) => rows);
  const column = Math.max(0, ...rows.map(labelWidth).filter((width) => width <= MAX_LABEL_WIDTH)) + 2;
  const hopLines = hops.flatMap(({ title, role, address, sections }, hop) => {
    const heading = `${hop + 1}. ${terminal.paint(title, 'bold')} (${role})`;
    const opening = hops.length > 1 ? indented([heading, addressLine(terminal, address), ''], 2) : [];
    return ['', ...opening, ...sections.flatMap((section) => sectionLines(view, section, column))];
  });
  return [...hopLines, ...(origin ? ['', ...sectionLines(view, origin, column)] : [])];
}
