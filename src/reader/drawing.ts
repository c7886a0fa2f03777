// Scams draw QR codes with table cells or block characters, because mail filters look for codes only in pictures.

import { BLOCK, NOT_RENDERED } from '../core/find/html-label.ts';
import {
  type Appearance,
  appearanceOf,
  channelsOf,
  DEFAULT_APPEARANCE,
  isLegible,
  readStyleSheet,
  styleOf,
} from '../core/find/html-style.ts';
import {
  attributeOf,
  childrenOf,
  type HtmlElement,
  type HtmlNode,
  newAllowance,
  parseHtml,
} from '../core/find/html-tree.ts';

/** A stretch of a row that has one colour. */
export interface Run {
  /** Equal for runs that look the same. A style that is not understood may still give a class a colour of its own. */
  look: string;
  isDark: boolean;
  width: number;
}

/** Rows of runs that may be a QR code. It has no rows if the places of its squares are not known. */
export type Drawing = Run[][];

/** The smallest code has 21 rows, nearly all different and with 5 runs or more, and about 220 runs in all. */
const BUSY_ROW_RUNS = 5;
const FEWEST_BUSY_ROWS = 15;
const FEWEST_RUNS = 150;
/** The smallest code has about this many stretches of dark squares, if each is a shape of its own. */
const FEWEST_SHAPES = 100;

/** Several times what the largest code has. A larger drawing is not followed further, and may be a code. */
const MOST_RUNS = 100_000;

/** The index of each has a bit for every quarter that it fills: 1 and 2 above, 4 and 8 below. */
const QUARTERS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';
const FILLED = 0b1111;
/** Other characters that serve as a dark square. Braille's dots are not told apart, so such a code is only noticed. */
const DARK_CHARACTER = /[#▉▊▓■◼◾⬛●⚫\u2801-\u28FF]/;
const INK = /[#▀-▟■◼◾⬛●⚫\u2801-\u28FF]/g;
const WORD = /[\p{L}\p{N}]/u;
const NO_WIDTH = /[\p{M}\p{Cf}]/u;

function isDark(colour: string): boolean {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour) ?? [];
  return (red + 2 * green + blue) / 4 < 128;
}

function mayBeCode(rows: Run[][]): boolean {
  // A table's borders and stripes repeat one row, and a code's rows differ.
  const busyRows = new Set(rows.filter(({ length }) => length >= BUSY_ROW_RUNS).map((row) => JSON.stringify(row)));
  // In one long row, it is left to the layout where the lines break.
  return busyRows.size >= FEWEST_BUSY_ROWS || rows.some(({ length }) => length >= FEWEST_RUNS);
}

/** Takes cells and characters in reading order. A word ends a drawing. */
class Canvas {
  readonly #drawings: Drawing[] = [];
  #rows: Run[][] = [];
  /** A character can differ in its halves, so each line is two rows. */
  #upper: Run[] = [];
  #lower: Run[] = [];
  #runs = 0;

  #append(row: Run[], run: Run): void {
    const last = row.at(-1);
    if (last?.look === run.look) last.width += run.width;
    else if (++this.#runs <= MOST_RUNS) row.push({ ...run });
  }

  cell(run: Run): void {
    this.#append(this.#upper, run);
    this.#append(this.#lower, run);
  }

  text(text: string, appearance: Appearance): void {
    const { colour, background } = appearance;
    const halfOf = (look: string) => ({ look, isDark: isDark(look), width: 0.5 });
    const paper = halfOf(background);
    const ink = isLegible({ ...appearance, fontSize: DEFAULT_APPEARANCE.fontSize }) ? halfOf(colour) : paper;
    // A letter that cannot be seen only fills its cell.
    const isReadable = isLegible(appearance);
    for (const character of text) {
      if (character === '\n') this.endLine();
      else if (isReadable && WORD.test(character)) this.endDrawing();
      else if (this.#runs <= MOST_RUNS && !NO_WIDTH.test(character)) {
        const quarters = DARK_CHARACTER.test(character) ? FILLED : Math.max(0, QUARTERS.indexOf(character));
        for (const bit of [1, 2]) this.#append(this.#upper, quarters & bit ? ink : paper);
        for (const bit of [4, 8]) this.#append(this.#lower, quarters & bit ? ink : paper);
      }
    }
  }

  endLine(): void {
    if (!this.#upper.length) return;
    this.#rows.push(this.#upper, this.#lower);
    [this.#upper, this.#lower] = [[], []];
  }

  /** Gives all the drawings so far. */
  endDrawing(): Drawing[] {
    if (!this.#runs) return this.#drawings;
    this.endLine();
    if (this.#runs > MOST_RUNS) this.#drawings.push([]);
    else if (this.#runs >= FEWEST_RUNS && mayBeCode(this.#rows)) this.#drawings.push(this.#rows);
    this.#rows = [];
    this.#runs = 0;
    return this.#drawings;
  }
}

function hasAtLeast(count: number, pattern: RegExp, text: string): boolean {
  let found = 0;
  for (const _ of text.matchAll(pattern)) if (++found >= count) return true;
  return false;
}

export function drawingsInText(text: string): Drawing[] {
  if (!hasAtLeast(FEWEST_SHAPES, INK, text)) return [];
  const canvas = new Canvas();
  canvas.text(text, DEFAULT_APPEARANCE);
  return canvas.endDrawing();
}

const SHAPE = /^(?:rect|use|circle|path|polygon)$/;
/** An element that holds nothing, a shape, or a character that draws, perhaps as a reference such as `&#9608;`. */
const SQUARE_IN_SOURCE =
  /<(\w+)\b[^<>]*>(?:\s|&nbsp;|&#160;)*<\/\1>|<(?:rect|use|circle|path|polygon)\b|&(?:#(?:9\d{3}|x2[5b]\w\w)|block|[ul]hblk);|[▀-▟■◼◾⬛●⚫\u2801-\u28FF]|##/gi;

/** SVG is not drawn here, so a code is only noticed: by its many shapes, or by one path with many corners. */
function mayBeVectorCode(element: HtmlElement): boolean {
  if (element.tagName === 'path') return hasAtLeast(2 * FEWEST_SHAPES, /[mhv]/gi, attributeOf(element, 'd') ?? '');
  return element.childNodes.filter(({ nodeName }) => SHAPE.test(nodeName)).length >= FEWEST_SHAPES;
}

const isBlank = ({ tagName, childNodes }: HtmlElement) =>
  !/^(?:br|tr|col|colgroup|head|meta|link|wbr)$/.test(tagName) &&
  childNodes.every((node) => 'value' in node && !node.value.trim());

export function drawingsInHtml(html: string): Drawing[] {
  // Few pages need to be parsed a second time.
  const hasSquares = hasAtLeast(FEWEST_SHAPES, SQUARE_IN_SOURCE, html) || hasAtLeast(FEWEST_RUNS, /<t[dh]\b/gi, html);
  if (!hasSquares && !/<path\b/i.test(html)) return [];
  const { nodes, elements } = parseHtml(html, newAllowance());
  const sheet = readStyleSheet(elements.filter(({ tagName }) => tagName === 'style'));
  const canvas = new Canvas();
  let placedSquares = 0;

  function visitElement(element: HtmlElement, inherited: Appearance, keepsSpaces: boolean): void {
    const { tagName } = element;
    if (NOT_RENDERED.test(tagName) || tagName === 'svg') return;
    const style = styleOf(element, sheet);
    const appearance = appearanceOf(style, inherited);
    if (isBlank(element) && !(keepsSpaces && element.childNodes.length)) {
      const { background } = appearance;
      const width = Number.parseFloat(style.width ?? attributeOf(element, 'width') ?? '');
      const look = `${background} ${attributeOf(element, 'class') ?? ''}`;
      canvas.cell({ look, isDark: isDark(background), width: width || Number(attributeOf(element, 'colspan')) || 1 });
      if (style.position === 'absolute' && background !== inherited.background) placedSquares++;
      return;
    }
    const isLine = BLOCK.test(tagName) && tagName !== 'td' && tagName !== 'th';
    if (isLine) canvas.endLine();
    for (const child of childrenOf(element)) visit(child, appearance, keepsSpaces || tagName === 'pre');
    if (isLine) canvas.endLine();
  }

  function visit(node: HtmlNode, inherited: Appearance, keepsSpaces: boolean): void {
    if ('tagName' in node) visitElement(node, inherited, keepsSpaces);
    else if ('value' in node && (keepsSpaces || /[^ \t\n]/.test(node.value))) canvas.text(node.value, inherited);
  }

  for (const node of nodes) visit(node, DEFAULT_APPEARANCE, false);
  const hasUnplacedCode = placedSquares >= FEWEST_SHAPES || elements.some(mayBeVectorCode);
  return [...canvas.endDrawing(), ...(hasUnplacedCode ? [[]] : [])];
}
