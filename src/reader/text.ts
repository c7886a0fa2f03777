// Finds the links in decoded text, a part at a time, and says what it had to leave out.
import { latin1fromString } from '@exodus/bytes/single-byte.js';
import {
  type DocumentState,
  decodeEntities,
  findLinksInPart,
  newDocumentState,
  startsAsHtml,
} from '../core/find/index.ts';
import { entriesIn, readProperty } from './calendar.ts';
import type { Chunks } from './chunks.ts';
import {
  type Contents,
  contents,
  inside,
  linksAt,
  merge,
  mergeAlternatives,
  type SkipReason,
  skip,
  wordsAt,
} from './contents.ts';
import type { Format } from './format.ts';
import { evaluate, HYPERLINK_CALL } from './hyperlink.ts';
import type { Job, Part, ReadPart } from './job.ts';
import { htmlPartsOf, partsOf } from './parts.ts';

/** A mail's encoded part, in text that is not read as mail. */
const ENCODED_PART = /^Content-Transfer-Encoding: *(?:base64|quoted-printable)/im;

const escapeHtml = (text: string) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Rewrites a table's `HYPERLINK` formulas as anchors, which keep their labels. */
function withAnchors(cells: string, unread: Set<SkipReason>): string {
  return cells.replace(HYPERLINK_CALL, (call, target?: string, label?: string) => {
    const href = evaluate(target);
    if (href !== undefined) return ` <a href="${escapeHtml(href)}">${escapeHtml(evaluate(label) ?? '')}</a> `;
    unread.add('formulas');
    return call;
  });
}

const INLINE_PICTURE = /data:image\/(?:png|jpe?g|gif);base64,([a-z\d+/\s]+)/gi;

/** A page can hold its pictures itself, and a QR code among them. */
async function* readInlinePictures(html: string, job: Job, readPart: ReadPart): AsyncGenerator<Contents> {
  const place = inside(job.place, 'picture');
  for (const encoded of new Set(Array.from(html.matchAll(INLINE_PICTURE), ([, base64 = '']) => base64))) {
    const bytes = bytesOfBase64(encoded);
    yield bytes ? await readPart(bytes, job, { place, type: 'image/*' }) : skip('picture', place);
  }
}

function bytesOfBase64(encoded: string): Uint8Array | null {
  try {
    return latin1fromString(atob(encoded));
  } catch {
    return null;
  }
}

const leftOutOf = ({ leftOut, isTooComplex }: DocumentState): SkipReason[] =>
  isTooComplex ? [...leftOut, 'too-complex'] : [...leftOut];

export async function* readText(
  text: Chunks<string>,
  format: Format,
  job: Job,
  readPart: ReadPart,
): AsyncGenerator<Contents> {
  const { place, page } = job;
  const state = newDocumentState(format === 'html' || format === 'plain' ? format : 'text', page);
  const unread = new Set<SkipReason>();
  // A saved page that says which site it is from may well ask for a password.
  const isFile = page === undefined || place.attachment !== undefined;
  for await (const part of format === 'html' ? htmlPartsOf(text) : partsOf(text)) {
    if (ENCODED_PART.test(part)) unread.add('encoded');
    if (part.includes('\0')) unread.add('zeros');
    const markup = format === 'table' ? withAnchors(part, unread) : part;
    const found = linksAt(place, findLinksInPart(format === 'xml' ? decodeEntities(part) : markup, state));
    for (const link of found.links) if (isFile && state.passwordTargets.has(link.href)) link.takesPassword = true;
    yield found;
    if (format === 'html') yield* readInlinePictures(part, job, readPart);
    if (state.isTooComplex && format === 'html') break;
  }
  if (format === 'html' || format === 'text' || format === 'plain') yield wordsAt(place, state);
  if (isFile && state.passwordTargets.has(null)) unread.add('password-form');
  for (const reason of [...leftOutOf(state), ...unread]) yield skip(reason, place);
}

export async function* readCalendar(text: Chunks<string>, { place, page }: Part): AsyncGenerator<Contents> {
  function readValue(value: string): Contents {
    const state = newDocumentState(startsAsHtml(value) ? 'html' : 'text', page);
    const links = linksAt(place, findLinksInPart(value, state));
    return state.isTooComplex ? merge([links, skip('too-complex', place)]) : links;
  }
  const hasLabel = ({ links }: Contents) => Number(links.some(({ text }) => text));
  for await (const part of partsOf(text)) {
    const entries = entriesIn(part).map((lines) => {
      const properties = lines.map(readProperty);
      // An invitation gives its link as the place, in the description, and in the description's HTML.
      const values = properties.flatMap(({ texts }) => texts).map(readValue);
      const attached = properties.flatMap(({ attachment }) => attachment ?? []);
      return merge([
        mergeAlternatives(values.sort((a, b) => hasLabel(b) - hasLabel(a))),
        ...attached.map((name) => skip('other-attachment', inside(place, name))),
      ]);
    });
    yield merge([...entries, part.includes('\0') ? skip('zeros', place) : contents()]);
  }
}
