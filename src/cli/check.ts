// Reads each input, analyses its links and prints the results.
import type { Readable } from 'node:stream';
import { analyze, type FoundLink } from '../core/index.ts';
import { plainText } from '../present/phrase.ts';
import { code } from '../present/visible.ts';
import { type Contents, describeSkipped, nameSkipped, type Place, readStream, type Skipped } from '../reader/index.ts';
import { failureSentence, lookUp } from '../rules/look-up.ts';
import { UserError } from './errors.ts';
import { askService } from './follow.ts';
import { linksInArgument } from './input/argument.ts';
import { bytesOf } from './input/file.ts';
import { type CliKey, type CliTranslate, tell } from './language.ts';
import type { Input, Options } from './options.ts';
import { csvHeader, csvLine, csvSkippedLine } from './output/csv.ts';
import { briefLines, type CheckedLink, fullLines, jsonLine } from './output/link.ts';
import type { Terminal } from './output/terminal.ts';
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

async function* contentsOf({ kind, name }: Input, stdin: Readable, page: string | undefined): AsyncGenerator<Contents> {
  if (kind === 'argument') return yield { links: linksInArgument(name, page), skipped: [] };
  const bytes = bytesOf(name, stdin);
  try {
    yield* readStream(bytes, { name, page });
  } finally {
    // An input that is refused must not keep the command waiting for its end.
    await bytes.return?.();
  }
}

async function follow({ t, stdio, followed }: Session, href: string, page: string | undefined) {
  if (followed.has(href)) return followed.get(href);
  const { resolved, failure } = await lookUp(href, { page }, askService);
  if (failure) stdio.stderr.write(`whereto: ${plainText(failureSentence(t, failure))}\n`);
  if (failure || Object.keys(resolved).length) followed.set(href, resolved);
  return resolved;
}

/** The one place where a link is analysed. */
async function checkLink(
  session: Session,
  options: Options,
  input: Input,
  link: FoundLink & Place,
): Promise<CheckedLink> {
  const { href, text, isAlt, ...place } = link;
  const label = options.context.text === undefined ? { text, isAlt } : {};
  const resolved = options.has('follow') ? await follow(session, href, options.context.page) : undefined;
  const context = { ...options.context, ...label, resolved };
  const file = input.kind === 'file' ? input.name : undefined;
  return { href, context, report: analyze(href, context), file, place };
}

function linesFor({ t, terminal, tally }: Session, options: Options, link: CheckedLink): string[] {
  if (options.has('json')) return [jsonLine(link)];
  if (options.has('csv')) return [csvLine(t, link)];
  const view = { t, terminal, reveals: options.has('reveal') };
  const isFull = options.has('full') || options.has('reveal') || (link.file === undefined && !options.has('brief'));
  const gap = tally.total > 1 ? [''] : [];
  return [...gap, ...(isFull ? fullLines : briefLines)(view, link)];
}

const shownName = (t: CliTranslate, { name }: Input) => (name === '-' ? t('cliStandardInput') : name);

/** An attachment of a kind that is not opened is expected. A file or a message that cannot be read is an error. */
function isError({ reason, attachment }: Skipped): boolean {
  if (reason === 'too-large' || reason === 'too-deep' || reason === 'damaged') return true;
  return !attachment && ['pdf', 'picture', 'outlook', 'binary'].includes(reason);
}

function reportSkipped({ t, stdio, tally }: Session, input: Input, skipped: Skipped): void {
  const file = shownName(t, input);
  stdio.stderr.write(`whereto: ${plainText(describeSkipped(t, skipped, file))}\n`);
  tally.addSkipped(plainText(nameSkipped(t, skipped, file)));
  tally.hasError ||= isError(skipped);
}

/** Prints a report for each link in `input`, and names what was skipped. */
async function checkInput(session: Session, options: Options, input: Input): Promise<void> {
  const { t, stdio, writer, tally } = session;
  const before = tally.total;
  let isRefused = false;
  for await (const { links, skipped } of contentsOf(input, stdio.stdin, options.context.page)) {
    for (const found of links) {
      const link = await checkLink(session, options, input, found);
      tally.add(link.report);
      await writer.print(linesFor(session, options, link));
    }
    await writer.flush();
    for (const part of skipped) {
      reportSkipped(session, input, part);
      if (options.has('csv')) await writer.print([csvSkippedLine(t, input.name, part)]);
      isRefused ||= !part.attachment && (isError(part) || part.reason === 'empty');
    }
  }
  if (tally.total > before || isRefused) return;
  printError(session, 'cliNoLink', { name: shownName(t, input) });
  // One file without links among several is worth a message, but is no failure.
  tally.hasError ||= input.kind === 'argument';
}

export async function checkAll(session: Session, options: Options): Promise<void> {
  const { t, stdio, writer, tally } = session;
  if (!options.inputs.length && stdio.stdin.isTTY) throw new UserError('cliNothingGiven');
  const inputs: Input[] = options.inputs.length ? options.inputs : [{ kind: 'file', name: '-' }];
  if (options.has('csv')) await writer.print([csvHeader(stdio.stdout)]);
  for (const input of inputs) {
    try {
      await checkInput(session, options, input);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      printError(session, error.key, { ...error.values, name: shownName(t, input) });
      tally.addSkipped(plainText([code(shownName(t, input))]));
      tally.hasError = true;
    }
  }
  const needsSummary = tally.total > 1 || (tally.total > 0 && tally.skipped > 0);
  if (needsSummary && !options.has('json') && !options.has('csv')) await writer.print(['', tally.line]);
}
