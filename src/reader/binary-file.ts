// Sends a binary file to the thread that opens it, and finds the links in the pieces that come back.
import { type DocumentState, type FoundLink, findLinksInPart, newDocumentState } from '../core/find/index.ts';
import { labelled } from '../core/find/link.ts';
import { resolverFor } from '../core/find/target.ts';
import { canParse } from '../core/url/parse.ts';
import {
  type BinaryKind,
  type InnerFile,
  MAX_FILE_MEGABYTES,
  MAX_UNPACKED_MEGABYTES,
  type Piece,
} from './binary/piece.ts';
import { type Chunks, whole } from './chunks.ts';
import {
  type Contents,
  contents,
  type Envelope,
  inside,
  linksAt,
  merge,
  mergeAlternatives,
  skip,
  wordsAt,
} from './contents.ts';
import { drawingsInText } from './drawing.ts';
import { readDrawings } from './drawn-codes.ts';
import { declaredFormat } from './format.ts';
import type { Allowance, Job, ReadPart } from './job.ts';
import { placeOf, readEnvelope } from './mail.ts';
import { parseMessage } from './mime.ts';
import { countWords, mayBeMessage, SOME_WORDS, type WordsBeside, wordsBesideIn } from './picture-words.ts';
import { readQrContent } from './qr-content.ts';

/** The time is many times what an honest file takes, on a slow machine too. */
const allowanceFor = ({ length }: Uint8Array): Allowance => ({
  deadline: Date.now() + 30_000 + 3000 * (length / 2 ** 20),
  bytes: MAX_UNPACKED_MEGABYTES * 2 ** 20,
});

/** The header that a message arrived with says more than Outlook's own fields do. */
async function withHeader(envelope: Envelope, header: string | undefined): Promise<Envelope> {
  const sent = header ? (await parseMessage(header))?.envelope : undefined;
  if (!sent?.from.length) return envelope;
  return { ...sent, subject: envelope.subject ?? sent.subject, to: [...sent.to, ...envelope.to] };
}

/** The links that a file gives itself. A footer's link is on every page, so each is given once. */
function linksIn(pieces: Piece[], state: DocumentState): FoundLink[] {
  const resolve = resolverFor(state);
  // A reader may come upon a link a second time, where its label is not at hand.
  const withLabel = new Set(pieces.flatMap((piece) => ('href' in piece && piece.label.trim() ? piece.href : [])));
  const links = pieces.flatMap((piece) => {
    if ('text' in piece) return findLinksInPart(piece.text, state);
    if ('codes' in piece) return piece.codes.flatMap((code) => readQrContent(code).links);
    if (!('href' in piece) || (!piece.label.trim() && withLabel.has(piece.href))) return [];
    const href = resolve(piece.href);
    return href ? labelled(href, piece.label) : [];
  });
  return [...new Map(links.map((link) => [`${link.href} ${link.text}`, link])).values()];
}

/** What the file itself says, without the files inside it. */
function readOwn(pieces: Piece[], { place, page, shownSize }: Job, words: number): Contents {
  const base = pieces.find((piece) => 'base' in piece)?.base;
  const state = newDocumentState('plain', base && canParse(base) ? base : page);
  const links = linksIn(pieces, state);
  const pictures = pieces.filter((piece) => 'codes' in piece);
  const losses = pieces.filter((piece) => 'skipped' in piece);
  const reasons = new Set([...losses.flatMap(({ skipped, name }) => (name ? [] : skipped)), ...state.leftOut]);
  if (pictures.some(({ size }) => size && mayBeMessage(shownSize ?? size, words))) reasons.add('picture-words');
  if (place.attachment && reasons.delete('binary')) reasons.add('other-attachment');
  return merge([
    { ...linksAt(place, links), pictures: pictures.map(({ codes }) => ({ codes, ...place })) },
    wordsAt(place, state),
    ...[...reasons].map((reason) => skip(reason, place)),
    ...losses.flatMap(({ skipped, name }) => (name ? skip(skipped, inside(place, name)) : [])),
  ]);
}

async function readFiles(
  files: InnerFile[],
  job: Job & { allowance: Allowance },
  words: WordsBeside,
  readPart: ReadPart,
) {
  const { allowance, page } = job;
  const bodies: Contents[] = [];
  const attached: Contents[] = [];
  // All are counted before any is opened, since all are in memory.
  allowance.bytes -= files.reduce((sum, { bytes }) => sum + bytes.length, 0);
  for (const { bytes, isInText, ...origin } of files) {
    if (allowance.bytes < 0 || Date.now() > allowance.deadline) {
      attached.push(skip('oversized', job.place));
      break;
    }
    const place = origin.name ? inside(job.place, origin.name) : job.place;
    const format = origin.name || !origin.type ? undefined : (declaredFormat(origin) ?? 'plain');
    const part = { ...origin, page, place, format, wordsBeside: isInText ? words.embedded : words.attached };
    (origin.name ? attached : bodies).push(await readPart(bytes, job, part));
  }
  return merge([mergeAlternatives(bodies.reverse()), ...attached]);
}

export async function readBinary(kind: BinaryKind, chunks: Chunks<Uint8Array>, job: Job, readPart: ReadPart) {
  const bytes = await whole(chunks, MAX_FILE_MEGABYTES);
  if (!bytes) return skip('oversized', job.place);
  const allowance = job.allowance ?? allowanceFor(bytes);
  const pieces = await job.open({ kind, bytes }, allowance.deadline);
  const files = pieces.flatMap((piece) => ('file' in piece ? piece.file : []));

  const outlook = pieces.find((piece) => 'envelope' in piece);
  const envelope = outlook && (await withHeader(outlook.envelope, outlook.header));
  const place = envelope ? placeOf(envelope, 1, job.place) : job.place;
  const bodies = files.flatMap(({ name, type, bytes }) =>
    type && !name ? { type, text: () => new TextDecoder().decode(bytes) } : [],
  );
  const words =
    kind === 'picture'
      ? (job.wordsBeside ?? (job.depth ? SOME_WORDS : 0))
      : countWords(pieces.map((piece) => ('text' in piece ? piece.text : 'label' in piece ? piece.label : '')));
  const isMail = envelope || bodies.length > 0;
  const wordsBeside = isMail ? wordsBesideIn(bodies) : { attached: SOME_WORDS, embedded: words };
  return merge([
    envelope ? readEnvelope(envelope, place, bodies) : contents(),
    readOwn(pieces, { ...job, place }, words),
    await readDrawings(
      pieces.flatMap((piece) => ('text' in piece ? drawingsInText(piece.text) : [])),
      { ...job, place, allowance },
    ),
    await readFiles(files, { ...job, place, allowance }, wordsBeside, readPart),
  ]);
}
