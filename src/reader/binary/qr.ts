import { imageDimensionsFromData } from 'image-dimensions';
import { decodeQRBatch, type FinderPoints } from 'qr/decode.js';
import { MAX_MEGAPIXELS, type Piece } from './piece.ts';

/** Four bytes a pixel: red, green, blue and opacity. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** One byte a pixel. */
export interface Grey {
  width: number;
  height: number;
  data: Uint8Array;
}

/** The browser has decoders of its own, and the command brings libraries. Rejects what it cannot decode. */
export type DecodePicture = (bytes: Uint8Array) => Promise<Pixels>;

/** The smallest code has this many squares a side. */
const FEWEST_SQUARES = 21;
/** The decoder takes no longer side. */
const LONGEST_SIDE = 4096;
/** A smaller picture is enlarged, since the decoder needs more than one pixel for each square of a code. */
const SMALLEST_SIDE = 400;
/** A code needs a blank border, which a tightly cropped picture lacks. */
const MARGIN = 32;
/** How many guesses at a code's place the decoder may try. Grain offers thousands. */
const EFFORT = 16;
const WHITE = 255;
const BLACK = 0;
const DIRECTIONS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((y) => (x || y ? [[x, y] as const] : [])));

interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

function greyOf({ width, height, data }: Pixels, background: number): Grey & { hasTransparency: boolean } {
  const grey = new Uint8Array(width * height);
  let hasTransparency = false;
  for (let to = 0, from = 0; to < grey.length; to++, from += 4) {
    const shade = ((data[from] ?? 0) + 2 * (data[from + 1] ?? 0) + (data[from + 2] ?? 0)) >> 2;
    const opacity = data[from + 3] ?? 0;
    grey[to] = opacity === 255 ? shade : background + ((shade - background) * opacity) / 255;
    if (opacity === 0) hasTransparency = true;
  }
  return { width, height, data: grey, hasTransparency };
}

/** An area of a picture on a page of the shade `background`, at a size that suits the decoders. */
function onPage({ data, width: stride }: Grey, area: Area, background: number): Grey {
  const side = Math.max(area.width, area.height);
  const scale = Math.min(Math.ceil(SMALLEST_SIDE / side), (LONGEST_SIDE - 2 * MARGIN) / side);
  const columns = Int32Array.from({ length: area.width * scale }, (_, x) => area.x + x / scale);
  const [width, height] = [columns.length + 2 * MARGIN, Math.floor(area.height * scale) + 2 * MARGIN];
  const page = new Uint8Array(width * height).fill(background);
  for (let y = MARGIN; y < height - MARGIN; y++) {
    const from = (area.y + Math.floor((y - MARGIN) / scale)) * stride;
    const to = y * width + MARGIN;
    if (scale === 1) page.set(data.subarray(from + area.x, from + area.x + area.width), to);
    else for (let x = 0; x < columns.length; x++) page[to + x] = data[from + (columns[x] ?? 0)] ?? 0;
  }
  return { width, height, data: page };
}

/** The part of a box that lies inside the picture, with a little room around it. */
function areaAround(box: Area, { width, height }: Grey): Area {
  const room = box.width / 20;
  const x = Math.max(0, Math.floor(box.x - room));
  const y = Math.max(0, Math.floor(box.y - room));
  const right = Math.min(width, Math.ceil(box.x + box.width + room));
  const bottom = Math.min(height, Math.ceil(box.y + box.height + room));
  return { x, y, width: right - x, height: bottom - y };
}

/** Whether the three corners that the decoder found are rings within rings, and not chance in a grainy picture. */
function hasCornerSquares({ data, width }: Grey, { tl, tr, bl }: FinderPoints): boolean {
  const angle = Math.atan2(tr.y - tl.y, tr.x - tl.x);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const contrasts = [tl, tr, bl].flatMap(({ x, y, moduleSize }) => {
    const shadeAt = (across: number, down: number) =>
      data[
        Math.round(y + (across * sin + down * cos) * moduleSize) * width +
          Math.round(x + (across * cos - down * sin) * moduleSize)
      ] ?? 0;
    return DIRECTIONS.map(([across, down]) => Math.sign(shadeAt(2 * across, 2 * down) - shadeAt(0, 0)));
  });
  return Math.abs(contrasts.reduce((sum, sign) => sum + sign)) >= contrasts.length - 2;
}

/** The codes that `qr` can decode, and the place of its last failure. */
async function search(page: Grey, effort: number) {
  let failure: FinderPoints | undefined;
  const [results = []] = await decodeQRBatch([page], {
    // A video frame in this format starts with its grey plane, and the decoder reads no further.
    format: 'I420',
    maxSize: { width: page.width, height: page.height },
    effort,
    timeLimit: Infinity,
    pointsOnDetect(points, result) {
      if (result instanceof Error) failure = points;
    },
  });
  // The search always ends with an error, which only means that there is no further code.
  return { codes: results.filter((result) => typeof result === 'string'), failure };
}

/** `qr` finds any number of codes, but cannot decode Kanji mode. The slower `jsqr` can, and is given what `qr` failed at. */
async function codesOn(page: Grey): Promise<string[]> {
  const { codes, failure } = await search(page, EFFORT);
  if (!failure) return codes;
  // The last guess may be the wildest, and without retries it is the best.
  const points = hasCornerSquares(page, failure) ? failure : (await search(page, 1)).failure;
  if (!points || !hasCornerSquares(page, points)) return codes;

  const area = areaAround(points.boundingBox, page);
  const { data, width, height } = onPage(page, area, WHITE);
  const coloured = new Uint8ClampedArray(data.length * 4).map((_, index) => data[index >> 2] ?? 0);
  const code = (await import('jsqr')).default(coloured, width, height)?.data;
  if (!code) return codes;
  for (let y = area.y; y < area.y + area.height; y++) {
    page.data.fill(WHITE, y * page.width + area.x, y * page.width + area.x + area.width);
  }
  return [...codes, code, ...(await codesOn(page))];
}

/** The content of each different QR code in a picture. */
export async function codesInGrey(grey: Grey, background = WHITE): Promise<string[]> {
  const { width, height } = grey;
  if (Math.min(width, height) < FEWEST_SQUARES) return [];
  return [...new Set(await codesOn(onPage(grey, { x: 0, y: 0, width, height }, background)))];
}

export async function findCodes(pixels: Pixels): Promise<string[]> {
  const onWhite = greyOf(pixels, WHITE);
  const codes = await codesInGrey(onWhite);
  // A transparent picture may be meant for a dark page.
  return codes.length || !onWhite.hasTransparency ? codes : codesInGrey(greyOf(pixels, BLACK), BLACK);
}

export async function readPicture(bytes: Uint8Array, decode: DecodePicture): Promise<Piece[]> {
  const { width = 0, height = 0 } = imageDimensionsFromData(bytes) ?? {};
  if (width * height > MAX_MEGAPIXELS * 1e6) return [{ skipped: 'oversized' }];
  const pixels = await decode(bytes).catch(() => null);
  return [pixels ? { codes: await findCodes(pixels) } : { skipped: 'picture' }];
}
