import jpeg from 'jpeg-js';
import omggif from 'omggif';
import pngjs from 'pngjs';
import type { DecodePicture } from '../../reader/binary/qr.ts';

/** The name of a PNG's last chunk and its checksum. Viewers ignore what follows, and the library refuses it. */
const PNG_END_LENGTH = 8;

/** PNG, JPEG, and the first frame of a GIF. */
export const decodePicture: DecodePicture = async (bytes) => {
  const file = Buffer.from(bytes);
  const start = file.toString('latin1', 0, 4);
  if (start === '\x89PNG') return pngjs.PNG.sync.read(file.subarray(0, file.lastIndexOf('IEND') + PNG_END_LENGTH));
  if (start !== 'GIF8') return jpeg.decode(file, { useTArray: true, maxMemoryUsageInMB: 1024 });
  const gif = new omggif.GifReader(file);
  const data = new Uint8Array(gif.width * gif.height * 4);
  gif.decodeAndBlitFrameRGBA(0, data);
  return { width: gif.width, height: gif.height, data };
};
