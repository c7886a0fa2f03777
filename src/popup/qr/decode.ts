// Loaded only when there is a picture to read.
import { decodeQRBatch } from 'qr/decode.js';

/** The decoder takes no longer side. */
const LONGEST_SIDE = 4096;
/** A smaller picture is enlarged, since the decoder needs more than one pixel for each square of a code. */
const SMALLEST_SIDE = 400;
/** A code needs a blank border, which a tightly cropped picture lacks. */
const MARGIN = 32;
/** A transparent picture may be meant for a light page or a dark one. */
const BACKGROUNDS = ['white', 'black'];
const RETRY_MS = 1500;

function pixelsOf(bitmap: ImageBitmap, background: string): ImageData {
  const side = Math.max(bitmap.width, bitmap.height);
  const scale = Math.min(Math.ceil(SMALLEST_SIDE / side), (LONGEST_SIDE - 2 * MARGIN) / side);
  const width = Math.floor(bitmap.width * scale);
  const height = Math.floor(bitmap.height * scale);
  const canvas = new OffscreenCanvas(width + 2 * MARGIN, height + 2 * MARGIN);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser gave no canvas.');
  context.fillStyle = background;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingEnabled = scale < 1;
  context.drawImage(bitmap, MARGIN, MARGIN, width, height);
  return context.getImageData(0, 0, canvas.width, canvas.height);
}

async function decode(pixels: ImageData): Promise<string[]> {
  const maxSize = { width: pixels.width, height: pixels.height };
  const [results = []] = await decodeQRBatch([pixels], { maxSize, effort: Infinity, timeLimit: RETRY_MS });
  // The search always ends with an error, which only means that there is no further code.
  return [...new Set(results.filter((result) => typeof result === 'string'))];
}

/** The content of each different QR code in a picture. Rejects if the browser cannot open the picture. */
export async function readQrCodes(picture: Blob): Promise<string[]> {
  const bitmap = await createImageBitmap(picture);
  for (const background of BACKGROUNDS) {
    const codes = await decode(pixelsOf(bitmap, background));
    if (codes.length > 0) return codes;
  }
  return [];
}
