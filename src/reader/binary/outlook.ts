// Outlook's `.msg`. Its container, the compound file, also holds Office's old formats and its encrypted files.
import { latin1fromString } from '@exodus/bytes/single-byte.js';
import msgReader, { type FieldsData } from '@kenjiuno/msgreader';
import { Reader } from '@kenjiuno/msgreader/lib/Reader.js';
import type { Envelope } from '../contents.ts';
import { codePageOf, PROPERTY, type Properties, readAttachment, readBodies, textIn } from './mapi.ts';
import type { Piece } from './piece.ts';

/** Node gives a CommonJS module whole, and some bundlers its default export. */
const MsgReader = (msgReader as unknown as { default?: typeof msgReader }).default ?? msgReader;

/** A property's tag is its number and then its type, in hexadecimal. This type is text from before Unicode. */
const EIGHT_BIT_TEXT = '001e';
/** What `.doc`, `.xls` and `.ppt` files call their main stream. */
const OLD_OFFICE_STREAM = /^(?:WordDocument|Workbook|Book|PowerPoint Document)$/i;

/** The library gives 8-bit text with one character for each byte. */
const propertiesOf = ({ rawProps = [] }: FieldsData): Properties =>
  new Map(
    rawProps.map(({ propertyTag = '', value }) => [
      Number.parseInt(propertyTag.slice(0, 4), 16),
      propertyTag.endsWith(EIGHT_BIT_TEXT) && typeof value === 'string' ? latin1fromString(value) : value,
    ]),
  );

/** Exchange gives its own users an address that is no mail address. */
const mailAddresses = (...addresses: (string | undefined)[]) =>
  addresses.filter((address): address is string => address?.includes('@') === true);

function envelopeOf(fields: FieldsData, message: Properties): Envelope {
  const [subject, senderName, replyTo] = [PROPERTY.subject, PROPERTY.senderName, PROPERTY.replyTo].map((id) =>
    textIn(message, id, codePageOf(message)),
  );
  const { sentRepresentingSmtpAddress, senderSmtpAddress, senderEmail, recipients = [] } = fields;
  const date = fields.clientSubmitTime ?? fields.messageDeliveryTime;
  return {
    from: mailAddresses(sentRepresentingSmtpAddress, senderSmtpAddress, senderEmail).slice(0, 1),
    name: senderName ?? null,
    replyTo: mailAddresses(...(replyTo?.split(/[;<>\s]+/) ?? [])),
    to: recipients.flatMap(({ smtpAddress, email }) => mailAddresses(smtpAddress, email).slice(0, 1)),
    subject: subject ?? null,
    date: date ? new Date(date).toISOString() : null,
    id: fields.messageId ?? null,
  };
}

function* readMessage(view: DataView): Generator<Piece> {
  const reader = new MsgReader(view);
  reader.parserConfig = { includeRawProps: true };
  const fields = reader.getFileData();
  const message = propertiesOf(fields);
  yield { envelope: envelopeOf(fields, message), header: fields.headers };
  yield* readBodies(message);
  for (const attachment of fields.attachments ?? []) {
    const { innerMsgContent, dataId } = attachment;
    const properties = propertiesOf(attachment);
    if (innerMsgContent) {
      const subject = textIn(properties, PROPERTY.displayName, codePageOf(message));
      properties.set(PROPERTY.fileName, `${subject ?? 'message'}.msg`);
    }
    const bytes = innerMsgContent || dataId !== undefined ? reader.getAttachment(attachment).content : undefined;
    yield readAttachment(properties, bytes, codePageOf(message));
  }
}

export function readOutlook({ buffer, byteOffset, byteLength }: Uint8Array): Iterable<Piece> {
  const view = new DataView(buffer, byteOffset, byteLength);
  const container = new Reader(view);
  container.parse();
  const streams = container.rootFolder().fileNames();
  if (streams.some((name) => name.startsWith('__'))) return readMessage(view);
  if (!streams.length) return [{ skipped: 'unreadable' }];
  if (streams.includes('EncryptedPackage')) return [{ skipped: 'encrypted' }];
  return [{ skipped: streams.some((name) => OLD_OFFICE_STREAM.test(name)) ? 'old-office' : 'binary' }];
}
