// Searches the pictures and the shapes of a PDF's page for QR codes, and says if the page itself is a picture.
import { type getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { countWords, MANY_WORDS } from '../picture-words.ts';
import { type Box, drawingOf, fineShapes, groupsOf, type PlacedPicture, paint, sizeOf } from './pdf-drawing.ts';
import type { Piece, Size } from './piece.ts';
import { BLACK, greyOf, type Pixels, WHITE } from './pixels.ts';
import { readPixels } from './qr.ts';

type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>['getPage']>>;

/** A picture as PDF.js has decoded it. A stencil has no `kind`: it has a bit for each pixel, like a picture in black and white. */
interface Decoded extends Size {
  data?: Uint8Array | Uint8ClampedArray | string;
  kind?: number;
}

/** PDF.js's `ImageKind.GRAYSCALE_1BPP`. */
const BLACK_AND_WHITE = 1;
const PIXELS_A_POINT = 96 / 72;
/** A page with few words is taken for a scan if one picture covers this share of it. */
const SHARE_OF_A_SCAN = 0.5;
/** Words can be drawn as outlines, which are no text. A sentence of them has this many short edges. */
const EDGES_OF_A_SENTENCE = 1500;

/** `source` is a picture, or the name under which PDF.js keeps it, or a stencil that has such a name as its data. */
async function pixelsOf(page: Page, source: unknown): Promise<Pixels | null> {
  if (typeof source === 'string') {
    const objects = source.startsWith('g_') ? page.commonObjs : page.objs;
    return pixelsOf(page, await new Promise((resolve) => objects.get(source, resolve)));
  }
  const { width = 0, height = 0, data, kind = BLACK_AND_WHITE } = (source ?? {}) as Partial<Decoded>;
  if (typeof data === 'string') return pixelsOf(page, data);
  if (!data) return null;
  if (kind !== BLACK_AND_WHITE) return { width, height, data };
  const grey = new Uint8Array(width * height);
  const rowLength = Math.ceil(width / 8);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      grey[y * width + x] = (data[y * rowLength + (x >> 3)] ?? 0) & (128 >> (x & 7)) ? WHITE : BLACK;
    }
  }
  return { width, height, data: grey };
}

const inPixels = ({ width, height }: Size) => ({ width: width * PIXELS_A_POINT, height: height * PIXELS_A_POINT });
const sizeOfBox = ({ left, bottom, right, top }: Box) => ({ width: right - left, height: top - bottom });
/** For what was searched without being a picture of its own: the codes in it, read or not. */
const onlyCodes = (pieces: Piece[]) =>
  pieces.flatMap((piece): Piece[] =>
    'codes' in piece ? (piece.codes.length ? [{ codes: piece.codes }] : []) : [piece],
  );
const hasMoreThanCodes = (pieces: Piece[]) => pieces.some((piece) => 'codes' in piece && piece.size);

/** `text` is the page's. `searched` holds the pictures of earlier pages, and gains those of this one. */
export async function* readPictures(page: Page, text: string, searched: Set<unknown>): AsyncGenerator<Piece> {
  const { shapes, pictures } = drawingOf(await page.getOperatorList(), (await getResolvedPDFJS()).OPS);
  const [left = 0, bottom = 0, right = 0, top = 0] = page.view;
  const words = countWords([text]);

  for (const { box, members } of groupsOf(pictures)) {
    const found: Piece[] = [];
    const strips: PlacedPicture<Pixels>[] = [];
    for (const { source, matrix } of members) {
      const pixels = await pixelsOf(page, source);
      if (!pixels) continue;
      if (members.length > 1) strips.push({ source: greyOf(pixels, WHITE), matrix });
      if (!searched.has(source)) found.push(...(await readPixels(pixels, inPixels(sizeOf(matrix)))));
      if (typeof source === 'string') searched.add(source);
    }
    const { width, height } = sizeOfBox(box);
    const whole = strips.length ? await readPixels(paint(box, [], strips), inPixels({ width, height })) : [];
    // A strip is no picture of its own, but may hold a code that is too small to be read in the whole.
    yield* strips.length ? [...whole, ...onlyCodes(found)] : found;
    const isLarge = width * height >= SHARE_OF_A_SCAN * (right - left) * (top - bottom);
    if (isLarge && words < MANY_WORDS && hasMoreThanCodes(strips.length ? whole : found)) {
      yield { skipped: 'picture-words' };
    }
  }

  const fine = fineShapes(shapes);
  if (!fine) return;
  const drawn = onlyCodes(await readPixels(paint(fine.box, shapes, [])));
  if (drawn.length) yield* drawn;
  else if (!words && fine.edges >= EDGES_OF_A_SENTENCE) yield { skipped: 'picture-words' };
}
