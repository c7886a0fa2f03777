import { spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Readable, Writable } from 'node:stream';
import { onTestFinished } from 'vitest';
import { runCommand } from '../../src/cli/command.ts';
import { languagesOf } from '../../src/cli/language.ts';
import { catalogue } from '../present/translate.ts';
import { open } from '../reader/samples.ts';

export { A, B } from '../reader/samples.ts';

const COMMAND = path.resolve('dist/cli/whereto.js');
export const DECEPTIVE = 'https://www.paypal.com@example.net/';

/** A folder that lasts as long as the running test. */
export function newFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'whereto-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  return folder;
}

export function saved(name, contents, folder = newFolder()) {
  const file = path.join(folder, name);
  fs.writeFileSync(file, contents);
  return file;
}

/** Runs the command in this process, which is far quicker than starting one. */
export async function whereto(args, { input = '', env = {}, isTTY = false } = {}) {
  const sentences = catalogue(languagesOf(env)[0]);
  const printed = { stdout: '', stderr: '' };
  const collecting = (name) =>
    new Writable({
      write(chunk, _, done) {
        printed[name] += chunk;
        done();
      },
    });
  const status = await runCommand(
    args,
    (key) => sentences[key],
    {
      stdin: Object.assign(Readable.from([Buffer.from(input)]), { isTTY }),
      stdout: Object.assign(collecting('stdout'), { isTTY, columns: 60 }),
      stderr: collecting('stderr'),
      env,
    },
    open,
  );
  return { status, ...printed };
}

/** Starts the built command. */
export const start = (args, node = []) => spawn(process.execPath, [...node, COMMAND, ...args], { env: {} });

export async function reports(args, options) {
  const { stdout } = await whereto(['--json', ...args], options);
  return stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

export const hrefs = async (args, options) =>
  (await reports(args, options)).flatMap((report) => report.link?.href ?? report.problem ?? []);
