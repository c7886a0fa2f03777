import fs from 'node:fs/promises';
import { createRequire } from 'node:module';
import decodeJpeg, { init as startJpeg } from '@jsquash/jpeg/decode.js';
import decodeWebp, { init as startWebp } from '@jsquash/webp/decode.js';
import jpeg from 'jpeg-js';
import omggif from 'omggif';
import pngjs from 'pngjs';
import type { Pixels } from '../../reader/binary/pixels.ts';
import type { DecodePicture } from '../../reader/binary/qr.ts';

/** The name of a PNG's last chunk and its checksum. Viewers ignore what follows, and the library refuses it. */
const PNG_END_LENGTH = 8;

/** These libraries would `fetch` their WebAssembly, which Node cannot do for a file. */
const wasmOf = (path: string) => fs.readFile(createRequire(import.meta.url).resolve(path));

/** MozJPEG needs a third of the memory that `jpeg-js` does, but refuses the four colours of print. */
async function readJpeg(file: Uint8Array<ArrayBuffer>): Promise<Pixels> {
  let isCutOff = false;
  // It fills the missing part of a picture with grey, and only prints a warning.
  const printErr = (warning: string) => (isCutOff ||= /premature end/i.test(warning));
  await startJpeg({ wasmBinary: await wasmOf('@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm'), printErr });
  const pixels = await decodeJpeg(file.buffer).catch(() => jpeg.decode(file, { useTArray: true }));
  if (isCutOff) throw new Error('The picture is cut off.');
  return pixels;
}

async function readWebp(file: Uint8Array<ArrayBuffer>): Promise<Pixels> {
  await startWebp({ wasmBinary: await wasmOf('@jsquash/webp/codec/dec/webp_dec.wasm') });
  return decodeWebp(file.buffer);
}

/** PNG, JPEG, WebP, and the first frame of a GIF. */
export const decodePicture: DecodePicture = async (bytes) => {
  const file = Buffer.from(bytes);
  const start = file.toString('latin1', 0, 4);
  if (start === '\x89PNG') return pngjs.PNG.sync.read(file.subarray(0, file.lastIndexOf('IEND') + PNG_END_LENGTH));
  if (start === 'RIFF') return readWebp(new Uint8Array(bytes));
  if (start !== 'GIF8') return readJpeg(new Uint8Array(bytes));
  const gif = new omggif.GifReader(file);
  const data = new Uint8Array(gif.width * gif.height * 4);
  gif.decodeAndBlitFrameRGBA(0, data);
  return { width: gif.width, height: gif.height, data };
};
