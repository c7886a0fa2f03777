// S/MIME can wrap a mail or a file in its signature (RFC 5652). That hides nothing, and the signature is not verified.
import type { AsnType } from 'asn1js';
import { concat } from './chunks.ts';
import type { SkipReason } from './contents.ts';
import { MAX_MESSAGE_MEGABYTES } from './mailbox.ts';

const SIGNED_DATA = '1.2.840.113549.1.7.2';
/** Enveloped data, and its authenticated form. */
const ENCRYPTED_DATA = ['1.2.840.113549.1.7.3', '1.2.840.113549.1.9.16.1.23'];
/** Programs that sign as they send cut the content into pieces of a kilobyte, and each piece is a node. */
const LIMITS = { maxContentLength: MAX_MESSAGE_MEGABYTES * 2 ** 20, maxNodes: 200_000 };

/** The content of a `.p7m`, or why there is none to read. */
export async function signedContent(bytes: Uint8Array): Promise<Uint8Array | SkipReason> {
  const { fromBER, Constructed, ObjectIdentifier, OctetString } = await import('asn1js');
  const childrenOf = (node: AsnType | undefined) => (node instanceof Constructed ? node.valueBlock.value : []);
  const octetsOf = (node: AsnType): Uint8Array[] => {
    if (!(node instanceof OctetString)) return [];
    return node.idBlock.isConstructed ? node.valueBlock.value.flatMap(octetsOf) : [node.valueBlock.valueHexView];
  };

  let parsed: ReturnType<typeof fromBER>;
  try {
    parsed = fromBER(bytes, LIMITS);
  } catch {
    return 'unreadable';
  }
  const [contentType, wrapped] = parsed.offset < 0 ? [] : childrenOf(parsed.result);
  const type = contentType instanceof ObjectIdentifier ? contentType.getValue() : '';
  if (type !== SIGNED_DATA) return ENCRYPTED_DATA.includes(type) ? 'encrypted' : 'unreadable';
  const [_version, _digestAlgorithms, encapsulated] = childrenOf(childrenOf(wrapped)[0]);
  const [_innerType, content] = childrenOf(encapsulated);
  const pieces = childrenOf(content).flatMap(octetsOf);
  return pieces.length ? concat(pieces) : 'unreadable';
}
