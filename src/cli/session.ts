import type { Readable } from 'node:stream';
import { plainText } from '../present/phrase.ts';
import { code } from '../present/visible.ts';
import type { Open } from '../reader/index.ts';
import { type CliKey, type CliTranslate, tell } from './language.ts';
import type { Input } from './options.ts';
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

export const shownName = (t: CliTranslate, { name }: Input) => (name === '-' ? t('cliStandardInput') : name);
