// Outlook keeps a message as numbered properties, both in a `.msg` file and in `winmail.dat`.
import { decompressRTF } from '@kenjiuno/decompressrtf';
import { decodeCodePage, UTF_8, windowsCodePage } from './code-page.ts';
import { type Piece, textFile } from './piece.ts';
import { isHtmlInRtf, readRtf } from './rtf.ts';

/** From Microsoft's list, MS-OXPROPS. */
export const PROPERTY = {
  subject: 0x0037,
  replyTo: 0x0050,
  senderName: 0x0c1a,
  text: 0x1000,
  compressedRtf: 0x1009,
  html: 0x1013,
  displayName: 0x3001,
  attachedData: 0x3701,
  shortFileName: 0x3704,
  fileName: 0x3707,
  mediaType: 0x370e,
  contentId: 0x3712,
  internetCodePage: 0x3fde,
  locale: 0x3ff1,
  codePage: 0x3ffd,
} as const;

/** Text from before Unicode is bytes, in the message's code page. */
export type Properties = Map<number, string | number | Uint8Array | undefined>;

function numberIn(properties: Properties, id: number): number | undefined {
  const value = properties.get(id);
  return typeof value === 'number' ? value : undefined;
}

export function bytesIn(properties: Properties, id: number): Uint8Array | undefined {
  const value = properties.get(id);
  return typeof value === 'object' ? value : undefined;
}

export function textIn(properties: Properties, id: number, codePage: number | undefined): string | undefined {
  const value = properties.get(id);
  if (value === undefined || typeof value === 'number') return undefined;
  return (typeof value === 'string' ? value : decodeCodePage(value, codePage)).replace(/\0+$/, '');
}

/** Only the HTML body is kept in the encoding that the mail travelled in. All other text is in Windows' own. */
export const codePageOf = (message: Properties) =>
  numberIn(message, PROPERTY.codePage) ??
  windowsCodePage(numberIn(message, PROPERTY.internetCodePage), numberIn(message, PROPERTY.locale));

/** Each form of the body, the plainest first. */
export function* readBodies(message: Properties): Generator<Piece> {
  const text = textIn(message, PROPERTY.text, codePageOf(message));
  if (text) yield { file: textFile(text, 'text/plain') };
  const compressed = bytesIn(message, PROPERTY.compressedRtf);
  const rtf = compressed && Uint8Array.from(decompressRTF([...compressed]));
  if (rtf) yield* isHtmlInRtf(rtf) ? readRtf(rtf) : [{ file: { bytes: rtf } }];
  const html = textIn(message, PROPERTY.html, numberIn(message, PROPERTY.internetCodePage) ?? UTF_8);
  if (html) yield { file: textFile(html, 'text/html') };
}

/** An attachment without `bytes` is only a reference to a file in the cloud, or an object of another program. */
export function readAttachment(properties: Properties, bytes: Uint8Array | undefined, codePage?: number): Piece {
  const [fileName, shortName, displayName, type, contentId] = [
    PROPERTY.fileName,
    PROPERTY.shortFileName,
    PROPERTY.displayName,
    PROPERTY.mediaType,
    PROPERTY.contentId,
  ].map((id) => textIn(properties, id, codePage));
  const name = fileName || shortName || displayName || type || 'attachment';
  return bytes ? { file: { bytes, name, type, isInText: Boolean(contentId) } } : { skipped: 'other-attachment', name };
}
