// A new tab and a page load cost more than most checks, so the cases of a table share one page.
import type { Session } from './session.ts';

const CELL = { width: 200, height: 130, perRow: 5 };

const cornerOf = (index: number) => ({
  x: (index % CELL.perRow) * CELL.width,
  y: Math.floor(index / CELL.perRow) * CELL.height,
});

/** A page with each piece of HTML in a cell of its own, `#case0`, `#case1` and so on. */
export const grid = (cells: string[]) =>
  cells
    .map((html, index) => {
      const { x, y } = cornerOf(index);
      return `<div id="case${index}" style="position:absolute;left:${x}px;top:${y}px;width:${CELL.width - 10}px">${html}</div>`;
    })
    .join('');

/** A point near the top left corner of a cell. */
export function inCell(index: number, right = 32, down = 12): [number, number] {
  const { x, y } = cornerOf(index);
  return [x + right, y + down];
}

/** Checks each case in turn. A failure names its case. */
export async function forEachCase<Case>(cases: Record<string, Case>, check: (each: Case, index: number) => unknown) {
  for (const [index, [name, each]] of Object.entries(cases).entries()) {
    try {
      await check(each, index);
    } catch (error) {
      error.message = `${name}: ${error.message}`;
      throw error;
    }
  }
}

/** Answers `url` with "No content", so that a link to it is requested and the page stays for the next case. */
export function deadEnd(session: Session, url: string) {
  session.serve(url, { status: 204 });
  return url;
}
