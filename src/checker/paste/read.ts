// Reads what the user handed over. Loaded only when there is something to read, since the parsers are large.
import { findLinks, MAX_TEXT_LENGTH } from '../../core/find/index.ts';
import { MessageAnswer } from '../../message/answer.ts';
import { describePlace, describeSkipped } from '../../message/places.ts';
import type { MessageReport } from '../../message/report.ts';
import { redactMessage, ticketLines } from '../../message/ticket.ts';
import { type Answer, presentAnswer } from '../../message/wording.ts';
import { type Phrase, plainText } from '../../present/phrase.ts';
import { chunksOf } from '../../reader/chunks.ts';
import { contents, merge, skip } from '../../reader/contents.ts';
import { type Contents, type Message, messageOf, readFile, readPasted, readStream } from '../../reader/index.ts';
import { readQrContent } from '../../reader/qr-content.ts';
import { judge, type PageLink, type TabSettings } from '../../rules/judge.ts';
import { t, translate } from '../../ui/text.ts';
import { open } from './thread.ts';
import type { Pasted } from './use-pasted.ts';

/** What a mail program knows about every link of the message that it shows. */
export type LinkContext = Pick<PageLink, 'sender' | 'noArrivalCheck'>;

export interface Judged {
  facts: MessageReport;
  answer: Answer;
  /** Each with the message's claim, so that it is judged alike in every view. */
  links: PageLink[];
  /** Whether it is one link with no words around it, and so no message. */
  isLoneLink: boolean;
  ticket(): string;
}

/** One message, one file that holds none, or one paste. */
export interface Reading {
  /** The file's name, and which of its messages this is if it has several. */
  source: Phrase;
  /** One sentence for each part that was not read. */
  unread: string[];
  /** How many QR codes were read. */
  codes: number;
  /** The content of those that are not simply a link. */
  codeTexts: string[];
  /** Whether it is a picture in which no code was found. */
  isBlankPicture: boolean;
  judge(settings: TabSettings, context?: LinkContext): Judged;
}

/** A page keeps every link in memory. The command reads files of any size. */
const MOST_MEGABYTES = 50;

function judgeAll(found: Contents, name: string | undefined, settings: TabSettings, context?: LinkContext): Judged {
  const answer = new MessageAnswer({ protect: settings.protectedSites, trusted: settings.trustedHosts }, name);
  for (const link of found.links) answer.addLink(link, judge({ ...link, ...context }, settings));
  answer.addRest(found);
  const facts = answer.report();
  return {
    facts,
    answer: presentAnswer(translate, facts),
    links: found.links.map(({ message, attachment, ...link }) => ({ ...link, ...context, claim: facts.claim })),
    isLoneLink: name === undefined && answer.isLoneLink,
    ticket: () => ticketLines(translate, redactMessage(facts)).join('\n'),
  };
}

interface Origin {
  /** The file's name. */
  name?: string;
  /** Set for one of a mailbox's messages. */
  message?: Message | undefined;
  isPicture?: boolean;
}

function readingOf(found: Contents, { name, message, isPicture = false }: Origin = {}): Reading {
  const codes = found.pictures.flatMap((picture) => picture.codes);
  return {
    source: describePlace(translate, message ? { message } : {}, name),
    unread: found.skipped.map(({ message, ...part }) => plainText(describeSkipped(translate, part))),
    codes: codes.length,
    codeTexts: codes.flatMap((content) => readQrContent(content).text ?? []),
    isBlankPicture: isPicture && !codes.length && found.skipped.every(({ reason }) => reason === 'picture-words'),
    judge: (settings, context) => judgeAll(found, name, settings, context),
  };
}

/** Not `fetch`, which the extension's content security policy forbids for `data:` URLs. */
async function readScreenshot(dataUrl: string): Promise<Reading> {
  const binary = atob(dataUrl.slice(dataUrl.indexOf(',') + 1));
  const bytes = Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
  return readingOf(await readFile(bytes, {}, open), { isPicture: true });
}

async function readOneFile(file: File): Promise<Reading[]> {
  const { name, type } = file;
  const notRead = (reason: string) => [{ ...readingOf(skip('unreadable'), { name }), unread: [reason] }];
  if (file.size > MOST_MEGABYTES * 2 ** 20) return notRead(t('fileTooLarge', { megabytes: MOST_MEGABYTES }));
  // A folder, or a file that has gone since it was chosen.
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return notRead(t('fileUnreadable'));
  const batches: Contents[] = [];
  for await (const batch of readStream(chunksOf(new Uint8Array(bytes)), { name, type }, open)) batches.push(batch);
  if (batches.length > 1 && batches.every(messageOf)) {
    return batches.map((batch) => readingOf(batch, { name, message: messageOf(batch) }));
  }
  const found = merge(type === 'image/svg+xml' ? [...batches, skip('picture')] : batches);
  return [readingOf(found, { name, isPicture: type.startsWith('image/') })];
}

const readAsFile = (text: string, type?: string) =>
  readFile(new TextEncoder().encode(text), { type, charset: 'utf-8' }, open);

/** Formatted text has the real links. Its plain form has their labels, which are not links of their own. */
async function readText({ text, html, links = [] }: Pasted): Promise<Reading> {
  const formatted = html ? await readAsFile(html, 'text/html') : contents({ links });
  const known = new Set(
    formatted.links.flatMap(({ href, text: label = '' }) => [href, ...findLinks(label).map((found) => found.href)]),
  );
  // A file is read in parts, so its length has no such limit.
  const plain = await (text.length > MAX_TEXT_LENGTH ? readAsFile(text) : readPasted(text, open));
  return readingOf(merge([formatted, { ...plain, links: plain.links.filter(({ href }) => !known.has(href)) }]));
}

export async function read(pasted: Pasted): Promise<Reading[]> {
  if (pasted.screenshot) return [await readScreenshot(pasted.screenshot)];
  if (!pasted.files) return [await readText(pasted)];
  const readings: Reading[][] = [];
  for (const file of pasted.files) readings.push(await readOneFile(file));
  return readings.flat();
}
