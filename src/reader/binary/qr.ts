// Reads the QR codes in a picture. A quick search of the whole comes first. Wherever a code still seems to be after that,
// slower ways are tried, and a code that none of them reads is reported.
import { imageDimensionsFromData } from 'image-dimensions';
import { decodeQRBatch } from 'qr/decode.js';
import { MAX_MEGAPIXELS, type Piece, type Size } from './piece.ts';
import { type Area, BLACK, channelsOf, greyOf, hasTransparency, type Pixels, type Shading, WHITE } from './pixels.ts';
import { findCodeAreas } from './qr-corners.ts';

/** The browser has decoders of its own, and the command brings libraries. Rejects what it cannot decode. */
export type DecodePicture = (bytes: Uint8Array) => Promise<Pixels>;

interface Code {
  content: string;
  area: Area;
}

/** The smallest code has this many modules a side. */
const FEWEST_MODULES = 21;
/** The `qr` library refuses a picture with a side longer than this, so a larger one is scaled down. */
const LONGEST_SIDE = 4096;
/** A smaller picture is enlarged, since the decoders need more than one pixel for each module. */
const SMALLEST_SIDE = 400;
/** A code needs a blank border, which a tightly cropped picture lacks. In pixels. */
const MARGIN = 32;
/** How many guesses at a code's position `qr` may try. A grainy photo would give it thousands to work through. */
const EFFORT = 16;
/** A picture counts as a picture of its codes, with no message beside them, if they cover this much of it. */
const LEAST_SHARE_OF_CODES = 1 / 8;

const areaOf = ({ width, height }: Size) => width * height;

function crop(pixels: Pixels, { x, y, width, height }: Area): Pixels {
  const channels = channelsOf(pixels);
  const data = new Uint8Array(width * height * channels);
  for (let row = 0; row < height; row++) {
    const start = ((y + row) * pixels.width + x) * channels;
    data.set(pixels.data.subarray(start, start + width * channels), row * width * channels);
  }
  return { width, height, data };
}

/** A grey picture at a size that suits the decoders, with a margin of the shade `background`. */
function onPage(grey: Pixels, background: number): Pixels & { scale: number } {
  const side = Math.max(grey.width, grey.height);
  const scale = Math.min(Math.ceil(SMALLEST_SIDE / side), (LONGEST_SIDE - 2 * MARGIN) / side);
  const columns = Int32Array.from({ length: grey.width * scale }, (_, x) => x / scale);
  const [width, height] = [columns.length + 2 * MARGIN, Math.floor(grey.height * scale) + 2 * MARGIN];
  const data = new Uint8Array(width * height).fill(background);
  for (let y = MARGIN; y < height - MARGIN; y++) {
    const from = Math.floor((y - MARGIN) / scale) * grey.width;
    const to = y * width + MARGIN;
    if (scale === 1) data.set(grey.data.subarray(from, from + grey.width), to);
    else for (let x = 0; x < columns.length; x++) data[to + x] = grey.data[from + (columns[x] ?? 0)] ?? 0;
  }
  return { width, height, data, scale };
}

/** Every code that the `qr` library can decode in a grey picture. */
async function search(grey: Pixels, background: number): Promise<Code[]> {
  const { scale, ...page } = onPage(grey, background);
  const codes: Code[] = [];
  await decodeQRBatch([page], {
    // The library has no format for plain grey. This video format starts with a grey plane, and nothing else is read.
    format: 'I420',
    maxSize: { width: page.width, height: page.height },
    effort: EFFORT,
    timeLimit: Infinity,
    pointsOnDetect({ boundingBox: box }, content) {
      if (typeof content !== 'string') return;
      const [x, y] = [(box.x - MARGIN) / scale, (box.y - MARGIN) / scale];
      codes.push({ content, area: { x, y, width: box.width / scale, height: box.height / scale } });
    },
  });
  return codes;
}

/** `jsqr` is slower and finds only one code, but it reads Kanji mode, and some bent codes that `qr` does not. */
async function searchSlowly(grey: Pixels): Promise<string | undefined> {
  const { data, width, height } = onPage(grey, WHITE);
  const coloured = new Uint8ClampedArray(data.length * 4).map((_, index) => data[index >> 2] ?? 0);
  return (await import('jsqr')).default(coloured, width, height)?.data || undefined;
}

/** Spreads the shades of a faint picture from black to white. The outermost tenth is taken for noise. */
function withFullContrast(grey: Pixels): Pixels {
  const sorted = grey.data.slice().sort();
  const [dark = BLACK, light = WHITE] = [0.1, 0.9].map((share) => sorted[Math.floor(sorted.length * share)]);
  return { ...grey, data: Uint8ClampedArray.from(grey.data, (shade) => ((shade - dark) * WHITE) / (light - dark)) };
}

/** The code in a picture that shows little else. Its two colours may differ in one channel only. */
async function decodeClosely(pixels: Pixels): Promise<string | undefined> {
  const shadings: Shading[] = channelsOf(pixels) === 1 ? ['lightness'] : ['lightness', 0, 1, 2];
  const greys = shadings.map((shading) => greyOf(pixels, WHITE, shading));
  for (const grey of [...greys, ...greys.map(withFullContrast)]) {
    const [code] = await search(grey, WHITE);
    if (code) return code.content;
  }
  for (const grey of greys) {
    const content = await searchSlowly(grey);
    if (content) return content;
  }
  return undefined;
}

/** `shownSize` is how large a reader sees the picture. */
export async function readPixels(pixels: Pixels, shownSize: Size = pixels): Promise<Piece[]> {
  if (Math.min(pixels.width, pixels.height) < FEWEST_MODULES) return [{ codes: [] }];
  const codes = await search(greyOf(pixels, WHITE), WHITE);
  // A transparent picture may be meant for a dark page.
  if (!codes.length && hasTransparency(pixels)) codes.push(...(await search(greyOf(pixels, BLACK), BLACK)));
  const decoded = codes.map(({ area }) => area);
  const unread: Area[] = [];
  for (const area of findCodeAreas(pixels, decoded)) {
    const content = await decodeClosely(crop(pixels, area));
    if (content === undefined) unread.push(area);
    else codes.push({ content, area });
  }
  const covered = [...codes.map(({ area }) => area), ...unread].reduce((sum, area) => sum + areaOf(area), 0);
  const { width, height } = shownSize;
  const size = covered < areaOf(pixels) * LEAST_SHARE_OF_CODES ? { width, height } : undefined;
  const found = { codes: [...new Set(codes.map(({ content }) => content))], size };
  return unread.length ? [found, { skipped: 'unread-code' }] : [found];
}

export async function readPicture(bytes: Uint8Array, decode: DecodePicture): Promise<Piece[]> {
  const { width = 0, height = 0 } = imageDimensionsFromData(bytes) ?? {};
  if (width * height > MAX_MEGAPIXELS * 1e6) return [{ skipped: 'oversized' }];
  const pixels = await decode(bytes).catch(() => null);
  return pixels ? readPixels(pixels) : [{ skipped: 'picture' }];
}
