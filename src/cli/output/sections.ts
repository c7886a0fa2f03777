import type { Explanation } from '../../present/explanation.ts';
import { plainText, styled } from '../../present/phrase.ts';
import type { Row, Section } from '../../present/sections/row.ts';
import { type Translate, tell } from '../language.ts';
import { beside, indented, type Screen } from './screen.ts';
import { addressLine, PART_INKS } from './summary.ts';
import { widthOf } from './width.ts';

export interface View {
  t: Translate;
  screen: Screen;
  reveals: boolean;
}

const WIDEST_LABEL = 24;
const ROW_INDENT = 4;

const labelWidth = ({ label }: Row) => widthOf(plainText(label));

function valueLines({ t, screen, reveals }: View, row: Row, column: number): string[] {
  const value = (reveals && row.secret) || row.value;
  const tag = row.tag ? screen.paint([`(${row.tag})`], 'faint') : '';
  const [first = '', ...rest] = row.json?.map((line) => screen.paint(line)) ?? [screen.paint(value)];
  const raw = row.raw ? [tell(t, 'cliRaw', { text: styled('code', ...row.raw) })] : [];
  const notes = [...row.notes, ...raw].flatMap((note) => screen.wrap(note, ROW_INDENT + column, 'faint'));
  return [[first, tag].filter(Boolean).join('  '), ...rest, ...notes].filter(Boolean);
}

function sectionLines(view: View, { part, title, about, rows, more }: Section, column: number): string[] {
  const { screen } = view;
  const heading = `  ${screen.paint([title], 'bold', ...PART_INKS[part])}`;
  const [only] = rows;
  // "Port" need not stand above "Port".
  if (only && rows.length === 1 && !about && plainText(only.label) === title) {
    return beside(heading, widthOf(title) + 2, ROW_INDENT + column, valueLines(view, only, column));
  }
  const body = [
    ...(about ? screen.wrap(about, ROW_INDENT, 'faint') : []),
    ...rows.flatMap((row) => beside(screen.paint(row.label), labelWidth(row), column, valueLines(view, row, column))),
    ...(more ? [screen.paint([more], 'faint')] : []),
  ];
  return [heading, ...indented(body, ROW_INDENT)];
}

/** Every part of every stop, with the values in one column throughout. */
export function anatomyLines(view: View, { stops, origin }: Explanation): string[] {
  const { screen } = view;
  const rows = [...stops.flatMap(({ sections }) => sections), ...(origin ? [origin] : [])].flatMap(({ rows }) => rows);
  const column = Math.max(0, ...rows.map(labelWidth).filter((width) => width <= WIDEST_LABEL)) + 2;
  const stopLines = stops.flatMap(({ title, role, address, sections }, hop) => {
    const heading = `${hop + 1}. ${screen.paint(title, 'bold')} (${role})`;
    const opening = stops.length > 1 ? indented([heading, addressLine(screen, address), ''], 2) : [];
    return ['', ...opening, ...sections.flatMap((section) => sectionLines(view, section, column))];
  });
  return [...stopLines, ...(origin ? ['', ...sectionLines(view, origin, column)] : [])];
}
