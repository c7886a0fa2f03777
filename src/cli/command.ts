import { version } from '../../package.json';
import type { Open } from '../reader/index.ts';
import { checkAll } from './check.ts';
import { OutputError, reasonOf, STATUS, UserError } from './errors.ts';
import type { CliTranslate } from './language.ts';
import { readOptions } from './options.ts';
import { helpLines } from './output/help.ts';
import { Terminal } from './output/terminal.ts';
import { Writer } from './output/writer.ts';
import { printError, type Session, type Stdio } from './session.ts';
import { Tally } from './tally.ts';

/** The width of the help where there is no terminal to measure, as when it is piped into a pager. */
const HELP_COLUMNS = 80;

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
export async function runCommand(args: string[], t: CliTranslate, stdio: Stdio, open: Open): Promise<number> {
  const terminal = new Terminal(stdio.stdout, stdio.env);
  const writer = new Writer(stdio.stdout);
  const tally = new Tally(t);
  const session = { t, stdio, open, terminal, writer, tally, followed: new Map() };
  let isHelpOrVersion = false;
  try {
    const options = readOptions(args);
    isHelpOrVersion = options.has('help') || options.has('version');
    if (isHelpOrVersion)
      await writer.print(
        options.has('help') ? helpLines(t, new Terminal(stdio.stdout, stdio.env, HELP_COLUMNS)) : [version],
      );
    else await checkAll(session, options);
    await writer.flush();
  } catch (error) {
    reportFailure(session, error);
  }
  return isHelpOrVersion && !tally.hasError ? STATUS.ok : tally.exitStatus;
}
