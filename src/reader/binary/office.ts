// Word, Excel and PowerPoint files: a zip of XML parts, each with a list of what it refers to, and of pictures.
import { unzipSync } from 'fflate';
import { readProse, readSharedStrings, readSheet, walk } from './office-xml.ts';
import { MAX_UNPACKED_MEGABYTES, type Piece } from './piece.ts';

/** Folders, and parts in which nothing is shown as a link. */
const UNSHOWN = /\/$|^(?:docProps|customXml|_xmlsignatures|\[trash\])\/|\/(?:fonts|printerSettings)\//i;
/** The author's template, or a linked workbook, on the author's own disk. */
const LOCAL_FILE = /^(?:file:\/*)?[a-z]:[\\/]|^file:\/\/\/\w|^(?![\\/]{2})[^:]*$/i;
const RELATIONSHIPS = /\.rels$/i;
const SHARED_STRINGS = /sharedStrings\d*\.xml$/i;

function outsideTargets(relationships: Uint8Array | undefined): Map<string | undefined, string> {
  const targets = new Map<string | undefined, string>();
  if (!relationships) return targets;
  walk(relationships, {
    open(_, { Id, Target, TargetMode, Type = '' }) {
      if (!Target || TargetMode !== 'External') return;
      if (Type.endsWith('/hyperlink') || !LOCAL_FILE.test(Target)) targets.set(Id ?? '', Target);
    },
  });
  return targets;
}

function* readPart(name: string, parts: Map<string, Uint8Array>, strings: string[]): Generator<Piece> {
  const bytes = parts.get(name) ?? new Uint8Array();
  const targets = outsideTargets(parts.get(name.replace(/[^/]*$/, '_rels/$&.rels')));
  const unused = new Map(targets);
  const targetOf = (id: string | undefined) => {
    unused.delete(id);
    return targets.get(id);
  };
  if (/vbaProject\.bin$/i.test(name)) yield { skipped: 'scripts' };
  else if (/sheets\/[^/]*\.xml$/i.test(name)) yield* readSheet(bytes, targetOf, strings);
  else if (/\.xml$/i.test(name)) yield* readProse(bytes, targetOf);
  // VML only frames comments and controls, and is often not well-formed.
  else if (!/\.vml$/i.test(name)) yield { file: { name: name.split('/').at(-1), bytes } };
  // Templates, pictures and objects that are fetched when the file is opened, and links of any other kind.
  for (const href of unused.values()) yield { href, label: '' };
}

export function* readOffice(zip: Uint8Array): Generator<Piece> {
  let isOffice = false;
  let size = 0;
  unzipSync(zip, {
    filter({ name, originalSize }) {
      isOffice ||= name === '[Content_Types].xml';
      size += originalSize;
      return false;
    },
  });
  if (!isOffice) return yield { skipped: 'binary' };
  if (size > MAX_UNPACKED_MEGABYTES * 2 ** 20) return yield { skipped: 'oversized' };

  const parts = new Map(Object.entries(unzipSync(zip, { filter: ({ name }) => !UNSHOWN.test(name) })));
  const strings = [...parts].flatMap(([name, xml]) => (SHARED_STRINGS.test(name) ? readSharedStrings(xml) : []));
  const names = [...parts.keys()].filter((name) => !RELATIONSHIPS.test(name) && !SHARED_STRINGS.test(name));
  for (const name of names.sort(new Intl.Collator('en', { numeric: true }).compare)) {
    try {
      yield* readPart(name, parts, strings);
    } catch {
      yield { skipped: 'unreadable' };
    }
  }
}
