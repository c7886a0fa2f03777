// Finds the messages in a saved file. Strings here hold one character for each byte, and their lines end in `\n`.
import type { Chunks } from './chunks.ts';

/** A limit is needed because a message is decoded in memory. Mail servers seldom accept over 35 MB. */
export const MAX_MESSAGE_MEGABYTES = 64;

const FIELD = String.raw`[\w.-]{1,80}:(?!//)`;
const HEADER_LINE = new RegExp(String.raw`^(?:${FIELD}|[ \t]|>?From\b)`);
/** Headers that people also write in notes, and those that only programs write. */
const PERSONAL = /^(?:from|to|subject|mime-version|content-transfer-encoding):/im;
const TECHNICAL = /^(?:mime-version|content-type|content-transfer-encoding|received|message-id|return-path):/im;
const MULTIPART = /^content-type:\s*multipart\//im;
const USUAL_FIRST_HEADER =
  '(?:From|To|Subject|Date|Received|Status|(?:MIME|Mime|Return|Delivered|Envelope|Message|Content|X)-[\\w-]{1,80}):';
const DATE = String.raw`(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? .{0,40}\d:\d\d.{0,40}`;
/** Programs differ in what they put after "From ". A date or a usual header below tells the line from a sentence. */
const SEPARATOR = String.raw`From(?: .{0,400}${DATE}\n(?=${FIELD})|(?: .{0,400})?\n(?=${USUAL_FIRST_HEADER}))`;
const STARTS_AS_HEADER = new RegExp(String.raw`^\s*(?:From |${USUAL_FIRST_HEADER})`, 'i');
const MAILBOX_START = new RegExp(`^${SEPARATOR}`);
const NEXT_MESSAGE = new RegExp(String.raw`\n${SEPARATOR}`);
/** Longer than anything that `SEPARATOR` matches. */
const MAX_SEPARATOR_LENGTH = 1024;
/** Apple Mail's `.emlx` puts the message between its length and a property list. */
const EMLX_LENGTH = /^\d+ *\n/;
const EMLX_PROPERTIES = /^<\?xml[^>]*>\s*(?:<!DOCTYPE plist|<plist)/;

const headerOf = (start: string) => start.replace(/\r\n?/g, '\n').trimStart().replace(EMLX_LENGTH, '').split('\n\n')[0];

/** Notes often quote "From:" and "Subject:", so a file that is not named as mail must also have a technical header. */
export function isMail(start: string, isNamedMail: boolean): boolean {
  const header = headerOf(start) ?? '';
  if (!HEADER_LINE.test(header)) return false;
  if (isNamedMail) return PERSONAL.test(header) || TECHNICAL.test(header);
  if (MAILBOX_START.test(header)) return true;
  // The last line may be cut short.
  const wholeLines = header.split('\n').slice(0, -1);
  if (!wholeLines.every((line) => HEADER_LINE.test(line))) return false;
  return MULTIPART.test(header) || (PERSONAL.test(header) && TECHNICAL.test(header));
}

/** Whether the input so far may be a mail's header that has not ended yet. */
export const isInHeader = (start: string) => STARTS_AS_HEADER.test(start) && !/\n\r?\n/.test(start.trimStart());

export interface SavedMessage {
  /** Null if it is too large. */
  source: string | null;
  /** The file ends within the header, or before the length that it states. */
  isCutOff: boolean;
}

function fromEmlx(saved: string): SavedMessage {
  const properties = saved.lastIndexOf('<?xml');
  const hasProperties = properties > 0 && EMLX_PROPERTIES.test(saved.slice(properties));
  const source = (hasProperties ? saved.slice(0, properties) : saved).replace(EMLX_LENGTH, '');
  return { source, isCutOff: !hasProperties && source.length < Number.parseInt(saved, 10) };
}

/** Only one message is held at a time. */
export async function* messagesIn(chunks: Chunks<string>): AsyncGenerator<SavedMessage> {
  let isMailbox: boolean | undefined;
  let message: string | null = '';
  // The end of the input so far, which may be the first half of a separator.
  let tail = '';

  function add(text: string): void {
    const fits = message !== null && message.length + text.length <= MAX_MESSAGE_MEGABYTES * 2 ** 20;
    message = fits ? message + text : null;
  }

  function finish(rest: string, isLast: boolean): SavedMessage {
    add(rest);
    const source = message?.trimStart().replace(MAILBOX_START, '') ?? null;
    message = '';
    if (source !== null && EMLX_LENGTH.test(source)) return fromEmlx(source);
    return { source, isCutOff: isLast && !source?.includes('\n\n') };
  }

  for await (const chunk of chunks) {
    isMailbox ??= /^\s*From\s/.test(chunk);
    const pieces = isMailbox ? (tail + chunk).split(NEXT_MESSAGE) : [tail + chunk];
    const unfinished = pieces.pop() ?? '';
    for (const piece of pieces) yield finish(piece, false);
    add(unfinished.slice(0, -MAX_SEPARATOR_LENGTH));
    tail = unfinished.slice(-MAX_SEPARATOR_LENGTH);
  }
  yield finish(tail, true);
}
