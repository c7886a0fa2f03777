// A zip file: a document of Microsoft Office or OpenDocument, or an archive of any files.
import {
  type FileEntry,
  Uint8ArrayReader,
  WARNING_DUPLICATE_FILENAME,
  WARNING_MULTIPLE_END_OF_CENTRAL_DIRECTORY,
  WARNING_PREPENDED_DATA,
  WARNING_TRAILING_CENTRAL_DIRECTORY_DATA,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { readOffice } from './office.ts';
import { readOpenDocument } from './open-document.ts';
import { MAX_UNPACKED_MEGABYTES, MAX_ZIPPED_FILES, type Piece } from './piece.ts';

const OPTIONS = {
  useWebWorkers: false,
  checkCrc32: true,
  // A zip lists each name twice, and programs differ in which one they believe.
  checkLocalFilename: true,
  // Nothing is written to disk, so a name such as `../a` does no harm.
  filenameValidation: 'tolerant',
} as const;

/** Signs that another program may find other files in it, as when two archives have been joined. */
const HIDES_FILES = [
  WARNING_DUPLICATE_FILENAME,
  WARNING_MULTIPLE_END_OF_CENTRAL_DIRECTORY,
  WARNING_PREPENDED_DATA,
  WARNING_TRAILING_CENTRAL_DIRECTORY_DATA,
];

/** What macOS and Windows add to a folder. */
const SYSTEM_FILE = /^__MACOSX\/(?:.*\/)?\._|(?:^|\/)(?:\.DS_Store|Thumbs\.db)$/;

function isOpenDocument(files: Map<string, Uint8Array>): boolean {
  const type = new TextDecoder().decode(files.get('mimetype'));
  return (
    type.startsWith('application/vnd.oasis.opendocument.') || (files.has('content.xml') && files.has('styles.xml'))
  );
}

export async function* readZip(zip: Uint8Array): AsyncGenerator<Piece> {
  const reader = new ZipReader(new Uint8ArrayReader(zip), OPTIONS);
  const listed = await reader.getEntries();
  const entries = listed.filter((entry): entry is FileEntry => !entry.directory && !SYSTEM_FILE.test(entry.filename));
  // The library stops unpacking a file that outgrows the size that it declares.
  const size = entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
  if (size > MAX_UNPACKED_MEGABYTES * 2 ** 20 || entries.length > MAX_ZIPPED_FILES) {
    return yield { skipped: 'oversized' };
  }
  const hasFilledFolder = listed.some(({ directory, uncompressedSize }) => directory && uncompressedSize);
  if (hasFilledFolder || reader.warnings?.some(({ reason }) => HIDES_FILES.includes(reason)))
    yield { skipped: 'unreadable' };

  const files = new Map<string, Uint8Array>();
  for (const entry of entries) {
    const name = entry.filename.replaceAll('\\', '/');
    const buffer = entry.encrypted ? null : await entry.arrayBuffer().catch(() => null);
    if (!buffer) yield { skipped: entry.encrypted ? 'encrypted' : 'unreadable', name };
    else if (buffer.byteLength) files.set(name, new Uint8Array(buffer));
  }
  if (files.has('[Content_Types].xml')) yield* readOffice(files);
  else if (isOpenDocument(files)) yield* readOpenDocument(files);
  else for (const [name, bytes] of files) yield { file: { name, bytes } };
}
