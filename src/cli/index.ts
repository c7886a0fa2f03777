import fs from 'node:fs';
import { plainText } from '../present/phrase.ts';
import { code } from '../present/visible.ts';
import { check, type Run } from './check.ts';
import { type CliKey, tell, translatorFor } from './language.ts';
import { readOptions, type Source } from './options.ts';
import { helpLines } from './output/help.ts';
import { Screen } from './output/screen.ts';
import { OutputError, Writer } from './output/writer.ts';
import { Refusal, reasonOf } from './refusal.ts';
import { Tally } from './tally.ts';

const t = translatorFor(process.env);
const screen = new Screen(process.stdout, process.env);
const writer = new Writer(process.stdout);
const tally = new Tally(t);
let isOnlyAsking = false;

function complain(key: CliKey, untrusted: Record<string, string>): void {
  const values = Object.entries(untrusted).map(([name, value]) => [
    name,
    code(value.trim() ? value : `"${value}"`, 200),
  ]);
  console.error(`whereto: ${plainText(tell(t, key, Object.fromEntries(values)))}`);
}

/** One file without links among several is worth a message, but is no failure. */
async function checkAll(run: Run, sources: Source[]): Promise<void> {
  for (const source of sources) {
    const name = source.name === '-' ? t('cliStandardInput') : source.name;
    try {
      if (!(await check(run, source))) throw new Refusal('cliNoLink');
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      complain(error.key, { ...error.values, name });
      const isOnlyLinkless = source.kind === 'file' && (error.key === 'cliNoLink' || error.key === 'cliEmpty');
      tally.hasTrouble ||= !isOnlyLinkless;
    }
  }
}

function version(): string {
  return JSON.parse(fs.readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version;
}

async function main(): Promise<void> {
  const options = readOptions(process.argv.slice(2));
  isOnlyAsking = options.has('help') || options.has('version');
  if (isOnlyAsking) return writer.print(options.has('help') ? helpLines(t, screen) : [version()]);
  if (!options.sources.length && process.stdin.isTTY) throw new Refusal('cliNothingGiven');
  const sources: Source[] = options.sources.length ? options.sources : [{ kind: 'file', name: '-' }];
  await checkAll({ options, view: { t, screen, reveals: options.has('reveal') }, writer, tally }, sources);
  if (tally.total > 1 && !options.has('json')) await writer.print(['', tally.line]);
}

try {
  await main();
  await writer.flush();
} catch (error) {
  if (error instanceof Refusal) {
    complain(error.key, error.values);
    console.error(t('cliSeeHelp'));
  } else if (!(error instanceof OutputError) || !/^(?:EPIPE|ECONNRESET|EOF)$/.test(reasonOf(error.cause))) {
    // Left uncaught, a failure would exit with 1, which means a deceptive link.
    if (error instanceof OutputError) complain('cliCannotWrite', { reason: reasonOf(error.cause) });
    else complain('cliFailed', { reason: reasonOf(error) });
    tally.hasTrouble = true;
  }
}
process.exitCode = isOnlyAsking && !tally.hasTrouble ? 0 : tally.exitStatus;
