// The worker in which the checker opens binary files.
import { openFile } from '../../reader/binary/open.ts';
import type { BinaryFile } from '../../reader/binary/piece.ts';
import type { DecodePicture } from '../../reader/binary/qr.ts';

const decodePicture: DecodePicture = async (bytes) => {
  const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser gave no canvas.');
  context.drawImage(bitmap, 0, 0);
  return context.getImageData(0, 0, bitmap.width, bitmap.height);
};

addEventListener('message', ({ data }: MessageEvent<BinaryFile>) =>
  openFile(data, decodePicture, (piece) => postMessage(piece)),
);
