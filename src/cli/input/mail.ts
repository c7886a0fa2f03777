import type { Attachment, Email } from 'postal-mime';
import { reasonOf, UserError } from '../errors.ts';
import type { Chunks } from './chunks.ts';

/** MIME is decoded in memory. Mail servers accept little more than half of this. */
const MAX_MEGABYTES = 64;

const HEADER_LINE = /^(?:[\w.-]+:(?!\/\/)|[ \t]|From )/;
const PERSONAL = /^(?:from|to|subject|mime-version):/im;
const TECHNICAL = /^(?:mime-version|content-type|content-transfer-encoding|received|message-id|return-path):/im;
const FIRST_HEADER = /^(?:from|to|subject|date|mime-version|received|return-path|delivered-to|message-id|content-|x-)/i;
const MAILBOX_SEPARATOR = /^From \S+ +\w{3} \w{3} .*\r?\n/m;

const startOf = (head: Buffer) => head.toString('latin1').replace(/\r\n?/g, '\n').trimStart();

export const isInHeader = (head: Buffer) => FIRST_HEADER.test(startOf(head)) && !startOf(head).includes('\n\n');

/** Notes often quote "From:" and "Subject:", so a file that is not named as mail must also have a technical header. */
export function isMail(head: Buffer, path: string): boolean {
  const header = startOf(head).split('\n\n', 1)[0] ?? '';
  if (/\.(?:eml|mbox|mht|mhtml)$/i.test(path) && HEADER_LINE.test(header) && PERSONAL.test(header)) return true;
  const lines = header.split('\n');
  // The last line may be cut short.
  return lines.slice(0, -1).every((line) => HEADER_LINE.test(line)) && PERSONAL.test(header) && TECHNICAL.test(header);
}

async function parse(message: string): Promise<Email> {
  const { default: PostalMime } = await import('postal-mime');
  try {
    return await PostalMime.parse(Buffer.from(message, 'latin1'), { forceRfc822Attachments: true });
  } catch (error) {
    throw new UserError('cliMailUnreadable', { reason: reasonOf(error) });
  }
}

export interface Mail {
  /** The subject, and the body as a mail program shows it: the HTML, if there is any. */
  texts: string[];
  /** Attached messages and text files. */
  attachments: { name: string; bytes: Buffer }[];
}

const isText = ({ mimeType, filename }: Attachment) =>
  /^text\/|^message\/(?:rfc822|global)$|\+xml$/.test(mimeType) ||
  /\.(?:eml|s?html?|txt|csv|url)$/i.test(filename ?? '');

/** Decodes a saved message, or each message of a mailbox. */
export async function* mailsIn(bytes: Chunks<Buffer>): AsyncGenerator<Mail> {
  let saved = '';
  for await (const chunk of bytes) {
    saved += chunk.toString('latin1');
    if (saved.length > MAX_MEGABYTES * 2 ** 20) throw new UserError('cliMailTooLarge', { limit: `${MAX_MEGABYTES}` });
  }
  saved = (saved.includes('\n') ? saved : saved.replaceAll('\r', '\n')).trimStart();
  for (const message of saved.startsWith('From ') ? saved.split(MAILBOX_SEPARATOR).filter(Boolean) : [saved]) {
    const { subject = '', html, text = '', attachments } = await parse(message);
    yield {
      texts: [subject, html ?? text],
      attachments: attachments.filter(isText).map(({ filename, mimeType, content }) => ({
        name: mimeType.startsWith('message/') ? '.eml' : (filename ?? ''),
        bytes: Buffer.from(content as ArrayBuffer),
      })),
    };
  }
}
