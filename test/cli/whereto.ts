import { spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll } from 'vitest';

export const COMMAND = path.resolve('dist/cli/whereto.js');
export const A = 'https://example.org/a';
export const B = 'https://example.net/b';
export const DECEPTIVE = 'https://www.paypal.com@example.net/';

export const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'whereto-'));
afterAll(() => fs.rmSync(folder, { recursive: true }));

export function saved(name, contents) {
  const file = path.join(folder, name);
  fs.writeFileSync(file, contents);
  return file;
}

/** Node has no pseudo-terminals, so this makes the command's own streams claim to be one. */
export const ON_TERMINAL = [
  '--import',
  'data:text/javascript,process.stdin.isTTY = process.stdout.isTTY = true; process.stdout.columns = 60',
];

export const whereto = (args, { input = '', env = {}, node = [], command = COMMAND } = {}) =>
  spawnSync(process.execPath, [...node, command, ...args], { input, env, encoding: 'utf8', maxBuffer: 2 ** 28 });

export const start = (args, node = []) => spawn(process.execPath, [...node, COMMAND, ...args], { env: {} });

export const reports = (args, options) =>
  whereto(['--json', ...args], options)
    .stdout.split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

export const hrefs = (args, options) => reports(args, options).map((report) => report.link?.href ?? report.problem);
