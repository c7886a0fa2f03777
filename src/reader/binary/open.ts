// Runs in a thread of its own. Each format's libraries are loaded when its first file comes.
import type { BinaryFile, Piece } from './piece.ts';
import type { DecodePicture } from './qr.ts';

async function piecesOf({ kind, bytes, half }: BinaryFile, decodePicture: DecodePicture) {
  switch (kind) {
    case 'pdf':
      return (await import('./pdf.ts')).readPdf(bytes, half);
    case 'zip':
      return (await import('./zip.ts')).readZip(bytes);
    case 'compound':
      return (await import('./outlook.ts')).readOutlook(bytes);
    case 'tnef':
      return (await import('./tnef.ts')).readTnef(bytes);
    case 'rtf':
      return (await import('./rtf.ts')).readRtf(bytes);
    case 'picture':
      return (await import('./qr.ts')).readPicture(bytes, decodePicture);
    case 'square': {
      const side = Math.sqrt(bytes.length);
      return (await import('./qr.ts')).readPixels({ data: bytes, width: side, height: side });
    }
  }
}

/** Hands over each piece as it is found, so that a file which has to be given up loses only its rest. Null ends them. */
export async function openFile(file: BinaryFile, decodePicture: DecodePicture, send: (piece: Piece | null) => void) {
  try {
    for await (const piece of await piecesOf(file, decodePicture)) send(piece);
  } catch {
    send({ skipped: 'unreadable' });
  }
  send(null);
}
