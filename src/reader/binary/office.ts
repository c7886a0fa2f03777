// Word, Excel and PowerPoint files: a zip of XML parts, each with a list of what it refers to, and of pictures.
import { readProse } from './office-prose.ts';
import { readSharedStrings, readSheet } from './office-sheet.ts';
import type { Piece, Size } from './piece.ts';
import { walk } from './xml.ts';

type Parts = Map<string, Uint8Array>;

/** One entry of a part's list. `target` is an outside address, or else the name of another part. */
interface Relationship {
  source: string;
  id: string | undefined;
  type: string;
  target: string;
  isOutside: boolean;
}

/** The usual names of parts in which nothing is shown: properties, signatures, fonts, and a picture's raw form. */
const UNSHOWN_NAME =
  /^(?:docProps\/(?!app\.xml)|customXml\/|_xmlsignatures\/|\[trash\]\/).*\.(?:xml|sigs|dat)$|^docProps\/thumbnail\.|\/printerSettings\d*\.bin$|\.(?:psmdcp|odttf|fntdata|ttf|wdp)$/i;
/** A name proves nothing, so such a part is read after all if another refers to it as anything but one of these. */
const UNSHOWN_TYPE = /\/(?:[\w-]*properties|customXml\w*|origin|signature|thumbnail|printerSettings|font|hdphoto)$/i;
/** The author's template, or a linked workbook, on the author's own disk. */
const LOCAL_FILE = /^(?:file:\/*)?[a-z]:[\\/]|^file:\/\/\/\w|^(?![\\/]{2})[^:]*$/i;
const RELATIONSHIPS = /_rels\/([^/]*)\.rels$/i;
const SHARED_STRINGS = /sharedStrings\d*\.xml$/i;
const MACROS = /vbaProject\.bin$|\/macrosheets\//i;
/** Drawings are measured in English Metric Units. */
const UNITS_A_PIXEL = 9525;

function relationshipsIn(name: string, xml: Uint8Array): Relationship[] {
  const source = name.replace(RELATIONSHIPS, '$1');
  const all: Relationship[] = [];
  walk(xml, {
    open(_, { Id: id, Target, TargetMode, Type: type = '' }) {
      if (!Target) return;
      const isOutside = TargetMode === 'External' || /^[a-z][a-z\d+.-]*:/i.test(Target);
      if (isOutside && LOCAL_FILE.test(Target) && !type.endsWith('/hyperlink')) return;
      const target = isOutside ? Target : new URL(Target, `part:/${source}`).pathname.slice(1);
      all.push({ source, id, type, target, isOutside });
    },
  });
  return all;
}

/** The size at which a part shows each of its pictures, by the id of the picture's relationship. */
function shownSizes(xml: Uint8Array): [string | undefined, Size][] {
  const sizes: [string | undefined, Size][] = [];
  let picture: string | undefined;
  walk(xml, {
    open(name, { embed, cx, cy }) {
      if (name === 'blip') picture = embed;
      if (name !== 'ext' || !picture || !cx) return;
      sizes.push([picture, { width: Number(cx) / UNITS_A_PIXEL, height: Number(cy) / UNITS_A_PIXEL }]);
    },
    close(name) {
      if (name === 'pic' || name === 'spPr' || name === 'bg') picture = undefined;
    },
  });
  return sizes;
}

const isSheet = (name: string, xml: Uint8Array) =>
  /sheets\/[^/]*$/i.test(name) || /<(?:\w+:)?worksheet\b/.test(new TextDecoder().decode(xml.subarray(0, 1024)));

export function* readOffice(parts: Parts): Generator<Piece> {
  const all = [...parts].flatMap(([name, xml]) => (RELATIONSHIPS.test(name) ? relationshipsIn(name, xml) : []));
  const bySource = new Map<string, Map<string | undefined, Relationship>>();
  for (const each of all) bySource.set(each.source, (bySource.get(each.source) ?? new Map()).set(each.id, each));
  const shown = new Set(all.filter(({ type }) => !UNSHOWN_TYPE.test(type)).map(({ target }) => target));
  const unused = new Set(all.filter(({ isOutside }) => isOutside));
  const strings = [...parts].flatMap(([name, xml]) => (SHARED_STRINGS.test(name) ? readSharedStrings(xml) : []));
  const sizes = new Map<string | undefined, Size>();

  function* readXml(name: string, xml: Uint8Array): Generator<Piece> {
    const own = bySource.get(name) ?? new Map<string, Relationship>();
    function targetOf(id = ''): string | undefined {
      const relationship = own.get(id);
      if (!relationship?.isOutside) return undefined;
      unused.delete(relationship);
      return relationship.target;
    }
    if (isSheet(name, xml)) return yield* readSheet(xml, targetOf, strings);
    // Excel's VML is often not well-formed.
    const isVml = /\.vml$/i.test(name);
    yield* readProse(xml, targetOf, isVml);
    if (isVml || ![...own.values()].some(({ type }) => type.endsWith('/image'))) return;
    for (const [id = '', size] of shownSizes(xml)) {
      const picture = own.get(id)?.target;
      if (size.height > (sizes.get(picture)?.height ?? 0)) sizes.set(picture, size);
    }
  }

  const collator = new Intl.Collator('en', { numeric: true });
  const files: [string, Uint8Array][] = [];
  for (const [name, bytes] of [...parts].sort(([a], [b]) => collator.compare(a, b))) {
    if (RELATIONSHIPS.test(name) || SHARED_STRINGS.test(name) || (UNSHOWN_NAME.test(name) && !shown.has(name)))
      continue;
    try {
      if (MACROS.test(name)) yield { skipped: 'scripts' };
      else if (/\.[xv]ml$/i.test(name)) yield* readXml(name, bytes);
      else files.push([name, bytes]);
    } catch {
      yield { skipped: 'unreadable' };
    }
  }
  // Templates, pictures and objects that are fetched when the file is opened, and links of any other kind.
  for (const { target } of unused) yield { href: target, label: '' };
  for (const [name, bytes] of files) {
    yield { file: { name: name.split('/').at(-1), bytes, isInText: true, shownSize: sizes.get(name) } };
  }
}
