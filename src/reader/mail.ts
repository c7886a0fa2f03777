// Reads one message: its subject, every alternative of its body, and its attachments.
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js';
import { findLinksInPart, newDocumentState } from '../core/find/index.ts';
import { parseUrl } from '../core/url/parse.ts';
import { CHUNK_LENGTH } from './chunks.ts';
import {
  type Contents,
  type Envelope,
  inside,
  linksAt,
  merge,
  mergeAlternatives,
  type Place,
  type SkipReason,
  skip,
} from './contents.ts';
import { binaryKindOf, declaredFormat } from './format.ts';
import { isForward, quotedEnvelope } from './forward.ts';
import type { Job, ReadPart } from './job.ts';
import { type Losses, lossesIn } from './mail-losses.ts';
import { isMail, type SavedMessage } from './mailbox.ts';
import { type MimePart, parseMessage } from './mime.ts';
import { type WordsBeside, wordsBesideIn } from './picture-words.ts';
import { signedContent } from './signed.ts';

interface MailJob extends Job {
  losses: Losses;
  wordsBesidePictures(): WordsBeside;
  /** Inside a `multipart/related`, whose pictures the HTML shows. */
  isRelated?: boolean;
}

const isBody = ({ type, isAttachment, name }: MimePart) =>
  /^text\/(?:plain|html)$/.test(type) && !isAttachment && !name;
/** S/MIME gives this name to the whole of a signed or encrypted message. Mail programs show no attachment for it. */
const isSmimeBody = ({ type, name }: MimePart) => /pkcs7-mime$/.test(type) && /^(?:smime\.p7m)?$/i.test(name);
const utf8 = (text: string) => ({ bytes: new TextEncoder().encode(text), charset: 'utf-8' });

/**
 * A part's content, as UTF-8 if it is text in a declared charset. `isRecoded` says that the mail was pasted, or saved by
 * an editor: text without a transfer encoding is then Unicode already, whatever charset its header names.
 */
function bytesOf(part: MimePart, isRecoded: boolean): { bytes: Uint8Array; charset?: string } {
  const { bytes, type, charset, transferEncoding } = part;
  const isRaw = !/base64|quoted-printable/.test(transferEncoding);
  if (isRecoded && isRaw && bytes.some((byte) => byte >= 0x80)) return { bytes, charset: 'utf-8' };
  const isLabelledText = type.startsWith('text/') && charset !== undefined;
  const isText = isBody(part) || (isLabelledText && !binaryKindOf({}, latin1toString(bytes.subarray(0, 16))));
  return isText && !getBOMEncoding(bytes) ? utf8(part.text()) : { bytes };
}

/** A loss can show in several ways, and is said once. */
function withLoss(found: Contents, loss: SkipReason, place: Place): Contents {
  const isSaid = found.skipped.some(({ reason, attachment }) => reason === loss && attachment === place.attachment);
  return isSaid ? found : merge([found, skip(loss, place)]);
}

async function readLeaf(part: MimePart, job: MailJob, readPart: ReadPart): Promise<Contents> {
  const { type, name } = part;
  if (isSmimeBody(part) && !job.losses.inPart.has(part)) {
    return readPart(part.bytes, job, { type, page: job.page, place: job.place });
  }
  const location = /^https?:/i.test(part.location) ? parseUrl(part.location) : undefined;
  const place = isBody(part) ? job.place : inside(job.place, name || location?.pathname.split('/').at(-1) || type);
  // A bounce returns a message's header alone. Its Content- lines are renamed, or the body would seem to be missing.
  if (/^(?:text\/rfc822|message\/global)-headers$/.test(type)) {
    const { bytes } = utf8(`Content-Type: text/plain\n${part.text().replace(/^(?=Content-)/gim, 'X-')}`);
    return readPart(bytes, job, { place, format: 'mail' });
  }
  const { bytes, charset } = bytesOf(part, job.charset === 'utf-8');
  const format = isBody(part) ? (declaredFormat({ type }) ?? 'plain') : undefined;
  const wordsBeside = type.startsWith('image/')
    ? job.wordsBesidePictures()[job.isRelated ? 'embedded' : 'attached']
    : undefined;
  const page = location?.href ?? job.page;
  const found = await readPart(bytes, job, { type, name, charset, page, place, format, wordsBeside });
  const loss = job.losses.inPart.get(part);
  return loss ? withLoss(found, loss, place) : found;
}

async function readTree(part: MimePart, job: MailJob, readPart: ReadPart): Promise<Contents> {
  const { multipart, children, bytes } = part;
  if (!multipart) return readLeaf(part, job, readPart);
  if (!children.length) {
    // The boundary is missing or wrong. What is not encoded can still be read.
    const rest = bytes.length ? [await readPart(bytes, job, { place: job.place, format: 'text' })] : [];
    return merge([...rest, skip('damaged', job.place)]);
  }
  const said: Contents[] = [];
  // A calendar invitation repeats the body's links, and is often attached twice, so only its new links are kept.
  const invitations: Contents[] = [];
  const inner = { ...job, isRelated: multipart === 'related' };
  for (const child of children) {
    (declaredFormat(child) === 'calendar' ? invitations : said).push(await readTree(child, inner, readPart));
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

/** All that stands below a message's header, and what is missing from it. */
async function readBody(source: string, root: MimePart, job: Job, readPart: ReadPart): Promise<Contents> {
  const losses = lossesIn(source, root);
  let words: WordsBeside | undefined;
  const wordsBesidePictures = () => (words ??= wordsBesideIn(bodiesIn(root)));
  const found = merge([
    await readTree(root, { ...job, losses, wordsBesidePictures }, readPart),
    linksAt(job.place, findLinksInPart(losses.outsideParts, newDocumentState('plain'))),
  ]);
  return losses.inMessage ? withLoss(found, losses.inMessage, job.place) : found;
}

/** `number` is the message's position in its file. */
export async function readMessage({ source, isCutOff }: SavedMessage, number: number, job: Job, readPart: ReadPart) {
  const parsed = source === null ? null : await parseMessage(latin1fromString(source));
  const place = placeOf(parsed?.envelope ?? { subject: null, id: null }, number, job.place);
  if (source === null || !parsed) return skip(source === null ? 'too-large' : 'damaged', place);
  const { envelope, root } = parsed;
  const found = merge([
    readEnvelope(envelope, place, bodiesIn(root)),
    await readBody(source, root, { ...job, place }, readPart),
  ]);
  // A bounce may return only the header of a message, so one inside another need not have a body.
  return isCutOff && !job.depth ? withLoss(found, 'cut-off', place) : found;
}

const startsWithHeader = (content: Uint8Array) => isMail(latin1toString(content.subarray(0, CHUNK_LENGTH)), true);

/** A signed body or file. Outlook keeps a body that has its signature beside it under the same name, `smime.p7m`. */
export async function readSigned(bytes: Uint8Array, job: Job, readPart: ReadPart): Promise<Contents> {
  const content = startsWithHeader(bytes) ? bytes : await signedContent(bytes);
  const { place, page, name } = job;
  if (typeof content === 'string') return skip(content, place);
  if (!startsWithHeader(content)) {
    const file = await readPart(content, job, { name: name?.replace(/\.p7m$/i, ''), page, place });
    // It has been listed under the name that it came with.
    return { ...file, attachments: file.attachments.filter((each) => each !== place.attachment) };
  }
  const source = latin1toString(content).replaceAll('\r\n', '\n');
  const parsed = await parseMessage(content);
  return parsed ? readBody(source, parsed.root, job, readPart) : skip('damaged', place);
}
