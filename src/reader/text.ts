// Finds the links in decoded text, a part at a time, and says what it had to leave out.
import { type DocumentState, decodeEntities, findLinksInPart, newDocumentState } from '../core/find/index.ts';
import { bytesOfBase64, type Chunks } from './chunks.ts';
import { type Contents, inside, linksAt, merge, type SkipReason, skip, wordsAt } from './contents.ts';
import { drawingsInHtml, drawingsInText } from './drawing.ts';
import { readDrawings } from './drawn-codes.ts';
import type { Format } from './format.ts';
import { evaluate, HYPERLINK_CALL } from './hyperlink.ts';
import type { Job, ReadPart } from './job.ts';
import { htmlPartsOf, partsOf } from './parts.ts';
import { fetchesMessage, wordsBesideIn } from './picture-words.ts';
import { inspectText } from './text-losses.ts';

/** Windows runs these when they are opened, whatever type a mail gives them. */
const SCRIPT_NAME = /\.(?:jse?|vb[se]|ws[fh]|ps1|bat|cmd)$/i;
/** A browser drops a tag that the file ends in, and its link with it. */
const ENDS_IN_TAG = /<[a-z][\w:]*\s[^<>]*$/i;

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

/** Icons are too small to hold a code. */
const INLINE_PICTURE =
  /data:image\/(?!x-icon|vnd\.microsoft\.icon)([\w.+-]{1,40})(?:;[\w=-]{1,40})?;base64,([a-z\d+/\s]+)/gi;

/** A page can hold its pictures itself, and a QR code among them. */
async function* readInlinePictures(html: string, job: Job, readPart: ReadPart): AsyncGenerator<Contents> {
  // Only a mail's body is given its format.
  if (job.format && job.place.message && fetchesMessage(html)) yield skip('picture-words', job.place);
  const place = inside(job.place, 'picture');
  const subtypes = new Map(Array.from(html.matchAll(INLINE_PICTURE), ([, subtype, base64 = '']) => [base64, subtype]));
  const wordsBeside = subtypes.size ? wordsBesideIn([{ type: 'text/html', text: () => html }]).embedded : undefined;
  for (const [encoded, subtype] of subtypes) {
    const bytes = bytesOfBase64(encoded);
    yield bytes ? await readPart(bytes, job, { place, type: `image/${subtype}`, wordsBeside }) : skip('picture', place);
  }
}

export const leftOutOf = ({ leftOut, isTooComplex }: DocumentState): SkipReason[] =>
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
  // A password form is suspect in a page that came as a file, but not in one that is known to be some site's page.
  const isFile = page === undefined || place.attachment !== undefined;
  for await (const decoded of format === 'html' ? htmlPartsOf(text) : partsOf(text)) {
    const { text: part, losses } = inspectText(decoded, format);
    for (const reason of losses) unread.add(reason);
    if (format === 'html' && ENDS_IN_TAG.test(part)) unread.add('cut-off');
    const markup = format === 'table' ? withAnchors(part, unread) : part;
    const found = linksAt(place, findLinksInPart(format === 'xml' ? decodeEntities(part) : markup, state));
    for (const link of found.links) if (isFile && state.passwordTargets.has(link.href)) link.takesPassword = true;
    const drawn = await readDrawings((format === 'html' ? drawingsInHtml : drawingsInText)(part), job);
    for (const { reason } of drawn.skipped) unread.add(reason);
    yield merge([found, { ...drawn, skipped: [] }]);
    if (format === 'html') yield* readInlinePictures(part, job, readPart);
    if (state.isTooComplex && format === 'html') break;
  }
  if (format === 'html' || format === 'text' || format === 'plain') yield wordsAt(place, state);
  if (isFile && state.passwordTargets.has(null)) unread.add('password-form');
  // Newsletters keep relative links and the addresses of scripts from their templates. In a mail, neither leads anywhere.
  const isMailBody = place.message && job.format && page === undefined;
  if (isMailBody) state.leftOut.delete('relative-links');
  if ((state.loadsScripts && !isMailBody) || (job.depth && SCRIPT_NAME.test(job.name ?? ''))) unread.add('scripts');
  for (const reason of new Set([...leftOutOf(state), ...unread])) yield skip(reason, place);
}
