// Goes through every object of a PDF, for what PDF.js does not tell: actions, attached files, and damage. Whatever is not
// known to stay inside the document is reported.
import {
  decodePDFRawStream,
  ParseSpeeds,
  PDFArray,
  type PDFContext,
  PDFDict,
  PDFDocument,
  PDFHexString,
  PDFInvalidObject,
  PDFName,
  type PDFObject,
  PDFRawStream,
  PDFRef,
  PDFString,
} from '@cantoo/pdf-lib';
import { inflateSync } from 'fflate';
import type { Piece } from './piece.ts';

/** The keys under which an action stands. `AA` holds several, one for each event. */
const ACTION_KEYS = ['A', 'PA', 'OpenAction', 'Next'];
/** Actions that only move about in the document or change how it looks. */
const INNER_ACTION = /^(?:GoTo|GoToDp|GoToE|Thread|Named|Hide|ResetForm|SetOCGState|Trans)$/;
/** Actions whose `F` is the file or the address that they open or send a form to. */
const OUTER_ACTION = /^(?:GoToR|SubmitForm|ImportData)$/;
/** Annotations that only show text or marks, or have an action or a file, which are read. Films and 3D models are not. */
const PLAIN_ANNOTATION =
  /^(?:Link|Widget|Text|FreeText|Popup|Line|Square|Circle|Polygon|PolyLine|Highlight|Underline|Squiggly|StrikeOut|Stamp|Caret|Ink|FileAttachment|PrinterMark|TrapNet|Watermark|Redact)$/;
/** One call of a function that Acrobat has for formatting or adding up a field, with nothing but constants. */
const FORMATTING_SCRIPT =
  /^\s*AF[A-Za-z]+_[A-Za-z]+\((?:[-\d.,\s]|true|false|"[^"\\]*"|new Array ?\((?:"[^"\\]*"|[,\s])*\))*\);?\s*$/;
/** A reference to nothing is allowed in a PDF, but under these keys it means that a link may have been lost. */
const NEEDED_KEYS = /^(?:Kids|Contents|Annots|A|URI)$/;
/** Viewers look for the end mark within this many bytes of a file's end. */
const END_LENGTH = 1024;
/** Larger streams are photos and fonts, which take long to unpack a second time. */
const LONGEST_CHECKED_STREAM = 2 ** 18;

const get = (dictionary: PDFDict, key: string) => dictionary.lookup(PDFName.of(key));
const nameOf = (object: PDFObject | undefined) => (object instanceof PDFName ? object.decodeText() : '');

/** An array's members, or else the object alone. */
const itemsOf = (object: PDFObject | undefined) =>
  object instanceof PDFArray ? object.asArray().map((_, index) => object.lookup(index)) : [object];

function textOf(object: PDFObject | undefined): string {
  if (object instanceof PDFRawStream) return new TextDecoder().decode(decodePDFRawStream(object).decode());
  if (!(object instanceof PDFString || object instanceof PDFHexString)) return '';
  // Addresses are written in UTF-8, although a PDF's other text is not.
  const utf8 = new TextDecoder().decode(object.asBytes());
  return utf8.includes('\uFFFD') ? object.decodeText() : utf8;
}

/** A file's name is a text, or a dictionary that has it in Unicode and in an older form. */
const fileNameOf = (file: PDFObject | undefined) =>
  file instanceof PDFDict ? textOf(get(file, 'UF') ?? get(file, 'F')) : textOf(file);

function* readAction(action: PDFObject | undefined): Generator<Piece> {
  if (!(action instanceof PDFDict)) return;
  const kind = nameOf(get(action, 'S'));
  const href = fileNameOf(get(action, 'F'));
  if (href) yield { href, label: '' };
  // An address and a script are read wherever they stand, so here they only need to be there.
  const isRead = (kind === 'URI' && get(action, 'URI')) || (kind === 'JavaScript' && get(action, 'JS'));
  if (kind && !isRead && !INNER_ACTION.test(kind) && !OUTER_ACTION.test(kind)) yield { skipped: 'unknown-part' };
}

function* readDictionary(dictionary: PDFDict): Generator<Piece> {
  const events = get(dictionary, 'AA');
  for (const key of ACTION_KEYS) for (const action of itemsOf(get(dictionary, key))) yield* readAction(action);
  if (events instanceof PDFDict) for (const key of events.keys()) yield* readAction(events.lookup(key));

  const href = nameOf(get(dictionary, 'FS')) === 'URL' ? fileNameOf(dictionary) : textOf(get(dictionary, 'URI'));
  if (href) yield { href, label: '' };
  const base = textOf(get(dictionary, 'Base'));
  if (base) yield { base };
  const script = textOf(get(dictionary, 'JS'));
  if (script.trim() && !FORMATTING_SCRIPT.test(script)) {
    yield { skipped: 'scripts' };
    for (const [href] of script.matchAll(/https?:\/\/[^\s"'\\]+/gi)) yield { href, label: '' };
  }
  // An XFA form is a program too, and its pages are only a placeholder.
  if (get(dictionary, 'XFA')) yield { skipped: 'scripts' };

  for (const annotation of itemsOf(get(dictionary, 'Annots'))) {
    const isUnknown = annotation instanceof PDFDict && !PLAIN_ANNOTATION.test(nameOf(get(annotation, 'Subtype')));
    if (isUnknown) yield { skipped: 'unknown-part' };
  }
  const embedded = get(dictionary, 'EF');
  const streams = embedded instanceof PDFDict ? embedded.keys().map((key) => embedded.lookup(key)) : [];
  for (const stream of new Set(streams)) {
    const name = fileNameOf(dictionary) || 'attachment';
    if (stream instanceof PDFRawStream) yield { file: { name, bytes: decodePDFRawStream(stream).decode().slice() } };
    else yield { skipped: 'unreadable', name };
  }
}

function adler32(bytes: Uint8Array): string {
  let [low, high] = [1, 0];
  for (const byte of bytes) {
    low = (low + byte) % 65_521;
    high = (high + low) % 65_521;
  }
  return String.fromCharCode(high >> 8, high & 255, low >> 8, low & 255);
}

function inflated(packed: Uint8Array): Uint8Array | null {
  try {
    return inflateSync(packed);
  } catch {
    return null;
  }
}

/** PDF.js ignores a packed stream's checksum, and shows whatever a damaged one unpacks to. */
function isDamaged({ dict, contents }: PDFRawStream): boolean {
  const isPacked = nameOf(itemsOf(get(dict, 'Filter'))[0]) === 'FlateDecode';
  if (!isPacked || contents.length > LONGEST_CHECKED_STREAM) return false;
  // The data lies between a header of two bytes and a checksum of four, which some writers leave out.
  const unpacked = inflated(contents.subarray(2, -4));
  if (!unpacked) return !inflated(contents.subarray(2));
  // A line's end may follow the checksum.
  return unpacked.length > 0 && !String.fromCharCode(...contents.subarray(-8)).includes(adler32(unpacked));
}

/** Only what the root leads to counts, since a file that was edited still holds its old objects. */
function* readReachable(context: PDFContext): Generator<Piece> {
  const seen = new Set<PDFObject>();
  const waiting: [key: string, value: PDFObject | undefined][] = [['Root', context.trailerInfo.Root]];
  for (const [key, value] of waiting) {
    const object = context.lookup(value);
    const isLost = !object && value instanceof PDFRef && NEEDED_KEYS.test(key);
    if (isLost || object instanceof PDFInvalidObject) yield { skipped: 'unreadable' };
    if (object instanceof PDFArray || object instanceof PDFDict || object instanceof PDFRawStream) {
      if (seen.has(object)) continue;
      seen.add(object);
    }
    if (object instanceof PDFArray) for (const item of object.asArray()) waiting.push([key, item]);
    if (object instanceof PDFRawStream) {
      waiting.push([key, object.dict]);
      if (isDamaged(object)) yield { skipped: 'unreadable' };
    }
    if (object instanceof PDFDict) {
      yield* readDictionary(object);
      for (const [name, entry] of object.entries()) waiting.push([name.decodeText(), entry]);
    }
  }
}

export async function* readObjects(bytes: Uint8Array): AsyncGenerator<Piece> {
  if (!String.fromCharCode(...bytes.subarray(-END_LENGTH)).includes('%%EOF')) yield { skipped: 'unreadable' };
  // A PDF that forbids only printing or copying is encrypted with the empty password.
  const options = { password: '', parseSpeed: ParseSpeeds.Fastest, updateMetadata: false, preserveXFA: true };
  yield* readReachable((await PDFDocument.load(bytes, options)).context);
}
