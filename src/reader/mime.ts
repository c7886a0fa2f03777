// The only file that knows postal-mime's own tree, which its types leave out. Its usual result will not do: that joins
// all HTML parts, so that an open comment in one would hide the next, and drops each part's charset and address.
import PostalMime, { type Address, decodeWords, type Email, type Header } from 'postal-mime';
import type { Envelope } from './contents.ts';

interface StructuredHeader {
  parsed: { value: string; params: Record<string, string | undefined> };
}

interface PrivateNode {
  headers: Header[];
  contentType: StructuredHeader & { multipart: string | false };
  contentDisposition: StructuredHeader;
  contentTransferEncoding: { value: string; encoding: string };
  childNodes: PrivateNode[];
  content: ArrayBuffer | null;
  getTextContent(): string;
}

export interface MimePart {
  type: string;
  charset: string | undefined;
  transferEncoding: string;
  /** Empty if it has none. */
  name: string;
  isAttachment: boolean;
  /** A saved web page (MHTML) gives each part's address. */
  location: string;
  /** The subtype of a multipart, such as `alternative`. */
  multipart: string | false;
  /** What divides a multipart's children. */
  boundary: string | undefined;
  /** Whether a header says that the content is stored somewhere else. */
  isElsewhere: boolean;
  children: MimePart[];
  bytes: Uint8Array;
  /** postal-mime knows mail's spellings of charsets, and `format=flowed`. */
  text(): string;
}

/** Apple Mail's mark in a `.partial.emlx`, and Thunderbird's on a detached attachment. */
const STORED_ELSEWHERE = ['x-apple-content-length', 'x-mozilla-external-attachment-url'];

function partOf(node: PrivateNode): MimePart {
  const { value: type, params } = node.contentType.parsed;
  const disposition = node.contentDisposition.parsed;
  const location = node.headers.find(({ key }) => key === 'content-location' || key === 'content-base')?.value;
  return {
    type,
    charset: params.charset,
    transferEncoding: node.contentTransferEncoding.encoding || node.contentTransferEncoding.value,
    name: decodeWords(disposition.params.filename ?? params.name ?? ''),
    isAttachment: disposition.value === 'attachment',
    location: decodeWords(location ?? '').replace(/[\s"]/g, ''),
    multipart: node.contentType.multipart,
    boundary: node.contentType.multipart ? params.boundary?.trimEnd() : undefined,
    isElsewhere: node.headers.some(({ key }) => STORED_ELSEWHERE.includes(key)),
    children: node.childNodes.map(partOf),
    bytes: new Uint8Array(node.content ?? []),
    text: () => node.getTextContent(),
  };
}

const addressesIn = (...lists: (Address | Address[] | undefined)[]) =>
  lists.flat().flatMap((each) => (each ? (each.group ?? [each]) : []).flatMap(({ address }) => address || []));

const envelopeOf = (email: Email): Envelope => ({
  from: addressesIn(email.from),
  name: email.from?.name || null,
  replyTo: addressesIn(email.replyTo),
  to: [...addressesIn(email.to, email.cc), ...(email.deliveredTo ? [email.deliveredTo] : [])],
  subject: email.subject ?? null,
  date: email.date ?? null,
  id: email.messageId ?? null,
  returnPath: email.returnPath,
  authenticationResults: email.headers.find(({ key }) => key === 'authentication-results')?.value,
});

/** Null if the message cannot be parsed. */
export async function parseMessage(
  source: Uint8Array | string,
): Promise<{ envelope: Envelope; root: MimePart } | null> {
  const parser = new PostalMime({ forceRfc822Attachments: true });
  const email = await parser.parse(source).catch(() => null);
  return email && { envelope: envelopeOf(email), root: partOf((parser as unknown as { root: PrivateNode }).root) };
}
