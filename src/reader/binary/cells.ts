// The links and the text of one sheet, once its cells have been read from Excel's or OpenDocument's XML.
import { evaluate, HYPERLINK_CALL } from '../hyperlink.ts';
import type { Piece } from './piece.ts';

/** Cells go by names such as `B7`. */
export interface Sheet {
  values: Map<string, string>;
  formulas: Map<string, string>;
  /** Without a label, the cell's value is the label. */
  links: { cell: string; href: string; label?: string | undefined }[];
}

/** Functions that fetch an address or run a program, and DDE's `program|topic!item`. */
const FETCHES =
  /\b(?:WEBSERVICE|IMAGE|IMPORT(?:XML|HTML|DATA|FEED|RANGE)|RTD|DDE|CALL|REGISTER(?:\.ID)?|EXEC)\s*\(|^[^"]*\w\|'/i;

export const leadsOutside = (formula: string) => /HYPERLINK/i.test(formula) || FETCHES.test(formula);

/** For a formula whose address cannot be worked out. The addresses that it spells out are still found. */
export const unreadFormula = (formula: string): Piece[] => [
  { text: formula.replaceAll('"', '\n') },
  { skipped: 'formulas' },
];

const LETTERS = 26;

/** Both count from 1. */
export function cellName(column: number, row: number): string {
  let letters = '';
  for (let rest = column; rest > 0; rest = Math.floor((rest - 1) / LETTERS)) {
    letters = String.fromCharCode(65 + ((rest - 1) % LETTERS)) + letters;
  }
  return letters + row;
}

const columnOf = (cell: string) =>
  [...cell.replace(/\d/g, '')].reduce((sum, letter) => sum * LETTERS + letter.charCodeAt(0) - 64, 0);
const rowOf = (cell: string) => Number(cell.replace(/\D/g, ''));

/** The formula of the cell `from`, filled into the cell `to`. References move with it, unless a `$` pins them. */
export const filledInto = (formula: string, from: string, to: string) =>
  formula.replace(/"[^"]*"|(\$?)\b([A-Z]{1,3})(\$?)(\d+)\b/g, (whole, pinsColumn, column, pinsRow, row) =>
    column
      ? cellName(
          columnOf(column) + (pinsColumn ? 0 : columnOf(to) - columnOf(from)),
          Number(row) + (pinsRow ? 0 : rowOf(to) - rowOf(from)),
        )
      : whole,
  );

export function* readCells({ values, formulas, links }: Sheet): Generator<Piece> {
  const valueAt = (cell: string) => values.get(cell);
  for (const [cell, formula] of formulas) {
    if (FETCHES.test(formula)) yield* unreadFormula(formula);
    for (const { groups } of formula.matchAll(HYPERLINK_CALL)) {
      const href = evaluate(groups?.target, valueAt);
      if (href === undefined) yield* unreadFormula(formula);
      else links.push({ cell, href, label: evaluate(groups?.label, valueAt) });
    }
  }
  for (const { cell, href, label } of links) yield { href, label: label ?? valueAt(cell) ?? '' };
  for (const { cell } of links) values.delete(cell);
  yield { text: [...new Set(values.values())].filter((value) => Number.isNaN(Number(value))).join('\n\n') };
}
