// Reads one message: its subject, every alternative of its body, and its attachments.
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import PostalMime, { decodeWords, type Header } from 'postal-mime';
import { findLinks, findLinksInPart, newDocumentState } from '../core/find/index.ts';
import { parseUrl } from '../core/url/parse.ts';
import { type Contents, type Origin, type Place, skip } from './contents.ts';
import { declaredFormat, type Format, unreadAttachmentKind } from './format.ts';

interface StructuredHeader {
  parsed: { value: string; params: Record<string, string | undefined> };
}

/**
 * A node of postal-mime's tree, which its types leave out. Its usual result will not do: that joins all HTML parts, so
 * that an open comment in one would hide the next, and drops each part's charset and address.
 */
interface MimePart {
  headers: Header[];
  contentType: StructuredHeader & { multipart: string | false };
  contentDisposition: StructuredHeader;
  contentTransferEncoding: { encoding: string };
  childNodes: MimePart[];
  content: ArrayBuffer | null;
  getTextContent(): string;
}

export interface MailContext {
  /** The message's position in its file. */
  number: number;
  /** Where the message stands, if it is attached to another. */
  place: Place;
  page: string | undefined;
  /** Whether it was pasted or saved by an editor, which turns raw text into Unicode whatever its headers say. */
  isRecoded: boolean;
  /** Reads a part as a file of its own. `format` is given for a body, which is never guessed at. */
  readPart(bytes: Uint8Array, origin: Origin, place: Place, format?: Format): Promise<Contents>;
}

const merge = (all: Contents[]): Contents => ({
  links: all.flatMap(({ links }) => links),
  skipped: all.flatMap(({ skipped }) => skipped),
});

/** A saved web page (MHTML) gives each part's address, which its relative links need. */
function locationOf({ headers }: MimePart): URL | undefined {
  const location = headers.find(({ key }) => key === 'content-location' || key === 'content-base')?.value;
  const url = parseUrl(decodeWords(location ?? '').replace(/[\s"]/g, ''));
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

/** postal-mime decodes the text that it can, since it knows mail's spellings of charsets and `format=flowed`. */
function bytesOf(part: MimePart, isBody: boolean, isRecoded: boolean): { bytes: Uint8Array; charset?: string } {
  const bytes = new Uint8Array(part.content ?? []);
  const isRaw = !/base64|quoted-printable/.test(part.contentTransferEncoding.encoding);
  if (isRecoded && isRaw && bytes.some((byte) => byte >= 0x80)) return { bytes, charset: 'utf-8' };
  const { value: type, params } = part.contentType.parsed;
  const isText = isBody || (type.startsWith('text/') && params.charset !== undefined);
  if (!isText || getBOMEncoding(bytes)) return { bytes };
  return { bytes: new TextEncoder().encode(part.getTextContent()), charset: 'utf-8' };
}

async function readLeaf(part: MimePart, context: MailContext): Promise<Contents> {
  const { value: type, params } = part.contentType.parsed;
  const disposition = part.contentDisposition.parsed;
  const name = decodeWords(disposition.params.filename ?? params.name ?? '');
  const isBody = /^text\/(?:plain|html)$/.test(type) && disposition.value !== 'attachment' && !name;
  const location = locationOf(part);
  const shownName = name || location?.pathname.split('/').at(-1) || type;
  const attachment = [context.place.attachment, shownName].filter(Boolean).join('/');
  const place = isBody ? context.place : { ...context.place, attachment };

  const unread = unreadAttachmentKind({ type, name });
  if (unread === 'picture') {
    const picture = { type, bytes: new Uint8Array(part.content ?? []) };
    return { links: [], skipped: [{ ...place, reason: unread, picture }] };
  }
  if (unread) return skip(unread, place);
  const { bytes, charset } = bytesOf(part, isBody, context.isRecoded);
  if (isBody && !bytes.length) return merge([]);
  const origin = { type, name, charset, page: location?.href ?? context.page };
  const contents = await context.readPart(
    bytes,
    origin,
    place,
    isBody ? (declaredFormat({ type }) ?? 'plain') : undefined,
  );
  // Some mail programs still decode uuencode and UTF-7, which postal-mime leaves as they are.
  const isUndecoded = /uue/.test(part.contentTransferEncoding.encoding) || /utf-?7/i.test(params.charset ?? '');
  return isUndecoded ? merge([contents, skip('encoded', place)]) : contents;
}

/** Alternatives say the same in several formats, the richest last. Of the others, only what they add is kept. */
function mergeAlternatives(alternatives: Contents[]): Contents {
  const seen = new Set<string>();
  const keyOf = (href: string, text = '') => `${parseUrl(href)?.href ?? href} ${text}`;
  const additions = alternatives.toReversed().map(({ links, skipped }) => {
    // Another wording is no news, but a label that names a site may be a lie.
    const added = links.filter(({ href, text }) => !seen.has(keyOf(href, findLinks(text ?? '').length ? text : '')));
    for (const { href, text } of links) seen.add(keyOf(href)).add(keyOf(href, text));
    return { links: added, skipped };
  });
  return merge(additions);
}

async function readTree(part: MimePart, context: MailContext): Promise<Contents> {
  const { multipart } = part.contentType;
  if (!multipart) return readLeaf(part, context);
  if (!part.childNodes.length) {
    // The boundary is missing or wrong. What is not encoded can still be read.
    const bytes = new Uint8Array(part.content ?? []);
    const rest = bytes.length ? [await context.readPart(bytes, {}, context.place, 'text')] : [];
    return merge([...rest, skip('damaged', context.place)]);
  }
  const children: Contents[] = [];
  for (const child of part.childNodes) children.push(await readTree(child, context));
  return multipart === 'alternative' ? mergeAlternatives(children) : merge(children);
}

/** `source` is null for a message that is too large. */
export async function readMessage(source: Uint8Array | null, context: MailContext): Promise<Contents> {
  const parser = new PostalMime({ forceRfc822Attachments: true });
  const email = source && (await parser.parse(source).catch(() => null));
  const message = { number: context.number, subject: email?.subject ?? null, id: email?.messageId ?? null };
  const place = { message, ...context.place };
  if (!email) return skip(source ? 'damaged' : 'too-large', place);

  const inSubject = findLinksInPart(email.subject ?? '', newDocumentState('plain')).map((link) => ({
    ...link,
    ...place,
  }));
  const { root } = parser as unknown as { root: MimePart };
  return merge([{ links: inSubject, skipped: [] }, await readTree(root, { ...context, place })]);
}
