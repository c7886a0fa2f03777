// CSV and its relatives. Only the cells' texts are needed, and no rows or columns, so a file that breaks the format's
// rules loses nothing. A CSV library would cut a list of links at their commas, and an unquoted formula at its own.
import { type Chunks, mapChunks } from './chunks.ts';

const SEPARATORS = ['\t', ';', ',', '|'];
const ROWS_SAMPLED = 50;
const FORMULA = /=\s*HYPERLINK\(/i;
const LINK = /:\/\/|\w\.[a-z]{2,}[/?]/i;

/**
 * Whether `separator` divides cells. In a plain list of links it can be part of each link, so a file that is not known
 * to be a table needs rows with equally many cells, and one that does not start with a link.
 */
function separates(rows: string[], separator: string, isTable: boolean): boolean {
  const filled = rows.filter((row) => row.includes(separator));
  const counts = filled.map((row) => row.split(separator).length);
  const usual = counts.toSorted((a, b) => a - b)[counts.length >> 1];
  const regular = filled.filter((_, index) => counts[index] === usual);
  const isRegular = regular.length > rows.length / 2;
  const startsWithoutLink = (row: string) => !LINK.test(row.slice(0, row.indexOf(separator)));
  if (isTable) return isRegular || (filled.length >= rows.length / 2 && filled.some(startsWithoutLink));
  const isProse = (row: string) => row.includes(`${separator} `) || /[<{]|\]\(/.test(row);
  // One line is no table, and a comma in it may be part of a password.
  return (
    isRegular &&
    regular.length > 1 &&
    regular.some((row) => startsWithoutLink(row) && !isProse(row)) &&
    !regular.every(isProse)
  );
}

/** What divides the cells of a table that starts with `head`: `\n` if it has one column, null if it is no table. */
export function separatorOf(head: string, isNamed: boolean): string | null {
  if (!isNamed && /^\s*[<[{]/.test(head)) return null;
  const isTable = isNamed || FORMULA.test(head);
  // Excel's way to name the separator, in the first line.
  const declared = /^"?sep=([\t;,|])"?\r?$/im.exec(head.slice(0, '"sep=;"\r\n'.length))?.[1];
  const rows = head
    .replace(/(?<=^|[\t;,|] ?)"(?:[^"]|"")*"(?=$|[\t;,|])/gm, '""')
    .split(/[\r\n]+/, ROWS_SAMPLED)
    .filter((row) => row.trim());
  const separator = declared ?? SEPARATORS.find((candidate) => separates(rows, candidate, isTable));
  return separator ?? (isTable ? '\n' : null);
}

/** Each cell as a paragraph of its own, without its quotes. Unlike a CSV parser, it never holds a whole cell or row. */
export function cellsOf(text: Chunks<string>, separator: string): Chunks<string> {
  let state: 'start' | 'plain' | 'formula' | 'quoted' | 'closing' = 'start';
  return mapChunks(text, (chunk) =>
    chunk.replace(/["\t;,|\n ]|[^"\t;,|\n ]+/g, (token) => {
      if (state === 'quoted') {
        if (token !== '"') return token;
        state = 'closing';
        return '';
      }
      // People write a formula without the quotes that its commas need.
      if ((state === 'formula' && token !== '\n') || (state === 'start' && FORMULA.test(token))) {
        state = token.endsWith(')') ? 'plain' : 'formula';
        return token;
      }
      if (token === separator || token === '\n') {
        state = 'start';
        return '\n\n';
      }
      if (state === 'start' && token === ' ') return '';
      const before = state;
      state = token === '"' && before !== 'plain' ? 'quoted' : 'plain';
      if (before === 'start' && token === '"') return '';
      return before === 'closing' && token !== '"' ? `"${token}` : token;
    }),
  );
}
