import stringWidth from 'string-width';
import { type Phrase, plainText, type Style } from '../../present/phrase.ts';

/** Select Graphic Rendition codes. Only the 16 colours, which follow the terminal's theme. */
const SGR_CODES = {
  bold: 1,
  faint: 2,
  underline: 4,
  inverse: 7,
  red: 31,
  green: 32,
  yellow: 33,
  blue: 34,
  magenta: 35,
  cyan: 36,
};
export type Colour = keyof typeof SGR_CODES;

const STYLES: Record<Style, Colour[]> = {
  code: [],
  site: ['bold'],
  faint: [],
  mark: ['underline'],
  escape: ['inverse'],
};
/** After a space, or between two Japanese or Chinese characters unless the second cannot start a line. */
const BREAK = /(?<= )(?! )|(?<=[\u3001-\u9FFF，：；）])(?=[\u3041-\u30FB\u4E00-\u9FFF])/;
const MIN_COLUMNS = 24;

/** A stream that is written to. Everything that it is given has already been escaped. */
export class Terminal {
  readonly #hasColour: boolean;
  readonly #columns: number;

  constructor(
    { isTTY, columns }: { isTTY?: boolean; columns?: number },
    { NO_COLOR, TERM }: NodeJS.ProcessEnv,
    columnsIfPiped = Number.POSITIVE_INFINITY,
  ) {
    this.#hasColour = Boolean(isTTY) && !NO_COLOR && TERM !== 'dumb';
    this.#columns = (isTTY && columns) || columnsIfPiped;
  }

  paint(phrase: Phrase, ...colours: Colour[]): string {
    if (!this.#hasColour) return plainText(phrase);
    const painted = phrase.map((piece) => {
      if (typeof piece !== 'string') return this.paint(piece.content, ...colours, ...STYLES[piece.style]);
      return colours.length ? `\x1B[${colours.map((colour) => SGR_CODES[colour]).join(';')}m${piece}\x1B[0m` : piece;
    });
    return painted.join('');
  }

  /** Lines that fit beside `indent`. A part of a URL is never broken, so that it can be copied. */
  wrap(phrase: Phrase, indent: number, ...colours: Colour[]): string[] {
    const room = Math.max(MIN_COLUMNS, this.#columns - indent);
    if (room === Number.POSITIVE_INFINITY) return [this.paint(phrase, ...colours)];
    const lines: Phrase[] = [];
    let used = room;
    for (const word of phrase.flatMap((piece): Phrase => (typeof piece === 'string' ? piece.split(BREAK) : [piece]))) {
      const text = plainText([word]);
      const staysBehind = typeof word === 'string' && /^[\s.,:;)”。、，]/.test(word);
      if (!lines.length || (!staysBehind && used + stringWidth(text.trimEnd()) > room)) {
        lines.push([]);
        used = 0;
      }
      lines.at(-1)?.push(word);
      used += stringWidth(text);
    }
    return lines.map((line) => this.paint(line, ...colours).trimEnd());
  }
}

export const indented = (lines: string[], by: number) => lines.map((line) => (line ? ' '.repeat(by) + line : line));

/** `lines` with `label` to their left, in a column of `width`. A label that does not fit gets a line of its own. */
export function beside(label: string, labelWidth: number, width: number, lines: string[]): string[] {
  const [first = '', ...rest] = lines;
  if (labelWidth + 2 > width) return [label, ...indented(first ? lines : rest, width)];
  return [first ? label + ' '.repeat(width - labelWidth) + first : label, ...indented(rest, width)];
}
