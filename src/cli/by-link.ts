// The usual output: a report for each link.
// The usual output: a report for each link.
import fs from 'node:fs';
import { describeSkipped, nameSkipped } from '../message/places.ts';
import { type MessageClaim, withMessageClaim } from '../message/report.ts';
import { plainText } from '../present/phrase.ts';
import { type Message, messageOf, type Skipped } from '../reader/index.ts';
import { checkLink, contentsOf, fileOf, newAnswer } from './analysis.ts';
import type { Input, Options } from './options.ts';
import { csvLine, csvSkippedLine } from './output/csv.ts';
import { briefLines, type CheckedLink, fullLines, jsonLine, jsonSkippedLine } from './output/link.ts';
import { answerLines } from './output/message.ts';
import { reasonsFor, whyLines } from './output/why.ts';
import { printError, type Session, shownName } from './session.ts';

function linesFor({ t, terminal }: Session, options: Options, link: CheckedLink): string[] {
  const { href, context } = link;
  if (options.has('json')) return [jsonLine(link, options.has('why') ? reasonsFor(href, context) : undefined)];
  if (options.has('csv')) return [csvLine(t, link, options.has('reveal'))];
  const view = { t, terminal, reveals: options.has('reveal') };
  const isFull =
    options.has('full') ||
    options.has('reveal') ||
    (link.file === undefined && !options.has('brief') && !options.has('why'));
  return [
    ...(isFull ? fullLines : briefLines)(view, link),
    ...(options.has('why') ? whyLines(view, href, context) : []),
  ];
}

const CANNOT_BE_OPENED: Skipped['reason'][] = [
  'picture',
  'outlook',
  'old-office',
  'binary',
  'oversized',
  'encrypted',
  'unreadable',
  'too-large',
  'too-deep',
  'damaged',
];

/** A file or a message that cannot be opened is an error. An attachment only makes the result incomplete. */
const isError = ({ reason, attachment }: Skipped) => !attachment && CANNOT_BE_OPENED.includes(reason);

async function reportSkipped({ t, stdio, writer, tally }: Session, options: Options, input: Input, skipped: Skipped) {
  const file = shownName(t, input);
  stdio.stderr.write(`whereto: ${plainText(describeSkipped(t, skipped, file))}\n`);
  // An empty file holds nothing that could have been missed.
  if (skipped.reason !== 'empty') tally.addSkipped(plainText(nameSkipped(t, skipped, file)));
  tally.hasError ||= isError(skipped);
  if (options.has('csv')) await writer.print([csvSkippedLine(t, input.name, skipped)]);
  if (options.has('json') && skipped.reason !== 'empty') await writer.print([jsonSkippedLine(input.name, skipped)]);
}

const isForPeople = (options: Options) => !options.has('json') && !options.has('csv');

/** A message's answer comes first, so its links wait for it. With more than these, the answer comes last. */
const MOST_WAITING = 1000;

/** A pipe that is still open may never end, so its links do not wait. */
const isOpenPipe = ({ stdio }: Session, { kind, name }: Input) =>
  kind === 'file' && (name === '-' ? !stdio.stdin.readableEnded : !fs.statSync(name).isFile());

/** Prints a report for each link in `input`, under its message's answer, and names what was skipped. */
export async function checkInput(session: Session, options: Options, input: Input): Promise<void> {
  const { t, terminal, writer, tally } = session;
  const before = tally.total;
  let answer = isForPeople(options) ? newAnswer(options, input) : null;
  const waiting: CheckedLink[] = [];
  let isRefused = false;
  let isMail = false;

  async function printWaiting(claim?: MessageClaim | null): Promise<void> {
    for (const link of waiting.splice(0)) {
      const report = withMessageClaim(link.report, claim);
      tally.add(report);
      await writer.print(linesFor(session, options, { ...link, report }), answer ? 1 : 0);
    }
    await writer.flush();
  }

  async function printAnswered(message?: Message): Promise<void> {
    const report = answer && !answer.isLoneLink ? answer.report() : null;
    // Of a file with nothing to judge, standard error says all that there is to say.
    if (report && (report.linkCount || report.original || report.hasPhoneNumber || report.programs.length)) {
      await writer.print(answerLines(t, terminal, { report, message, file: fileOf(input) }), 1);
    }
    await printWaiting(report?.claim);
    answer &&= newAnswer(options, input);
  }

  for await (const batch of contentsOf(session, options, input)) {
    for (const found of batch.links) {
      const link = await checkLink(session, options, input, found);
      answer?.addLink({ ...found, text: link.context.text }, link.report);
      waiting.push(link);
    }
    answer?.addRest(batch);
    const message = messageOf(batch);
    isMail ||= message !== undefined;
    if (message) await printAnswered(message);
    else if (!answer || waiting.length > MOST_WAITING || isOpenPipe(session, input)) await printWaiting();
    for (const part of batch.skipped) {
      await reportSkipped(session, options, input, part);
      isRefused ||= !part.attachment && (isError(part) || part.reason === 'empty');
    }
  }
  if (!isMail) await printAnswered();
  // One file without links among several is worth a message, but is no failure.
  if (tally.total === before && !isRefused) printError(session, 'cliNoLink', { name: shownName(t, input) });
}
