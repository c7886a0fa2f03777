// Reads one message: its subject, every alternative of its body, and its attachments.
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { latin1toString } from '@exodus/bytes/single-byte.js';
import { findLinksInPart, newDocumentState } from '../core/find/index.ts';
import { parseUrl } from '../core/url/parse.ts';
import {
  type Contents,
  type Envelope,
  inside,
  linksAt,
  merge,
  mergeAlternatives,
  type Place,
  skip,
} from './contents.ts';
import { binaryKindOf, declaredFormat } from './format.ts';
import { isForward, quotedEnvelope } from './forward.ts';
import type { Job, ReadPart } from './job.ts';
import { type MimePart, parseMessage } from './mime.ts';

const isBody = ({ type, isAttachment, name }: MimePart) =>
  /^text\/(?:plain|html)$/.test(type) && !isAttachment && !name;
const utf8 = (text: string) => ({ bytes: new TextEncoder().encode(text), charset: 'utf-8' });

/** `isRecoded`: it was pasted or saved by an editor, which turns raw text into Unicode whatever its headers say. */
function bytesOf(part: MimePart, isRecoded: boolean): { bytes: Uint8Array; charset?: string } {
  const { bytes, type, charset, transferEncoding } = part;
  const isRaw = !/base64|quoted-printable/.test(transferEncoding);
  if (isRecoded && isRaw && bytes.some((byte) => byte >= 0x80)) return { bytes, charset: 'utf-8' };
  const isLabelledText = type.startsWith('text/') && charset !== undefined;
  const isText = isBody(part) || (isLabelledText && !binaryKindOf({}, latin1toString(bytes.subarray(0, 16))));
  return isText && !getBOMEncoding(bytes) ? utf8(part.text()) : { bytes };
}

async function readLeaf(part: MimePart, job: Job, readPart: ReadPart): Promise<Contents> {
  const { type, name } = part;
  const location = /^https?:/i.test(part.location) ? parseUrl(part.location) : undefined;
  const place = isBody(part) ? job.place : inside(job.place, name || location?.pathname.split('/').at(-1) || type);
  // A bounce returns a message's header without the body that it describes.
  if (/^(?:text\/rfc822|message\/global)-headers$/.test(type)) {
    const { bytes } = utf8(`Content-Type: text/plain\n${part.text().replace(/^(?=Content-)/gim, 'X-')}`);
    return readPart(bytes, job, { place, format: 'mail' });
  }
  const { bytes, charset } = bytesOf(part, job.charset === 'utf-8');
  const format = isBody(part) ? (declaredFormat({ type }) ?? 'plain') : undefined;
  const found = await readPart(bytes, job, { type, name, charset, page: location?.href ?? job.page, place, format });
  // Some mail programs still decode uuencode and UTF-7, which postal-mime leaves as they are.
  const isUndecoded = /uue/.test(part.transferEncoding) || /utf-?7/i.test(part.charset ?? '');
  return isUndecoded ? merge([found, skip('encoded', place)]) : found;
}

async function readTree(part: MimePart, job: Job, readPart: ReadPart): Promise<Contents> {
  const { multipart, children, bytes } = part;
  if (!multipart) return readLeaf(part, job, readPart);
  if (!children.length) {
    // The boundary is missing or wrong. What is not encoded can still be read.
    const rest = bytes.length ? [await readPart(bytes, job, { place: job.place, format: 'text' })] : [];
    return merge([...rest, skip('damaged', job.place)]);
  }
  const said: Contents[] = [];
  // An invitation repeats the body, and is often there twice.
  const invitations: Contents[] = [];
  for (const child of children) {
    (declaredFormat(child) === 'calendar' ? invitations : said).push(await readTree(child, job, readPart));
  }
  return mergeAlternatives([...(multipart === 'alternative' ? said.reverse() : [merge(said)]), ...invitations]);
}

const bodiesIn = (part: MimePart): MimePart[] => (isBody(part) ? [part] : part.children.flatMap(bodiesIn));

export const placeOf = ({ subject, id }: Pick<Envelope, 'subject' | 'id'>, number: number, outer: Place): Place => ({
  message: { number, subject, id },
  ...outer,
});

/** A message's envelope, that of the one it forwards inline, and the links in its subject. */
export function readEnvelope(envelope: Envelope, place: Place, bodies: { type: string; text(): string }[]): Contents {
  const quoted = isForward(envelope.subject)
    ? bodies.flatMap(({ type, text }) => quotedEnvelope(text(), type === 'text/html') ?? []).slice(0, 1)
    : [];
  return {
    ...linksAt(place, findLinksInPart(envelope.subject ?? '', newDocumentState('plain'))),
    envelopes: [envelope, ...quoted].map((each) => ({ ...each, ...place })),
  };
}

/** `source` is null for a message that is too large, and `number` is its position in its file. */
export async function readMessage(source: Uint8Array | null, number: number, job: Job, readPart: ReadPart) {
  const parsed = source && (await parseMessage(source));
  const place = placeOf(parsed?.envelope ?? { subject: null, id: null }, number, job.place);
  if (!parsed) return skip(source ? 'damaged' : 'too-large', place);
  const { envelope, root } = parsed;
  return merge([readEnvelope(envelope, place, bodiesIn(root)), await readTree(root, { ...job, place }, readPart)]);
}
