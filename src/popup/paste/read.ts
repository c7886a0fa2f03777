// Turns what the user handed over into links. Loaded only when there is something to read, since the parsers are large.
import { findLinks, MAX_TEXT_LENGTH } from '../../core/find/index.ts';
import { translate } from '../../platform/i18n.ts';
import type { PageLink } from '../../platform/messages.ts';
import { plainText } from '../../present/phrase.ts';
import { code } from '../../present/visible.ts';
import {
  type Contents,
  describePlace,
  describeSkipped,
  readFile,
  readPasted,
  type Skipped,
} from '../../reader/index.ts';
import { t } from '../../ui/text.ts';
import { readQrContent } from '../qr/content.ts';
import type { Pasted } from './use-pasted.ts';

export interface Reading {
  links: PageLink[];
  /** One sentence for each part that was not read. */
  unread: string[];
  /** How many QR codes were read. */
  codes: number;
  /** The content of those that are not simply a link. */
  codeTexts: string[];
}

/** The popup keeps every link in memory. The command reads files of any size. */
const MOST_MEGABYTES = 50;
/** Searching a picture can take a second, and a mailbox may hold thousands. */
const MOST_PARTS_SEARCHED = 20;

const NOTHING: Reading = { links: [], unread: [], codes: 0, codeTexts: [] };

const merge = (readings: Reading[]): Reading => ({
  links: readings.flatMap(({ links }) => links),
  unread: readings.flatMap(({ unread }) => unread),
  codes: readings.reduce((sum, { codes }) => sum + codes, 0),
  codeTexts: readings.flatMap(({ codeTexts }) => codeTexts),
});

const notRead = (name: string, reason: string): Reading => ({
  ...NOTHING,
  unread: [`${plainText([code(name)])}: ${reason}`],
});

async function readPicture(picture: Blob): Promise<Reading> {
  const { readQrCodes } = await import('../qr/decode.ts');
  const contents = (await readQrCodes(picture)).map(readQrContent);
  return {
    links: contents.flatMap(({ links }) => links),
    unread: [],
    codes: contents.length,
    codeTexts: contents.flatMap(({ text }) => text ?? []),
  };
}

/** An attached picture is searched for QR codes. It is still named, since it may show more than those. */
async function readSkipped(part: Skipped, fileName: string | undefined): Promise<Reading> {
  const { picture } = part;
  const reading = picture && (await readPicture(new Blob([new Uint8Array(picture.bytes)])).catch(() => null));
  if (!reading) return { ...NOTHING, unread: [plainText(describeSkipped(translate, part, fileName))] };
  const place = plainText(describePlace(translate, part, fileName));
  return { ...reading, unread: [`${place}: ${t(reading.codes > 0 ? 'pictureWithCode' : 'pictureWithoutCode')}`] };
}

async function fromContents({ links, skipped }: Contents, fileName?: string): Promise<Reading> {
  const readings: Reading[] = [{ ...NOTHING, links: links.map(({ message, attachment, ...link }) => link) }];
  const isOneMessage = [...links, ...skipped].every(({ message }) => (message?.number ?? 1) === 1);
  for (const [index, original] of skipped.entries()) {
    const part = { ...original };
    // Naming the only message would make every line longer, and say nothing.
    if (isOneMessage) delete part.message;
    if (index >= MOST_PARTS_SEARCHED) delete part.picture;
    readings.push(await readSkipped(part, fileName));
  }
  return merge(readings);
}

/** Not `fetch`, which the extension's content security policy forbids for `data:` URLs. */
function readScreenshot(dataUrl: string): Promise<Reading> {
  const binary = atob(dataUrl.slice(dataUrl.indexOf(',') + 1));
  return readPicture(new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]));
}

async function readOneFile(file: File, isAlone: boolean): Promise<Reading> {
  const { name, type } = file;
  if (file.size > MOST_MEGABYTES * 2 ** 20) return notRead(name, t('fileTooLarge', { megabytes: MOST_MEGABYTES }));
  const isDrawing = type === 'image/svg+xml';
  if (type.startsWith('image/') && !isDrawing) {
    const reading = await readPicture(file).catch(() => notRead(name, t('pictureUnreadable')));
    const isBlank = reading.codes === 0 && reading.unread.length === 0;
    return isBlank && !isAlone ? notRead(name, t('pictureWithoutCode')) : reading;
  }
  // A folder, or a file that has gone since it was chosen.
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return notRead(name, t('fileUnreadable'));
  const reading = await fromContents(await readFile(new Uint8Array(bytes), { name, type }), name);
  return isDrawing ? merge([reading, notRead(name, t('pictureUnreadable'))]) : reading;
}

async function readFiles(files: File[]): Promise<Reading> {
  const readings: Reading[] = [];
  for (const file of files) readings.push(await readOneFile(file, files.length === 1));
  return merge(readings);
}

const readAsFile = (text: string, type?: string) =>
  readFile(new TextEncoder().encode(text), { type, charset: 'utf-8' });

/** Formatted text has the real links. Its plain form has their labels, which are not links of their own. */
async function readText({ text, html, links = [] }: Pasted): Promise<Reading> {
  const formatted = html ? await fromContents(await readAsFile(html, 'text/html')) : { ...NOTHING, links };
  const known = new Set(
    formatted.links.flatMap(({ href, text: label = '' }) => [href, ...findLinks(label).map((found) => found.href)]),
  );
  // A file is read in parts, so its length has no such limit.
  const plain = await fromContents(await (text.length > MAX_TEXT_LENGTH ? readAsFile(text) : readPasted(text)));
  return merge([formatted, { ...plain, links: plain.links.filter(({ href }) => !known.has(href)) }]);
}

export function read(pasted: Pasted): Promise<Reading> {
  if (pasted.screenshot) return readScreenshot(pasted.screenshot);
  return pasted.files ? readFiles(pasted.files) : readText(pasted);
}
