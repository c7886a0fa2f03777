// A PDF in Japanese, Chinese or Korean often names one of Adobe's character maps without including it.
import { latin1fromString } from '@exodus/bytes/single-byte.js';
import { inflateSync } from 'fflate';

/** PDF.js asks an object of this shape for the data that it does not carry itself. */
export class CharacterMaps {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    const maps: Record<string, string> = (await import('./character-maps.json')).default;
    // A map of UTF-16 includes that of UCS-2, and the two editions of JIS differ only in the shapes of some characters.
    const name = filename
      .replace(/\.bcmap$/, '')
      .replace(/^(Uni[A-Z]+)(?:2004)?-(?:UCS2|UTF16)-([HV])$/, '$1-UTF16-$2');
    const packed = maps[name];
    if (!packed) throw new Error(`${name} is not supported.`);
    return inflateSync(latin1fromString(atob(packed)));
  }
}
