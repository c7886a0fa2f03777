// The output of --by-message: one answer for each message.
import type { MessageReport } from '../message/report.ts';
import { redactMessage } from '../message/ticket.ts';
import { type Message, messageOf } from '../reader/index.ts';
import { checkLink, contentsOf, fileOf, newAnswer } from './analysis.ts';
import type { Input, Options } from './options.ts';
import { messageCsv, messageJson, messageLines } from './output/message.ts';
import type { Session } from './session.ts';

async function printTicket(session: Session, options: Options, input: Input, whole: MessageReport, message?: Message) {
  const { t, writer, tally } = session;
  const answered = { report: options.has('reveal') ? whole : redactMessage(whole), message, file: fileOf(input) };
  if (options.has('json')) await writer.print([messageJson(answered)]);
  else if (options.has('csv')) await writer.print([messageCsv(t, answered)]);
  else await writer.print(messageLines(t, answered), 2);
  tally.addMessage(whole);
  await writer.flush();
}

/** Prints a ticket for each message in `input`, or for the whole of it if it is no mail. */
export async function checkMessages(session: Session, options: Options, input: Input): Promise<void> {
  let answer = newAnswer(options, input);
  let isMail = false;
  for await (const batch of contentsOf(session, options, input)) {
    for (const link of batch.links) {
      const { report, context } = await checkLink(session, options, input, link);
      answer.addLink({ ...link, text: context.text }, report);
    }
    answer.addRest(batch);
    const message = messageOf(batch);
    if (!message) continue;
    await printTicket(session, options, input, answer.report(), message);
    answer = newAnswer(options, input);
    isMail = true;
  }
  if (!isMail) await printTicket(session, options, input, answer.report());
}
