import { base64 } from '../core/unwrap/steps.ts';

const BASE64 = /^[\w+/-]{8,10000}={0,2}$/;
/** Many words are valid base64 by chance, but they decode to controls and rare signs. */
const isReadable = (text: string) => /^[ -~\t\n\r\p{L}\p{M}\p{P}\p{Sc}\p{Zs}]+$/u.test(text);

/** The text that `value` encodes in either alphabet of base64, or null if it encodes none. */
export function base64Text(value: string): string | null {
  if (!BASE64.test(value)) return null;
  const text = base64(value);
  return text && isReadable(text) && /[\p{L}\d]{3}/u.test(text) ? text : null;
}
