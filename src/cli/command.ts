import type { Readable } from 'node:stream';
import { version } from '../../package.json';
import { analyze, type FoundLink } from '../core/index.ts';
import { plainText } from '../present/phrase.ts';
import { code } from '../present/visible.ts';
import { OutputError, reasonOf, UserError } from './errors.ts';
import { linksInArgument, refuseFileName } from './input/argument.ts';
import { bytesOf } from './input/chunks.ts';
import { linksInDocument } from './input/document.ts';
import { type CliKey, type CliTranslate, tell } from './language.ts';
import { type Input, type Options, readOptions } from './options.ts';
import { helpLines } from './output/help.ts';
import { briefLines, fullLines, jsonLine } from './output/link.ts';
import { Terminal } from './output/terminal.ts';
import { Writer } from './output/writer.ts';
import { Tally } from './tally.ts';

/** The parts of `process` that the command uses. */
export interface Stdio {
  stdin: Readable & { isTTY?: boolean };
  stdout: NodeJS.WritableStream & { isTTY?: boolean; columns?: number };
  stderr: NodeJS.WritableStream;
  env: NodeJS.ProcessEnv;
}

/** What one run of the command works with. */
interface Session {
  t: CliTranslate;
  stdio: Stdio;
  terminal: Terminal;
  writer: Writer;
  tally: Tally;
}

function printError({ t, stdio }: Session, key: CliKey, untrusted: Record<string, string>): void {
  const shown = (value: string) => code(value.trim() ? value : `"${value}"`, 200);
  const values = Object.fromEntries(Object.entries(untrusted).map(([name, value]) => [name, shown(value)]));
  stdio.stderr.write(`whereto: ${plainText(tell(t, key, values))}\n`);
}

async function* linksIn({ kind, name }: Input, stdin: Readable, page: string | undefined): AsyncGenerator<FoundLink[]> {
  if (kind === 'argument') {
    if (page === undefined) refuseFileName(name);
    yield linksInArgument(name, page);
    return;
  }
  const bytes = bytesOf(name, stdin);
  try {
    yield* linksInDocument(bytes, name, page);
  } finally {
    // An input that is refused must not keep the command waiting for its end.
    await bytes.return?.();
  }
}

/** Prints a report for each link in `input`. */
async function checkInput({ t, stdio, terminal, writer, tally }: Session, options: Options, input: Input) {
  const view = { t, terminal, reveals: options.has('reveal') };
  const isFull = options.has('full') || options.has('reveal') || (input.kind === 'argument' && !options.has('brief'));
  const before = tally.total;
  for await (const links of linksIn(input, stdio.stdin, options.context.page)) {
    for (const { href, text } of links) {
      const context = { ...options.context, text: options.context.text ?? text };
      const report = analyze(href, context);
      const gap = tally.total ? [''] : [];
      tally.add(report);
      if (options.has('json')) await writer.print([jsonLine(report)]);
      else await writer.print([...gap, ...(isFull ? fullLines : briefLines)(view, href, report, context)]);
    }
    await writer.flush();
  }
  if (tally.total === before) throw new UserError('cliNoLink');
}

async function checkAll(session: Session, options: Options): Promise<void> {
  const { t, stdio, writer, tally } = session;
  if (!options.inputs.length && stdio.stdin.isTTY) throw new UserError('cliNothingGiven');
  const inputs: Input[] = options.inputs.length ? options.inputs : [{ kind: 'file', name: '-' }];
  for (const input of inputs) {
    try {
      await checkInput(session, options, input);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      printError(session, error.key, {
        ...error.values,
        name: input.name === '-' ? t('cliStandardInput') : input.name,
      });
      // One file without links among several is worth a message, but is no failure.
      const hasNoLinks = input.kind === 'file' && (error.key === 'cliNoLink' || error.key === 'cliEmpty');
      tally.hasError ||= !hasNoLinks;
    }
  }
  if (tally.total > 1 && !options.has('json')) await writer.print(['', tally.line]);
}

function reportFailure(session: Session, error: unknown): void {
  if (error instanceof UserError) {
    printError(session, error.key, error.values);
    session.stdio.stderr.write(`${session.t('cliSeeHelp')}\n`);
  } else if (error instanceof OutputError) {
    // A closed pipe, as after `| head`, is no failure.
    if (/^(?:EPIPE|ECONNRESET|EOF)$/.test(reasonOf(error.cause))) return;
    printError(session, 'cliCannotWrite', { reason: reasonOf(error.cause) });
  } else printError(session, 'cliFailed', { reason: reasonOf(error) });
  session.tally.hasError = true;
}

/** Runs `whereto`, and returns its exit status. It never throws: Node would exit with 1, which means a deceptive link. */
export async function runCommand(args: string[], t: CliTranslate, stdio: Stdio): Promise<number> {
  const terminal = new Terminal(stdio.stdout, stdio.env);
  const writer = new Writer(stdio.stdout);
  const tally = new Tally(t);
  const session = { t, stdio, terminal, writer, tally };
  let isHelpOrVersion = false;
  try {
    const options = readOptions(args);
    isHelpOrVersion = options.has('help') || options.has('version');
    if (isHelpOrVersion) await writer.print(options.has('help') ? helpLines(t, terminal) : [version]);
    else await checkAll(session, options);
    await writer.flush();
  } catch (error) {
    reportFailure(session, error);
  }
  return isHelpOrVersion && !tally.hasError ? 0 : tally.exitStatus;
}
