// A PDF has no labels and no paragraphs: only runs of text, and rectangles that can be clicked.
import type { Piece } from './piece.ts';

export interface TextRun {
  str: string;
  /** Its direction, size and origin, as a matrix. */
  transform: number[];
  width: number;
  hasEOL: boolean;
}

export interface LinkArea {
  href: string;
  /** Left, bottom, right and top. */
  rect: number[];
}

/** Chinese and Japanese have no spaces, so their characters are placed one by one. */
const WORD = /\s+|[\u3000-\u9FFF\uFF00-\uFFEF]|[^\s\u3000-\u9FFF\uFF00-\uFFEF]+/g;
const STARTS_ADDRESS = /^\W?(?:https?:|www\.)/i;
const ENDS_IN_ADDRESS = /(?:^|\s)\W?(?:https?:|www\.)\S*$/i;
/** No sentence starts so, and no address. */
const GOES_ON = /^(?!\W?(?:https?:|www\.))(?:[.@/?&=%]\w|\S+[/=&?]\w)/i;

const covers = ({ rect: [left = 0, bottom = 0, right = 0, top = 0] }: LinkArea, x: number, y: number) =>
  x >= left && x <= right && y >= bottom && y <= top;

/** The words of a run with their middles. Only the whole run's width is known, so those are estimates. */
function* wordsIn({ str, width, transform: [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0] }: TextRun) {
  for (const { 0: word, index } of str.matchAll(WORD)) {
    const along = ((index + word.length / 2) / str.length) * (width / Math.hypot(a, b));
    yield { word, x: x + a * along + c * 0.3, y: y + b * along + d * 0.3 };
  }
}

/** Mends the addresses that a line's end has broken. */
function joinLines(text: string): string {
  const lines: string[] = [];
  for (const line of text.split('\n')) {
    const isBroken = GOES_ON.test(line) && ENDS_IN_ADDRESS.test(lines.at(-1)?.slice(-2000) ?? '');
    lines.push(isBroken ? lines.pop() + line : line);
  }
  return lines.join('\n');
}

/** The label so far, with a word that follows it after a line's end. */
function acrossLines(label: string, word: string): string {
  const isBroken = ENDS_IN_ADDRESS.test(label.slice(-2000)) && (/[-/._?=&]$/.test(label) || GOES_ON.test(word));
  return label + (isBroken ? '' : ' ') + word;
}

/** A page's links, each with the words under it, and its text. A link has a rectangle for each line and each font. */
export function labelLinks(areas: LinkArea[], runs: TextRun[]): Piece[] {
  const links: { href: string; label: string }[] = [];
  const wordless = new Set(areas);
  let current: (typeof links)[number] | undefined;
  let text = '';
  let isLineStart = false;
  for (const run of runs) {
    for (const { word, x, y } of wordsIn(run)) {
      // The last rectangle lies on top.
      const area = areas.findLast((each) => covers(each, x, y));
      text += area ? ' ' : word;
      if (!word.trim()) {
        if (current) current.label += word;
        continue;
      }
      if (current && current.href === area?.href && !(isLineStart && STARTS_ADDRESS.test(word))) {
        current.label = isLineStart ? acrossLines(current.label.trimEnd(), word) : current.label + word;
      } else {
        current = area && { href: area.href, label: word };
        if (current) links.push(current);
      }
      if (area) wordless.delete(area);
      isLineStart = false;
    }
    if (run.hasEOL) text += '\n';
    isLineStart ||= run.hasEOL;
  }
  // One rectangle may cover a whole page, and the addresses on it.
  const covered = links.map(({ label }) => label.trim()).filter((label) => label.includes(' '));
  const unlabelled = [...wordless].filter((area) => !links.some(({ href }) => href === area.href));
  return [
    ...links,
    ...unlabelled.map(({ href }) => ({ href, label: '' })),
    { text: [joinLines(text), ...covered].join('\n\n') },
  ];
}
