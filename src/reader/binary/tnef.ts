// `winmail.dat`, in which Outlook packs a mail's body and attachments. Microsoft describes the format in MS-OXTNEF.
import { bytesIn, codePageOf, PROPERTY, type Properties, readAttachment, readBodies } from './mapi.ts';
import type { Piece } from './piece.ts';

/** The signature, and a key that nothing uses. */
const HEADER_LENGTH = 6;
const GUID_LENGTH = 16;
/** A property from this number on has a name as well. */
const FIRST_NAMED_PROPERTY = 0x8000;

const ATTRIBUTE = { messageProperties: 0x9003, attachmentProperties: 0x9005, nextAttachment: 0x9002, codePage: 0x9007 };
/** The older attributes that stand for one property each. */
const PROPERTY_OF_ATTRIBUTE = new Map([
  [0x800c, PROPERTY.text],
  [0x800f, PROPERTY.attachedData],
  [0x8010, PROPERTY.shortFileName],
]);
const MESSAGE_LEVEL = 1;

const TYPE = { object: 0x000d, text: 0x001e, unicode: 0x001f, guid: 0x0048, bytes: 0x0102 };
const IS_LIST = 0x1000;
const TYPES_WITH_LENGTH = [TYPE.object, TYPE.text, TYPE.unicode, TYPE.bytes];
/** A double, a sum of money, a long integer and two kinds of time. The remaining types take four bytes. */
const EIGHT_BYTE_TYPES = [0x0005, 0x0006, 0x0007, 0x0014, 0x0040];

/** Reads bytes in order, and throws past their end. */
class Cursor {
  private at = 0;
  constructor(private readonly bytes: Uint8Array) {}

  get remaining(): number {
    return this.bytes.length - this.at;
  }

  take(length: number): Uint8Array {
    if (length > this.remaining) throw new RangeError('The file is cut off.');
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** Values are padded to a multiple of four bytes. */
  takePadded(length: number): Uint8Array {
    return this.take(Math.ceil(length / 4) * 4).subarray(0, length);
  }

  number(length: 1 | 2 | 4): number {
    return this.take(length).reduceRight((sum, byte) => sum * 256 + byte, 0);
  }
}

function readValue(cursor: Cursor, type: number): string | number | Uint8Array {
  if (type === TYPE.guid) return cursor.take(GUID_LENGTH);
  if (!TYPES_WITH_LENGTH.includes(type)) return EIGHT_BYTE_TYPES.includes(type) ? cursor.take(8) : cursor.number(4);
  const bytes = cursor.takePadded(cursor.number(4));
  if (type === TYPE.unicode) return new TextDecoder('utf-16le').decode(bytes);
  // An object, such as an attached mail in this same format, follows the GUID of its kind.
  return type === TYPE.object ? bytes.subarray(GUID_LENGTH) : bytes;
}

function addProperties(cursor: Cursor, properties: Properties): void {
  for (let left = cursor.number(4); left > 0; left--) {
    const [flaggedType, id] = [cursor.number(2), cursor.number(2)];
    if (id >= FIRST_NAMED_PROPERTY) {
      cursor.take(GUID_LENGTH);
      const [isText, numberOrLength] = [cursor.number(4), cursor.number(4)];
      if (isText) cursor.takePadded(numberOrLength);
    }
    const type = flaggedType & ~IS_LIST;
    const hasCount = flaggedType & IS_LIST || TYPES_WITH_LENGTH.includes(type);
    for (let values = hasCount ? cursor.number(4) : 1; values > 0; values--)
      properties.set(id, readValue(cursor, type));
  }
}

function addAttribute(id: number, data: Uint8Array, properties: Properties): void {
  const property = PROPERTY_OF_ATTRIBUTE.get(id);
  if (property) properties.set(property, data);
  else if (id === ATTRIBUTE.codePage) properties.set(PROPERTY.codePage, new Cursor(data).number(4));
  else if (id === ATTRIBUTE.messageProperties || id === ATTRIBUTE.attachmentProperties) {
    addProperties(new Cursor(data), properties);
  }
}

export function* readTnef(bytes: Uint8Array): Generator<Piece> {
  const cursor = new Cursor(bytes.subarray(HEADER_LENGTH));
  const message: Properties = new Map();
  const attachments: Properties[] = [];
  try {
    do {
      const [level, id, _type] = [cursor.number(1), cursor.number(2), cursor.number(2)];
      const data = cursor.take(cursor.number(4));
      const checksum = data.reduce((sum, byte) => (sum + byte) & 0xffff, 0);
      if (cursor.number(2) !== checksum) yield { skipped: 'unreadable' };
      if (id === ATTRIBUTE.nextAttachment) attachments.push(new Map());
      addAttribute(id, data, (level !== MESSAGE_LEVEL && attachments.at(-1)) || message);
      // Some servers add a line's end, which is two bytes.
    } while (cursor.remaining > 2);
  } catch {
    yield { skipped: 'unreadable' };
  }
  yield* readBodies(message);
  for (const each of attachments) yield readAttachment(each, bytesIn(each, PROPERTY.attachedData), codePageOf(message));
}
