import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { readJson } from './files.ts';

interface LinterMessage {
  code: string;
  message: string;
  file?: string;
  line?: number;
  column?: number;
}

type LinterOutput = Record<'errors' | 'warnings' | 'notices', LinterMessage[]>;

/** How Preact carries out `dangerouslySetInnerHTML`, minified. Biome forbids that attribute in our own code. */
const PREACT_ASSIGNMENT = /^[\w$]+\.innerHTML=[\w$]+\.__html\b/;

function runLinter(folder: string): LinterOutput {
  const { bin } = readJson<{ bin: Record<string, string> }>('node_modules/addons-linter/package.json');
  const command = [`node_modules/addons-linter/${bin['addons-linter']}`, '--output=json', folder];
  const { stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  if (!stdout) throw new Error(`addons-linter did not run: ${stderr}`);
  return JSON.parse(stdout);
}

function isPreactWarning(folder: string, { code, file, line, column }: LinterMessage): boolean {
  if (code !== 'UNSAFE_VAR_ASSIGNMENT' || !file || !line || !column) return false;
  const source = fs.readFileSync(path.join(folder, file), 'utf8').split('\n')[line - 1] ?? '';
  return PREACT_ASSIGNMENT.test(source.slice(column - 1));
}

/** All that addons-linter says about an unpacked extension, less one warning about Preact. */
export function unexpectedMessages(folder: string): LinterMessage[] {
  const { errors, warnings, notices } = runLinter(folder);
  const allowed = warnings.find((warning) => isPreactWarning(folder, warning));
  return [...errors, ...warnings, ...notices].filter((message) => message !== allowed);
}
