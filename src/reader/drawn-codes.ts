// Makes a picture of what drawing.ts found, and has it searched like any other.
import { type Contents, contents, linksAt, merge, skip } from './contents.ts';
import type { Drawing, Run } from './drawing.ts';
import type { Job } from './job.ts';
import { readQrContent } from './qr-content.ts';

/** In pixels. Even the largest code, of 177 squares a side, gets three for each square. */
const SIDE = 600;
/** Further drawings in one text are not decoded, and make it incomplete. */
const MOST_DRAWINGS = 10;
const ALLOWED_MS = 30_000;
const [WHITE, BLACK] = [255, 0];

type Reading = Pick<Job, 'open' | 'place' | 'allowance'>;

const hasDark = (row: Run[]) => row.some(({ isDark }) => isDark);

/** Where each dark run of a row starts and ends. */
function darkSpansOf(row: Run[]): [number, number][] {
  let position = 0;
  return row.flatMap(({ isDark, width }) => {
    position += width;
    return isDark ? [[position - width, position]] : [];
  });
}

/** The pixels of the drawing's dark area. It is stretched to a square, since characters and cells have any shape. */
function pictureOf(drawing: Drawing): Uint8Array {
  const rows = drawing.slice(drawing.findIndex(hasDark), drawing.findLastIndex(hasDark) + 1).map(darkSpansOf);
  const left = rows.reduce((least, spans) => Math.min(least, spans[0]?.[0] ?? least), Infinity);
  const right = rows.reduce((most, spans) => Math.max(most, spans.at(-1)?.[1] ?? most), 0);
  const columnAt = (position: number) => Math.round(((position - left) / (right - left)) * SIDE);
  const pixels = new Uint8Array(SIDE * SIDE).fill(WHITE);
  for (let y = 0; y < SIDE; y++) {
    for (const [start, end] of rows[Math.floor((y / SIDE) * rows.length)] ?? []) {
      pixels.fill(BLACK, y * SIDE + columnAt(start), y * SIDE + columnAt(end));
    }
  }
  return pixels;
}

async function codesIn(drawing: Drawing, { open, allowance }: Reading): Promise<string[]> {
  if (!drawing.some(hasDark) || drawing.some(({ length }) => length > SIDE)) return [];
  const pieces = await open(
    { kind: 'square', bytes: pictureOf(drawing) },
    allowance?.deadline ?? Date.now() + ALLOWED_MS,
  );
  return pieces.flatMap((piece) => ('codes' in piece ? piece.codes : []));
}

export async function readDrawings(drawings: Drawing[], job: Reading): Promise<Contents> {
  const { place } = job;
  const decoded: Contents[] = [];
  for (const drawing of drawings.slice(0, MOST_DRAWINGS)) {
    const codes = await codesIn(drawing, job);
    const links = codes.flatMap((code) => readQrContent(code).links);
    if (codes.length) decoded.push({ ...linksAt(place, links), pictures: [{ codes, ...place }] });
  }
  return merge([...decoded, decoded.length < drawings.length ? skip('unread-code', place) : contents()]);
}
