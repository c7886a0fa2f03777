// Goes through the inputs, and the files in those that are folders.
import { plainText } from '../present/phrase.ts';
import { code } from '../present/visible.ts';
import { checkInput } from './by-link.ts';
import { checkMessages } from './by-message.ts';
import { UserError } from './errors.ts';
import { filesAt } from './input/folder.ts';
import type { Input, Options } from './options.ts';
import { csvHeader } from './output/csv.ts';
import { MESSAGE_COLUMNS } from './output/message.ts';
import { printError, type Session, shownName } from './session.ts';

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
