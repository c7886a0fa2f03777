// Has a binary file opened, and finds the links in what it holds.
import { findLinksInPart, newDocumentState } from '../core/find/index.ts';
import { labelled } from '../core/find/link.ts';
import { resolverFor } from '../core/find/target.ts';
import { type BinaryKind, type InnerFile, MAX_FILE_MEGABYTES, type Piece } from './binary/piece.ts';
import { type Chunks, whole } from './chunks.ts';
import {
  type Contents,
  contents,
  type Envelope,
  inside,
  linksAt,
  merge,
  mergeAlternatives,
  type Place,
  type SkipReason,
  skip,
  wordsAt,
} from './contents.ts';
import { declaredFormat } from './format.ts';
import type { Job, ReadPart } from './job.ts';
import { placeOf, readEnvelope } from './mail.ts';
import { parseMessage } from './mime.ts';
import { readQrContent } from './qr-content.ts';

/** Many times what an honest file takes, on a slow machine too. */
const allowedTime = ({ length }: Uint8Array) => 30_000 + 3000 * (length / 2 ** 20);

/** The header that a message arrived with says more than Outlook's own fields do. */
async function withHeader(envelope: Envelope, header: string | undefined): Promise<Envelope> {
  const sent = header ? (await parseMessage(header))?.envelope : undefined;
  if (!sent?.from.length) return envelope;
  return { ...sent, subject: envelope.subject ?? sent.subject, to: [...sent.to, ...envelope.to] };
}

/** What the file itself says. A footer's link is on every page, so each link and each loss is given once. */
function readOwn(pieces: Piece[], place: Place, page: string | undefined): Contents {
  const state = newDocumentState('plain', page);
  const resolve = resolverFor(state);
  const links = pieces.flatMap((piece) => {
    if ('text' in piece) return findLinksInPart(piece.text, state);
    if ('codes' in piece) return piece.codes.flatMap((code) => readQrContent(code).links);
    const href = 'href' in piece && resolve(piece.href);
    return href ? labelled(href, piece.label) : [];
  });
  const reasons = pieces.flatMap((piece): SkipReason[] => ('skipped' in piece ? [piece.skipped] : []));
  return {
    ...linksAt(place, [...new Map(links.map((link) => [`${link.href} ${link.text}`, link])).values()]),
    words: wordsAt(place, state).words,
    skipped: [...new Set([...reasons, ...state.leftOut])].map((reason) => ({
      ...place,
      reason: reason === 'binary' && place.attachment ? 'other-attachment' : reason,
    })),
    pictures: pieces.flatMap((piece) => ('codes' in piece ? { ...piece, ...place } : [])),
  };
}

async function readFiles(files: InnerFile[], job: Job, readPart: ReadPart): Promise<Contents> {
  const bodies: Contents[] = [];
  const attached: Contents[] = [];
  for (const { bytes, ...origin } of files) {
    const place = origin.name ? inside(job.place, origin.name) : job.place;
    const format = origin.name || !origin.type ? undefined : (declaredFormat(origin) ?? 'plain');
    (origin.name ? attached : bodies).push(await readPart(bytes, job, { ...origin, page: job.page, place, format }));
  }
  return merge([mergeAlternatives(bodies.reverse()), ...attached]);
}

export async function readBinary(kind: BinaryKind, chunks: Chunks<Uint8Array>, job: Job, readPart: ReadPart) {
  const bytes = await whole(chunks, MAX_FILE_MEGABYTES);
  if (!bytes) return skip('oversized', job.place);
  const deadline = job.deadline ?? Date.now() + allowedTime(bytes);
  const pieces = await job.open({ kind, bytes }, deadline);
  const files = pieces.flatMap((piece) => ('file' in piece ? piece.file : []));

  const outlook = pieces.find((piece) => 'envelope' in piece);
  const envelope = outlook && (await withHeader(outlook.envelope, outlook.header));
  const place = envelope ? placeOf(envelope, 1, job.place) : job.place;
  const bodies = files.flatMap(({ name, type, bytes }) =>
    type && !name ? { type, text: () => new TextDecoder().decode(bytes) } : [],
  );
  return merge([
    envelope ? readEnvelope(envelope, place, bodies) : contents(),
    readOwn(pieces, place, job.page),
    await readFiles(files, { ...job, place, deadline }, readPart),
  ]);
}
