// The cells of an Excel sheet.
import { filledInto, leadsOutside, readCells, type Sheet } from './cells.ts';
import type { TargetOf } from './office-prose.ts';
import type { Piece } from './piece.ts';
import { addressesIn, walk } from './xml.ts';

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
  const sheet: Sheet = { values: new Map(), formulas: new Map(), links: [] };
  const { values, formulas, links } = sheet;
  const addresses: string[] = [];
  // A formula that was filled down is written only in its first cell. The others give its number.
  const shared = new Map<string | undefined, { cell: string; formula: string }>();
  let sharedNumber: string | undefined;
  let cell = '';
  let type: string | undefined;

  function addFormula(formula: string): void {
    const first = shared.get(sharedNumber);
    if (!formula && first) formulas.set(cell, filledInto(first.formula, first.cell, cell));
    if (!leadsOutside(formula)) return;
    formulas.set(cell, formula);
    if (sharedNumber) shared.set(sharedNumber, { cell, formula });
  }

  walk(xml, {
    open(name, attributes) {
      const { r, t, si, ref = '', id, location } = attributes;
      // A cell need not say where it is.
      if (name === 'c') [cell, type] = [r ?? `${values.size + formulas.size}`, t];
      else if (name === 'f') sharedNumber = si;
      else addresses.push(...addressesIn(attributes));
      const href = name === 'hyperlink' && targetOf(id);
      if (href) links.push({ cell: ref.split(':')[0] ?? '', href: location ? `${href}#${location}` : href });
    },
    close(name, content) {
      if (name === 'f') addFormula(content);
      else if (name === 'v') values.set(cell, type === 's' ? (strings[Number(content)] ?? '') : content);
      else if (name === 't') values.set(cell, (values.get(cell) ?? '') + content);
      else if (/^(?:odd|even|first)(?:Header|Footer)$/.test(name)) values.set(name, content.replace(/&[LCR]/g, ' '));
    },
  });
  yield* readCells(sheet);
  for (const href of addresses) yield { href, label: '' };
}
