// The thread in which the command opens binary files.
import { parentPort } from 'node:worker_threads';
import { openFile } from '../reader/binary/open.ts';
import type { BinaryFile } from '../reader/binary/piece.ts';

const decodePicture = async (bytes: Uint8Array) => (await import('./input/picture.ts')).decodePicture(bytes);

parentPort?.on('message', async (file: BinaryFile) => {
  if (file.kind === 'pdf' && !('Iterator' in globalThis)) await import('./input/polyfills.ts');
  await openFile(file, decodePicture, (piece) => parentPort?.postMessage(piece));
});
