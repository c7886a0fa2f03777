// iCalendar (RFC 5545) and vCard, which share their syntax.
import { normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { fromHex } from '@exodus/bytes/hex.js';
import { decodeUtf8 } from '../core/url/percent.ts';
import type { Chunks } from './chunks.ts';

const PROPERTY = /^(?<name>[\w.-]+)(?<parameters>;(?:[^":]|"[^"]*"){0,1000})?:(?<value>.*)$/s;
/** Identifiers that look like addresses, and are never shown. */
const IDENTIFIER = /^(?:UID|PRODID|RELATED-TO|TZID)$/i;
/** Thunderbird keeps a description's HTML in a parameter. */
const INLINE_HTML = /^data:text\/html,/i;

/** Joins folded lines. A fold may split a character, so this takes one character for each byte, before decoding. */
export async function* unfold(lines: Chunks<string>): Chunks<string> {
  let held = '';
  for await (const chunk of lines) {
    const text = (held + chunk).replace(/\n[ \t]/g, '');
    held = text.endsWith('\n') ? '\n' : '';
    const ready = held ? text.slice(0, -1) : text;
    if (ready) yield ready;
  }
}

/** In vCard 2.1, a value in quoted-printable goes on after a line that ends in `=`. */
const LINE = /^[^:\n]*QUOTED-PRINTABLE[^:\n]*:(?:.*=\n)*.*|^.+/gim;

/** The lines of each event or contact. */
export const entriesIn = (text: string): string[][] =>
  text.split(/^(?=BEGIN:V(?:EVENT|CARD))/im).map((entry) => entry.match(LINE) ?? []);

function decodeQuotedPrintable(value: string, parameters: string): string {
  const decoder = new TextDecoder(normalizeEncoding(/CHARSET=([\w-]+)/i.exec(parameters)?.[1] ?? '') ?? 'utf-8');
  return value
    .replaceAll('=\n', '')
    .replace(/(?:=[\dA-F]{2})+/gi, (escapes) => decoder.decode(fromHex(escapes.replaceAll('=', ''))));
}

/** The texts in one unfolded line, or an attachment that stands in it. */
export function readProperty(line: string): { texts: string[]; attachment?: string } {
  const { name = '', parameters = '', value = line } = PROPERTY.exec(line)?.groups ?? {};
  if (IDENTIFIER.test(name)) return { texts: [] };
  if (/;ENCODING=(?:BASE64|B)\b/i.test(parameters)) {
    return { texts: [], attachment: /FILENAME="?([^";]+)/i.exec(parameters)?.[1] ?? name };
  }
  if (/QUOTED-PRINTABLE/i.test(parameters)) return { texts: [decodeQuotedPrintable(value, parameters)] };
  const quoted = Array.from(parameters.matchAll(/(?<!CN)="([^"]*)"/gi), ([, text = '']) =>
    INLINE_HTML.test(text) ? decodeUtf8(text.replace(INLINE_HTML, '')) : text,
  );
  // In a URL, a backslash is itself.
  const isUrl = /^(?:URL|ATTACH)$/i.test(name);
  const escapes = isUrl ? /\\([,;:])/g : /\\([\\,;:nN])/g;
  return { texts: [...quoted, value.replace(escapes, (_, character: string) => character.replace(/n/i, '\n'))] };
}
