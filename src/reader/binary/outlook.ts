// Outlook's `.msg`. Its container, the compound file, also holds Office's old formats and its encrypted files.
import { latin1fromString } from '@exodus/bytes/single-byte.js';
import { decompressRTF } from '@kenjiuno/decompressrtf';
import msgReader, { type FieldsData } from '@kenjiuno/msgreader';
import { Reader } from '@kenjiuno/msgreader/lib/Reader.js';
import type { Envelope } from '../contents.ts';
import { decodeCodePage } from './code-page.ts';
import { type Piece, textFile } from './piece.ts';

/** Node gives a CommonJS module whole, and some bundlers its default export. */
const MsgReader = (msgReader as unknown as { default?: typeof msgReader }).default ?? msgReader;

/** Numbers of properties, from MS-OXPROPS. */
const [SUBJECT, REPLY_TO, BODY, HTML] = ['0037', '0050', '1000', '1013'];
const UNICODE_TYPE = '001f';
const UTF_8 = 65001;

/** Exchange gives its own users an address that is no mail address. */
const mailAddresses = (...addresses: (string | undefined)[]) =>
  addresses.filter((address): address is string => address?.includes('@') === true);

function envelopeOf(fields: FieldsData, subject: string | undefined, replyTo: string | undefined): Envelope {
  const { senderName, sentRepresentingSmtpAddress, senderSmtpAddress, senderEmail, recipients = [] } = fields;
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
  /** The library gives HTML as bytes, and older, 8-bit text with one character for each byte. */
  function textOf(property: string, codePage = fields.messageCodepage ?? fields.internetCodepage) {
    const { propertyTag, value } = fields.rawProps?.find((each) => each.propertyTag?.startsWith(property)) ?? {};
    if (typeof value === 'string' && propertyTag?.endsWith(UNICODE_TYPE)) return value;
    const bytes = typeof value === 'string' ? latin1fromString(value) : value;
    return bytes && decodeCodePage(bytes, codePage).replace(/\0$/, '');
  }

  yield { envelope: envelopeOf(fields, textOf(SUBJECT), textOf(REPLY_TO)), header: fields.headers };
  const text = textOf(BODY);
  if (text) yield { file: textFile(text, 'text/plain') };
  const { compressedRtf } = fields;
  if (compressedRtf) yield { file: { bytes: Uint8Array.from(decompressRTF([...compressedRtf])) } };
  const html = textOf(HTML, fields.internetCodepage ?? UTF_8);
  if (html) yield { file: textFile(html, 'text/html') };

  for (const attachment of fields.attachments ?? []) {
    const { innerMsgContent, dataId, fileName, fileNameShort, name, attachMimeTag: type } = attachment;
    // An attachment may be only a reference to a file in the cloud, or an object of another program.
    if (!innerMsgContent && dataId === undefined) yield { skipped: 'other-attachment' };
    else {
      const shownName = innerMsgContent ? `${name ?? 'message'}.msg` : (fileName ?? fileNameShort ?? name ?? type);
      yield { file: { bytes: reader.getAttachment(attachment).content, name: shownName || 'attachment', type } };
    }
  }
}

export function readOutlook({ buffer, byteOffset, byteLength }: Uint8Array): Iterable<Piece> {
  const view = new DataView(buffer, byteOffset, byteLength);
  const container = new Reader(view);
  container.parse();
  const streams = container.rootFolder().fileNames();
  if (streams.some((name) => name.startsWith('__'))) return readMessage(view);
  if (!streams.length) return [{ skipped: 'unreadable' }];
  return [{ skipped: streams.includes('EncryptedPackage') ? 'encrypted' : 'binary' }];
}
