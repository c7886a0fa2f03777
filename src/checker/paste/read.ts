// Turns what the user handed over into links. Loaded only when there is something to read, since the parsers are large.
import { findLinks, MAX_TEXT_LENGTH } from '../../core/find/index.ts';
import { MessageAnswer, type MessageVerdict } from '../../message/answer.ts';
import { describeSkipped } from '../../message/places.ts';
import { headerLines, senderLines, summaryLines, verdictLabel } from '../../message/summary.ts';
import { plainText } from '../../present/phrase.ts';
import { code } from '../../present/visible.ts';
import { contents, merge, skip } from '../../reader/contents.ts';
import { type Contents, readFile, readPasted } from '../../reader/index.ts';
import { readQrContent } from '../../reader/qr-content.ts';
import { judge, type PageLink, type TabSettings } from '../../rules/judge.ts';
import { t, translate } from '../../ui/text.ts';
import { open } from './thread.ts';
import type { Pasted } from './use-pasted.ts';

/** The answer for a whole message, in words. */
export interface MessageSummary {
  verdict: MessageVerdict;
  label: string;
  /** Its headers, and what is wrong with its senders. */
  lines: string[];
  report(): string;
}

export interface Reading {
  links: PageLink[];
  /** One sentence for each part that was not read. */
  unread: string[];
  /** How many QR codes were read. */
  codes: number;
  /** The content of those that are not simply a link. */
  codeTexts: string[];
  /** Set if what was read is one message. */
  summarize?: ((settings: TabSettings) => MessageSummary) | undefined;
}

/** A page keeps every link in memory. The command reads files of any size. */
const MOST_MEGABYTES = 50;

function summarize(found: Contents, settings: TabSettings): MessageSummary {
  const answer = new MessageAnswer();
  for (const link of found.links) answer.addLink(link, judge(link, settings));
  answer.addRest(found, (href, protect) =>
    judge({ href }, { ...settings, protectedSites: [...settings.protectedSites, ...protect] }),
  );
  return {
    verdict: answer.verdict,
    label: verdictLabel(translate, answer.verdict),
    lines: [...headerLines(translate, answer), ...answer.senders.flatMap((sender) => senderLines(translate, sender))],
    report: () => summaryLines(translate, answer).join('\n'),
  };
}

function readingOf(found: Contents, fileName?: string): Reading {
  const { links, skipped, envelopes, pictures } = found;
  const codes = pictures.flatMap(({ codes }) => codes);
  const isOneMessage = [...envelopes, ...skipped].every(({ message }) => (message?.number ?? 1) === 1);
  return {
    links: links.map(({ message, attachment, ...link }) => link),
    // Naming the only message would make every line longer, and say nothing.
    unread: skipped.map(({ message, ...part }) =>
      plainText(describeSkipped(translate, isOneMessage || !message ? part : { ...part, message }, fileName)),
    ),
    codes: codes.length,
    codeTexts: codes.flatMap((content) => readQrContent(content).text ?? []),
    summarize: isOneMessage && envelopes.length ? (settings) => summarize(found, settings) : undefined,
  };
}

/** Not `fetch`, which the extension's content security policy forbids for `data:` URLs. */
async function readScreenshot(dataUrl: string): Promise<Reading> {
  const binary = atob(dataUrl.slice(dataUrl.indexOf(',') + 1));
  const bytes = Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
  return readingOf(await readFile(bytes, {}, open));
}

async function readOneFile(file: File, isAlone: boolean): Promise<Reading> {
  const { name, type } = file;
  const notRead = (reason: string) => ({ ...readingOf(contents()), unread: [`${plainText([code(name)])}: ${reason}`] });
  if (file.size > MOST_MEGABYTES * 2 ** 20) return notRead(t('fileTooLarge', { megabytes: MOST_MEGABYTES }));
  // A folder, or a file that has gone since it was chosen.
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return notRead(t('fileUnreadable'));
  const found = await readFile(new Uint8Array(bytes), { name, type }, open);
  const reading = readingOf(type === 'image/svg+xml' ? merge([found, skip('picture')]) : found, name);
  const isBlank = type.startsWith('image/') && reading.codes === 0 && reading.unread.length === 0;
  return isBlank && !isAlone ? notRead(t('pictureWithoutCode')) : reading;
}

async function readFiles(files: File[]): Promise<Reading> {
  const readings: Reading[] = [];
  for (const file of files) readings.push(await readOneFile(file, files.length === 1));
  return {
    links: readings.flatMap(({ links }) => links),
    unread: readings.flatMap(({ unread }) => unread),
    codes: readings.reduce((sum, { codes }) => sum + codes, 0),
    codeTexts: readings.flatMap(({ codeTexts }) => codeTexts),
    summarize: files.length === 1 ? readings[0]?.summarize : undefined,
  };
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

export function read(pasted: Pasted): Promise<Reading> {
  if (pasted.screenshot) return readScreenshot(pasted.screenshot);
  return pasted.files ? readFiles(pasted.files) : readText(pasted);
}
