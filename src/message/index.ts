// The library's check of a whole message.
import { analyze } from '../core/analyze.ts';
import { findLinks, findWords } from '../core/find/index.ts';
import type { Context } from '../core/report.ts';
import { contents, type Envelope } from '../reader/contents.ts';
import { MessageAnswer } from './answer.ts';
import type { MessageReport } from './report.ts';

export interface Message {
  /** Plain text, Markdown or HTML. */
  body: string;
  /** The name that the sender goes by. */
  fromName?: string | undefined;
  /** The sender's mail address. */
  from?: string | undefined;
  /** The recipient's mail address. */
  to?: string | undefined;
  subject?: string | undefined;
  /** The names of the attached files. Their contents are not read. */
  attachments?: readonly string[] | undefined;
}

export type MessageContext = Pick<Context, 'protect' | 'trusted' | 'resolved' | 'noArrivalCheck'>;

/** Callers in plain JavaScript pass null, and other things, for what they do not have. */
const textsIn = (value: unknown) =>
  [value].flat().filter((each) => typeof each === 'string' && each !== '') as string[];

function envelopeOf({ from, fromName, to, subject }: Partial<Message>): Envelope[] {
  if (!textsIn([from, fromName, subject]).length) return [];
  const [name = null, subjectText = null] = [textsIn(fromName)[0], textsIn(subject)[0]];
  return [{ from: textsIn(from), name, replyTo: [], to: textsIn(to), subject: subjectText, date: null, id: null }];
}

/** One answer for a text or a mail. Pure and synchronous; never throws. */
export function analyzeMessage(message: string | Message, context?: MessageContext): MessageReport {
  const given: Partial<Message> = typeof message === 'string' ? { body: message } : (message ?? {});
  const [body = ''] = textsIn(given.body);
  const attachments = textsIn(given.attachments);
  const answer = new MessageAnswer({ protect: textsIn(context?.protect), trusted: textsIn(context?.trusted) });
  for (const link of [...findLinks(textsIn(given.subject)[0] ?? ''), ...findLinks(body, { offsets: true })]) {
    answer.addLink(link, analyze(link.href, { ...context, text: link.text, isAlt: link.isAlt }));
  }
  answer.addRest(
    contents({
      envelopes: envelopeOf(given),
      words: [{ text: findWords(body) }],
      attachments,
      skipped: attachments.map((attachment) => ({ reason: 'other-attachment', attachment })),
    }),
  );
  return answer.report();
}
