// OpenDocument's texts, spreadsheets, slides and drawings, as LibreOffice writes them: a zip of XML parts and pictures.
import { cellName, leadsOutside, readCells, type Sheet } from './cells.ts';
import type { Piece, Size } from './piece.ts';
import { type Attributes, addressesIn, walk } from './xml.ts';

/** Parts in which nothing is shown, or only a preview of another part. An embedded chart has a folder with the same. */
const UNSHOWN =
  /(?:^|\/)(?:mimetype|layout-cache|(?:meta|settings)\.xml|manifest\.rdf)$|^(?:META-INF|Configurations2)\/.*\.xml$|^Thumbnails\/thumbnail\.png$|^ObjectReplacements\/[^.]*$|^Fonts\/.*\.[ot]tf$/;
const MACROS = /^(?:Basic|Scripts)\/(?!.*script-l[bc]\.xml$)/;
const LINK = /^(?:a|area-(?:rectangle|circle|polygon))$/;
const BREAK = /^(?:p|h|line-break|tab)$/;
/** Where text goes that is not part of the sentence around it. */
const ASIDE = /^(?:note|annotation|creator|date|desc|title)$/;
const CELL = /^(?:covered-)?table-cell$/;
/** Live links to another program or a database, and programs inside the document. */
const CONNECTION = /^(?:dde-(?:source|connection-decl)|database-source-\w+|connection-resource|applet)$/;
const PIXELS: Record<string, number> = { in: 96, cm: 96 / 2.54, mm: 96 / 25.4, pt: 96 / 72 };

const pixelsOf = (length = '') => Number.parseFloat(length) * (PIXELS[length.slice(-2)] ?? Number.NaN);
const newSheet = (): Sheet => ({ values: new Map(), formulas: new Map(), links: [] });

/** `isPart` tells a reference to another part of the file. `sizes` collects the size at which each picture is shown. */
function readXml(xml: Uint8Array, isPart: (href: string) => boolean, sizes: Map<string, Size>): Piece[] {
  const pieces: Piece[] = [];
  const links: { href: string; label: string }[] = [];
  const body = { text: '' };
  let isSpreadsheet = false;
  let sheet = newSheet();
  let cell: { name: string; text: string } | undefined;
  let [nextColumn, row, nextRow] = [1, 1, 1];
  let frame: Size | undefined;

  function write(words: string): void {
    const link = links.at(-1);
    if (link) link.label += words;
    else (cell ?? body).text += words;
  }
  function openInSheet(name: string, attributes: Attributes): void {
    if (name === 'table-row') {
      [nextColumn, row] = [1, nextRow];
      nextRow += Number(attributes['number-rows-repeated'] ?? 1);
    } else if (CELL.test(name)) {
      cell = { name: cellName(nextColumn, row), text: '' };
      nextColumn += Number(attributes['number-columns-repeated'] ?? 1);
    }
    const formula = attributes.formula ?? attributes.expression ?? '';
    // A reference to a cell of the same sheet is written `[.A1]`.
    if (leadsOutside(formula)) sheet.formulas.set(cell?.name ?? formula, formula.replace(/\[\.([$\w]+)\]/g, '$1'));
  }
  function closeInSheet(name: string): void {
    if (CELL.test(name) && cell) {
      if (cell.text) sheet.values.set(cell.name, cell.text.trim());
      cell = undefined;
    } else if (name === 'table' || name === 'spreadsheet') {
      for (const piece of readCells(sheet)) pieces.push(piece);
      [sheet, nextRow] = [newSheet(), 1];
    }
  }

  walk(xml, {
    open(name, attributes) {
      const { href = '', width, height, language, 'string-value': _, ...settings } = attributes;
      isSpreadsheet ||= name === 'spreadsheet';
      if (isSpreadsheet) openInSheet(name, attributes);
      if (LINK.test(name)) links.push({ href, label: '' });
      else if (name === 'script' || (name === 'event-listener' && language)) pieces.push({ skipped: 'scripts' });
      else if (href && !isPart(href)) pieces.push({ href, label: '' });
      else if (name === 'image' && frame?.height) sizes.set(href, frame);
      if (name === 'frame') frame = { width: pixelsOf(width), height: pixelsOf(height) };
      else if (name === 's' || ASIDE.test(name)) write(' ');
      else if (CONNECTION.test(name)) pieces.push({ skipped: 'unknown-part' });
      // LibreOffice keeps what a QR code says, and draws it as a picture of shapes.
      if (name === 'qrcode') pieces.push({ codes: [attributes['string-value'] ?? ''] });
      else pieces.push(...addressesIn(settings).map((href) => ({ href, label: '' })));
    },
    text: write,
    close(name) {
      const link = LINK.test(name) && links.pop();
      if (link) pieces.push(link);
      if (link || BREAK.test(name) || ASIDE.test(name)) write('\n');
      if (isSpreadsheet) closeInSheet(name);
    },
  });
  return [...pieces, body];
}

export function* readOpenDocument(parts: Map<string, Uint8Array>): Generator<Piece> {
  if (new TextDecoder().decode(parts.get('META-INF/manifest.xml')).includes(':encryption-data')) {
    return yield { skipped: 'encrypted' };
  }
  // `../` leads out of the zip, to the files beside it.
  const isPart = (href: string) => !/^(?:[a-z][a-z\d+.-]*:|[\\/]|\.\.\/.)/i.test(href.trim());
  const sizes = new Map<string, Size>();
  const files: [string, Uint8Array][] = [];
  for (const [name, bytes] of parts) {
    if (UNSHOWN.test(name)) continue;
    try {
      if (MACROS.test(name)) yield { skipped: 'scripts' };
      else if (name.endsWith('.xml')) yield* readXml(bytes, isPart, sizes);
      else files.push([name, bytes]);
    } catch {
      yield { skipped: 'unreadable' };
    }
  }
  for (const [name, bytes] of files) {
    yield { file: { name: name.split('/').at(-1), bytes, isInText: true, shownSize: sizes.get(name) } };
  }
}
