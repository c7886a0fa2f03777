import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { analyse } from 'chardet';

/**
 * The encoding of bytes that declare none. chardet's best guess will not do: it prefers Latin-1 for English in UTF-8
 * with one Cyrillic letter, which is just what a homograph is. So Unicode is taken whenever chardet finds it possible.
 */
function encodingOf(bytes: Uint8Array): string {
  return analyse(bytes).find(({ name }) => /^UTF-(?:8|16)/.test(name))?.name ?? 'windows-1252';
}

/** The text of a file in UTF-8, Windows-1252, or UTF-16 with a byte order mark. */
export const decodeText = (bytes: Uint8Array): string => new TextDecoder(encodingOf(bytes)).decode(bytes);

/** A decoder for a file that arrives in chunks. If no encoding is declared, the first chunk that is not ASCII decides. */
export function streamDecoder(declared?: string): (chunk: Uint8Array) => string {
  let decoder = declared ? new TextDecoder(declared) : undefined;
  return (chunk) => {
    if (!decoder && chunk.every((byte) => byte < 0x80)) return new TextDecoder().decode(chunk);
    decoder ??= new TextDecoder(encodingOf(chunk));
    return decoder.decode(chunk, { stream: true });
  };
}
