// Reads each input, analyses its links and prints the results.
import fs from 'node:fs';
import type { Readable } from 'node:stream';
import { findWords } from '../core/find/index.ts';
import { analyze } from '../core/index.ts';
import { MessageAnswer } from '../message/answer.ts';
import { describeSkipped, nameSkipped } from '../message/places.ts';
import { type MessageClaim, type MessageReport, withMessageClaim } from '../message/report.ts';
import { redactMessage } from '../message/ticket.ts';
import { plainText } from '../present/phrase.ts';
import { code } from '../present/visible.ts';
import { contents } from '../reader/contents.ts';
import {
  type Contents,
  type Link,
  type Message,
  messageOf,
  type Open,
  readStream,
  type Skipped,
} from '../reader/index.ts';
import { failureSentence, lookUp } from '../rules/look-up.ts';
import { UserError } from './errors.ts';
import { askService } from './follow.ts';
import { linksInArgument } from './input/argument.ts';
import { bytesOf } from './input/file.ts';
import { filesAt } from './input/folder.ts';
import { type CliKey, type CliTranslate, tell } from './language.ts';
import type { Input, Options } from './options.ts';
import { csvHeader, csvLine, csvSkippedLine } from './output/csv.ts';
import { briefLines, type CheckedLink, fullLines, jsonLine, jsonSkippedLine } from './output/link.ts';
import { answerLines, MESSAGE_COLUMNS, messageCsv, messageJson, messageLines } from './output/message.ts';
import type { Terminal } from './output/terminal.ts';
import { reasonsFor, whyLines } from './output/why.ts';
import type { Writer } from './output/writer.ts';
import type { Tally } from './tally.ts';

/** The parts of `process` that the command uses. */
export interface Stdio {
  stdin: Readable & { isTTY?: boolean };
  stdout: NodeJS.WritableStream & { isTTY?: boolean; columns?: number; fd?: number };
  stderr: NodeJS.WritableStream;
  env: NodeJS.ProcessEnv;
}

/** What one run of the command works with. */
export interface Session {
  t: CliTranslate;
  stdio: Stdio;
  open: Open;
  terminal: Terminal;
  writer: Writer;
  tally: Tally;
  /** What --follow found for each link, since every request may count as a click. */
  followed: Map<string, Record<string, string>>;
}

export function printError({ t, stdio }: Session, key: CliKey, untrusted: Record<string, string>): void {
  const shown = (value: string) => code(value.trim() ? value : `"${value}"`, 200);
  const values = Object.fromEntries(Object.entries(untrusted).map(([name, value]) => [name, shown(value)]));
  stdio.stderr.write(`whereto: ${plainText(tell(t, key, values))}\n`);
}

async function* contentsOf(
  { stdio, open }: Session,
  { context: { page } }: Options,
  { kind, name }: Input,
): AsyncGenerator<Contents> {
  if (kind === 'argument') {
    const links = linksInArgument(name, page);
    if (!links.length) throw new UserError('cliNoLinkOrFile');
    return yield contents({ links, words: [{ text: findWords(name) }] });
  }
  const bytes = bytesOf(name, stdio.stdin);
  try {
    yield* readStream(bytes, { name, page }, open);
  } finally {
    // An input that is refused must not keep the command waiting for its end.
    await bytes.return?.();
  }
}

async function follow({ t, stdio, followed }: Session, href: string, context: Options['context']) {
  if (followed.has(href)) return followed.get(href);
  const { resolved, failure } = await lookUp(href, context, askService);
  if (failure) stdio.stderr.write(`whereto: ${plainText(failureSentence(t, failure))}\n`);
  if (failure || Object.keys(resolved).length) followed.set(href, resolved);
  return resolved;
}

const fileOf = ({ kind, name }: Input) => (kind === 'file' ? name : undefined);

/** The one place where a link is analysed. */
async function checkLink(session: Session, options: Options, input: Input, link: Link): Promise<CheckedLink> {
  const { href, text, isAlt, takesPassword, message, attachment } = link;
  const place = { ...(message && { message }), ...(attachment && { attachment }) };
  const label = options.context.text === undefined ? { text, isAlt } : {};
  const resolved = options.has('follow') ? await follow(session, href, options.context) : undefined;
  const context = { ...options.context, ...label, takesPassword, resolved };
  const isProse = link.isProse === true && options.context.text === undefined;
  return { href, context, isProse, report: analyze(href, context), file: fileOf(input), place };
}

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

const shownName = (t: CliTranslate, { name }: Input) => (name === '-' ? t('cliStandardInput') : name);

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

const newAnswer = ({ context: { protect } }: Options, input: Input) => new MessageAnswer({ protect }, fileOf(input));

/** A message's answer comes first, so its links wait for it. With more than these, the answer comes last. */
const MOST_WAITING = 1000;

/** A pipe that is still open may never end, so its links do not wait. */
const isOpenPipe = ({ stdio }: Session, { kind, name }: Input) =>
  kind === 'file' && (name === '-' ? !stdio.stdin.readableEnded : !fs.statSync(name).isFile());

/** Prints a report for each link in `input`, under its message's answer, and names what was skipped. */
async function checkInput(session: Session, options: Options, input: Input): Promise<void> {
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
async function checkMessages(session: Session, options: Options, input: Input): Promise<void> {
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

/** Runs `check`, and reports what the user can put right, so that the other inputs are still read. */
async function attempt(session: Session, input: Input, check: () => Promise<void>): Promise<void> {
  try {
    await check();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const name = shownName(session.t, input);
    printError(session, error.key, { ...error.values, name });
    session.tally.addSkipped(plainText([code(name)]));
    session.tally.hasError = true;
  }
}

export async function checkAll(session: Session, options: Options): Promise<void> {
  const { stdio, writer, tally } = session;
  if (!options.inputs.length && stdio.stdin.isTTY) throw new UserError('cliNothingGiven');
  const inputs: Input[] = options.inputs.length ? options.inputs : [{ kind: 'file', name: '-' }];
  if (options.has('csv'))
    await writer.print([csvHeader(stdio.stdout, options.has('by-message') ? MESSAGE_COLUMNS : undefined)]);
  const check = options.has('by-message') ? checkMessages : checkInput;
  for (const given of inputs) {
    await attempt(session, given, async () => {
      const names = given.kind === 'file' ? filesAt(given.name, stdio.stdout.fd) : [given.name];
      if (!names.length) throw new UserError('cliEmptyFolder');
      for (const input of names.map((name) => ({ ...given, name }))) {
        await attempt(session, input, () => check(session, options, input));
      }
    });
  }
  const needsSummary = tally.total > 1 || (tally.total > 0 && tally.skipped > 0);
  if (needsSummary && !options.has('json') && !options.has('csv')) await writer.print(['', tally.line]);
}
