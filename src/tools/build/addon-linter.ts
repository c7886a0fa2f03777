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

/** Two libraries have a feature that Whereto does not use and that the linter warns about. Each is known by its code. */
const IN_LIBRARIES = [
  // Preact's `dangerouslySetInnerHTML`. Biome forbids that attribute in our own code.
  { before: /$/, at: /^[\w$]+\.innerHTML=[\w$]+\.__html\b/ },
  // zip.js can load a codec that a program has registered. Whereto registers none.
  { before: /\.has\(([\w$]+)\)&&[\w$]+\)\{[\w$]+\(\1,await $/, at: /^import\([\w$]+\)/ },
];

function runLinter(folder: string): LinterOutput {
  const { bin } = readJson<{ bin: Record<string, string> }>('node_modules/addons-linter/package.json');
  const command = [`node_modules/addons-linter/${bin['addons-linter']}`, '--output=json', folder];
  const { stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  if (!stdout) throw new Error(`addons-linter did not run: ${stderr}`);
  return JSON.parse(stdout);
}

function isAt(place: (typeof IN_LIBRARIES)[number], folder: string, { code, file, line, column }: LinterMessage) {
  if (code !== 'UNSAFE_VAR_ASSIGNMENT' || !file || !line || !column) return false;
  const source = fs.readFileSync(path.join(folder, file), 'utf8').split('\n')[line - 1] ?? '';
  return place.before.test(source.slice(0, column - 1)) && place.at.test(source.slice(column - 1));
}

/** All that addons-linter says about an unpacked extension, less one warning for each of `IN_LIBRARIES`. */
export function unexpectedMessages(folder: string): LinterMessage[] {
  const { errors, warnings, notices } = runLinter(folder);
  const allowed = IN_LIBRARIES.map((place) => warnings.find((warning) => isAt(place, folder, warning)));
  return [...errors, ...warnings, ...notices].filter((message) => !allowed.includes(message));
}
