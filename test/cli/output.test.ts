import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { languagesOf, translatorFor } from '../../src/cli/language.ts';
import { A, DECEPTIVE, newFolder, saved, whereto } from './whereto.ts';

test('arguments are explained in full and files in brief, unless a flag says otherwise', async () => {
  const full = (await whereto([DECEPTIVE])).stdout;
  const brief = (await whereto([], { input: DECEPTIVE })).stdout;
  expect(brief).toMatch(/^\[Deceptive link\] Goes to example\.net/);
  expect([full, brief].map((output) => output.includes('Host: example.net'))).toEqual([true, false]);
  expect((await whereto(['--full'], { input: DECEPTIVE })).stdout).toBe(full);
  expect((await whereto(['--brief', DECEPTIVE])).stdout).toBe(brief);
});

test('several links end with a count', async () => {
  expect((await whereto([A, DECEPTIVE, A])).stdout).toMatch(/\nLinks: 3 · Deceptive link: 1 · No tricks found: 2\n$/);
});

test('colour is for terminals that want it', async () => {
  const coloured = (await whereto([DECEPTIVE], { isTTY: true })).stdout;
  const plain = (await whereto([DECEPTIVE], { isTTY: true, env: { NO_COLOR: '1' } })).stdout;
  expect(coloured).toContain('\x1B[1;31m[Deceptive link]');
  expect(plain + (await whereto([DECEPTIVE])).stdout).not.toContain('\x1B');
  expect(stripVTControlCharacters(coloured).replace(/ +$/gm, '')).toBe(plain);
});

test('sentences are wrapped to the terminal', async () => {
  const lines = (await whereto([A], { isTTY: true, env: { NO_COLOR: '1' } })).stdout.split('\n');
  expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(60);
});

test('values line up beside wide characters', async () => {
  const lines = (await whereto([`${A}?東京=one&abcd=two`])).stdout.split('\n');
  const [wide, narrow] = [/^ +東京 +one$/, /^ +abcd +two$/].map((row) => lines.find((line) => row.test(line)));
  expect(narrow.length - wide.length).toBe(2);
});

test.each([[[]], [['--brief']], [['--json']], [['--csv']], [['--reveal']]])(
  'no control character is printed with %j',
  async (flags) => {
    const hostile = '\x1B[2J\x9B\x7F\u202E\u2028\u2066\u{E0041}';
    const links = [
      `${A}/${hostile}?${hostile}=${hostile}#${hostile}`,
      `https://${hostile}:x/`,
      `mailto:${hostile}@a.org`,
    ];
    const { stdout } = await whereto([...flags, ...links, '--text', hostile]);
    expect(stdout).toMatch(/202e/i);
    expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}\p{Zl}]/u);
  },
);

test('escaped JSON keeps its value', async () => {
  expect(JSON.parse((await whereto(['--json', `${A}#\u202E\u{E0041}b`])).stdout).link.fragment).toBe(
    '\u202E\u{E0041}b',
  );
});

test.each(['https://u:hunter2@example.org/', 'https://u:hunter2@example.org:x/'])('%s is masked', async (link) => {
  expect((await whereto([link])).stdout + (await whereto([link, '--brief'])).stdout).not.toContain('hunter2');
  expect((await whereto([link, '--reveal'])).stdout).toContain('hunter2');
});

test.each([
  [{ LC_ALL: 'ja_JP.UTF-8', LC_MESSAGES: 'de', LANG: 'es' }, ['ja', 'en']],
  [{ LC_ALL: '', LC_MESSAGES: 'de_AT@euro', LANG: 'es' }, ['de', 'en']],
  [{ LANG: 'zh_SG.UTF-8' }, ['zh_CN', 'en']],
  [{ LC_ALL: 'C', LANG: 'de' }, ['en']],
  [{ LANG: '../x' }, ['en']],
])('%j chooses %j', (environment, languages) => expect(languagesOf(environment)).toEqual(languages));

test('a sentence that a language lacks is English', () => {
  const folder = newFolder();
  saved('en.json', JSON.stringify({ cliUsage: 'Usage', cliOptions: 'Options' }), folder);
  saved('eo.json', JSON.stringify({ cliUsage: 'Uzado' }), folder);
  const t = translatorFor({ LANG: 'eo.UTF-8' }, pathToFileURL(`${folder}/`));
  expect([t('cliUsage'), t('cliOptions')]).toEqual(['Uzado', 'Options']);
});
