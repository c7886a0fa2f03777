// iCalendar (RFC 5545) and vCard, which share their syntax. They are read line by line, because ical.js refuses a whole
// file for one bad line, for a missing end, or for vCard 2.1's parameters, and the other links must still be found.
import { normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { fromHex } from '@exodus/bytes/hex.js';
import { findLinksInPart, newDocumentState, startsAsHtml } from '../core/find/index.ts';
import { decodeUtf8 } from '../core/url/percent.ts';
import { bytesOfBase64, type Chunks } from './chunks.ts';
import { type Contents, inside, linksAt, merge, mergeAlternatives, skip } from './contents.ts';
import type { Job, ReadPart } from './job.ts';
import { partsOf } from './parts.ts';
import { leftOutOf } from './text.ts';
import { inspectText } from './text-losses.ts';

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
const entriesIn = (text: string): string[][] =>
  text.split(/^(?=BEGIN:V(?:EVENT|CARD))/im).map((entry) => entry.match(LINE) ?? []);

function decodeQuotedPrintable(value: string, parameters: string): string {
  const decoder = new TextDecoder(normalizeEncoding(/CHARSET=([\w-]+)/i.exec(parameters)?.[1] ?? '') ?? 'utf-8');
  return value
    .replaceAll('=\n', '')
    .replace(/(?:=[\dA-F]{2})+/gi, (escapes) => decoder.decode(fromHex(escapes.replaceAll('=', ''))));
}

interface Attachment {
  name: string;
  type: string | undefined;
  base64: string;
}

/** The texts in one unfolded line, or an attachment that stands in it. */
function readProperty(line: string): { texts: string[]; attachment?: Attachment } {
  const { name = '', parameters = '', value = line } = PROPERTY.exec(line)?.groups ?? {};
  if (IDENTIFIER.test(name)) return { texts: [] };
  const picture = /^data:(image\/[\w.+-]+);base64\\?,(.*)/is.exec(value);
  if (picture || /;ENCODING=(?:BASE64|B)\b/i.test(parameters)) {
    const fileName = /FILENAME="?([^";]+)/i.exec(parameters)?.[1];
    const type = picture?.[1] ?? /FMTTYPE="?([^";]+)/i.exec(parameters)?.[1];
    return { texts: [], attachment: { name: fileName ?? name, type, base64: picture?.[2] ?? value } };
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

function readValue(value: string, { place, page }: Job): Contents {
  const state = newDocumentState(startsAsHtml(value) ? 'html' : 'text', page);
  const links = linksAt(place, findLinksInPart(value, state));
  return merge([links, ...leftOutOf(state).map((reason) => skip(reason, place))]);
}

const hasLabel = ({ links }: Contents) => Number(links.some(({ text }) => text));

async function readEntry(lines: string[], job: Job, readPart: ReadPart): Promise<Contents> {
  const properties = lines.map(readProperty);
  // An invitation gives its link as the place, in the description, and in the description's HTML.
  const values = properties.flatMap(({ texts }) => texts).map((value) => readValue(value, job));
  const found = [mergeAlternatives(values.sort((a, b) => hasLabel(b) - hasLabel(a)))];
  for (const { name, type, base64 } of properties.flatMap(({ attachment }) => attachment ?? [])) {
    const bytes = bytesOfBase64(base64);
    const place = inside(job.place, name);
    found.push(bytes ? await readPart(bytes, job, { name, type, place }) : skip('damaged-part', place));
  }
  return merge(found);
}

export async function* readCalendar(text: Chunks<string>, job: Job, readPart: ReadPart): AsyncGenerator<Contents> {
  let isOpen = false;
  for await (const decoded of partsOf(text)) {
    const { text: part, losses } = inspectText(decoded, 'calendar');
    for (const lines of entriesIn(part)) yield await readEntry(lines, job, readPart);
    for (const reason of losses) yield skip(reason, job.place);
    const lastMark = part.match(/^(?:BEGIN|END)(?=:V(?:CALENDAR|CARD))/gim)?.at(-1);
    if (lastMark) isOpen = lastMark.toUpperCase() === 'BEGIN';
  }
  if (isOpen) yield skip('cut-off', job.place);
}
