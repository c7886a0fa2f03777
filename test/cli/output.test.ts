import fs from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { languagesOf } from '../../src/cli/language.ts';
import { widthOf } from '../../src/cli/output/width.ts';
import { A, COMMAND, DECEPTIVE, folder, ON_TERMINAL, saved, whereto } from './whereto.ts';

test('arguments are explained in full and files in brief, unless a flag says otherwise', () => {
  const full = whereto([DECEPTIVE]).stdout;
  const brief = whereto([], { input: DECEPTIVE }).stdout;
  expect(brief).toMatch(/^\[Deceptive link\] Goes to example\.net/);
  expect([full, brief].map((output) => output.includes('Host: example.net'))).toEqual([true, false]);
  expect(whereto(['--full'], { input: DECEPTIVE }).stdout).toBe(full);
  expect(whereto(['--brief', DECEPTIVE]).stdout).toBe(brief);
});

test('several links end with a count', () => {
  expect(whereto([A, DECEPTIVE, A]).stdout).toMatch(/\nLinks: 3 · Deceptive link: 1 · No tricks found: 2\n$/);
});

test('colour is for terminals that want it', () => {
  const coloured = whereto([DECEPTIVE], { node: ON_TERMINAL }).stdout;
  const plain = whereto([DECEPTIVE], { node: ON_TERMINAL, env: { NO_COLOR: '1' } }).stdout;
  expect(coloured).toContain('\x1B[1;31m[Deceptive link]');
  expect(plain + whereto([DECEPTIVE]).stdout).not.toContain('\x1B');
  expect(stripVTControlCharacters(coloured).replace(/ +$/gm, '')).toBe(plain);
});

test('sentences are wrapped to the terminal', () => {
  const lines = whereto([A], { node: ON_TERMINAL, env: { NO_COLOR: '1' } }).stdout.split('\n');
  expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(60);
});

test('values line up beside wide characters', () => {
  const lines = whereto([`${A}?東京=one&abcd=two`]).stdout.split('\n');
  const [wide, narrow] = [/^ +東京 +one$/, /^ +abcd +two$/].map((row) => lines.find((line) => row.test(line)));
  expect(narrow.length - wide.length).toBe(2);
});

test.each([[[]], [['--brief']], [['--json']], [['--reveal']]])('no control character is printed with %j', (flags) => {
  const hostile = '\x1B[2J\x9B\x7F\u202E\u2028\u2066\u{E0041}';
  const links = [
    `${A}/${hostile}?${hostile}=${hostile}#${hostile}`,
    `https://${hostile}:x/`,
    `mailto:${hostile}@a.org`,
  ];
  const { stdout } = whereto([...flags, ...links, '--text', hostile]);
  expect(stdout).toMatch(/202e/i);
  expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}\p{Zl}]/u);
});

test('escaped JSON keeps its value', () => {
  expect(JSON.parse(whereto(['--json', `${A}#\u202E\u{E0041}b`]).stdout).link.fragment).toBe('\u202E\u{E0041}b');
});

test.each(['https://u:hunter2@example.org/', 'https://u:hunter2@example.org:x/'])('%s is masked', (link) => {
  expect(whereto([link]).stdout + whereto([link, '--brief']).stdout).not.toContain('hunter2');
  expect(whereto([link, '--reveal']).stdout).toContain('hunter2');
});

test.each([
  [{ LC_ALL: 'ja_JP.UTF-8', LC_MESSAGES: 'de', LANG: 'es' }, ['ja', 'en']],
  [{ LC_ALL: '', LC_MESSAGES: 'de_AT@euro', LANG: 'es' }, ['de', 'en']],
  [{ LANG: 'zh_SG.UTF-8' }, ['zh_CN', 'en']],
  [{ LC_ALL: 'C', LANG: 'de' }, ['en']],
  [{ LANG: '../x' }, ['en']],
])('%j chooses %j', (environment, languages) => expect(languagesOf(environment)).toEqual(languages));

test('a sentence that a language lacks is English', () => {
  fs.cpSync('dist/cli/locales', `${folder}/locales`, { recursive: true });
  fs.symlinkSync(fs.realpathSync('node_modules'), `${folder}/node_modules`, 'junction');
  saved('locales/eo.json', JSON.stringify({ cliUsage: 'Uzado' }));
  const command = saved('whereto.mjs', fs.readFileSync(COMMAND));
  expect(whereto(['--help'], { command, env: { LANG: 'eo.UTF-8' } }).stdout).toMatch(/Uzado.*Options/s);
});
