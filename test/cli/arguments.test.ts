import fs from 'node:fs';
import { expect, test } from 'vitest';
import { analyze } from '../../src/core/index.ts';
import { A, B, DECEPTIVE, hrefs, reports, whereto } from './whereto.ts';

test('arguments are read as people paste them', async () => {
  const pasted = [`"${A}"`, `<${A}>`, 'example.org/a', 'hxxps://example[.]org/a', 'https://example(.)org/a'];
  pasted.push(` ${A}\r`, `See ${A}.`, `Link: ${A}`, `URL:${A}`, `[x](${A})`, 'https://ｅｘａｍｐｌｅ．ｏｒｇ／ａ');
  expect(await hrefs(pasted)).toEqual(pasted.map(() => A));
  expect(
    await hrefs(['example.org:8080', 'localhost:3000', 'u:p@example.org/', 'a@example.org', 'example.zip']),
  ).toEqual([
    'https://example.org:8080/',
    'https://localhost:3000/',
    'https://u:p@example.org/',
    'mailto:a@example.org',
    'https://example.zip/',
  ]);
});

test('a complete URL gives the very report that the library does', async () => {
  const complete = [
    `${A}).`,
    `${A} b`,
    `${A}[.]b`,
    'javascript: alert("a")',
    'x-app:b',
    'http://exa mple.org/',
    DECEPTIVE,
  ];
  expect(await reports(complete)).toEqual(complete.map((href) => analyze(href)));
});

test('a relative link is resolved with --page', async () => {
  const relative = ['../a', 'c.html', `in?to=${B}`, '//example.net/b', 'example.net/b', `"${B}"`];
  expect(await hrefs([...relative, '--page', 'example.org/x/y'])).toEqual([
    A,
    'https://example.org/x/c.html',
    `https://example.org/x/in?to=${B}`,
    B,
    B,
    B,
  ]);
  expect(await hrefs(['../a'])).toEqual(['relative']);
});

test('--text and --protect reach the analysis', async () => {
  const href = 'https://my-own-firm.org.example.net/';
  const context = { text: 'https://www.paypal.com/', protect: ['my-own-firm.org', 'b.org'] };
  const args = [href, '--text', context.text, '--protect', 'https://my-own-firm.org/,b.org'];
  expect(await reports(args)).toEqual([{ ...analyze(href, context), text: context.text }]);
  expect((await whereto([...args, '--brief'])).stdout).toContain('Shown as: https://www.paypal.com/');
});

test.each([
  [[A], 0],
  [[A, DECEPTIVE], 1],
  [[DECEPTIVE, '--file', 'missing.txt'], 1],
  [[A, '--file', 'missing.txt'], 2],
  [['https://example.org:99999/'], 2],
  [['https://example.org:99999/', A], 0],
  [['words', A], 2],
])('%j exits with %i', async (args, status) => expect((await whereto(args)).status).toBe(status));

test.each([
  [['--jsno', A], 'There is no option --jsno.'],
  [[A, '--text'], '--text needs a value.'],
  [['--file', '--json'], '--file needs a value.'],
  [['--json=1', A], '--json takes no value.'],
  [['--text=a', '--text=b', A], '--text can be given only once.'],
  [['--full', '--brief', A], 'cannot be used together'],
  [['--page', 'nowhere', A], '--page needs the address of a page'],
  [['--protect', 'mybank', A], '--protect needs a site'],
  [['only words'], 'No link found in only words.'],
  [[''], 'No link found in "".'],
  [['--\x1B[31m\u202E'], '--[U+001B][31m[U+202E]'],
])('%j is refused', async (args, message) => {
  expect(await whereto(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test('without arguments, it does not wait at a terminal', async () => {
  expect(await whereto([], { isTTY: true })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Give a link'),
  });
});

test('--version and --help', async () => {
  const { version } = JSON.parse(fs.readFileSync('package.json'));
  expect(await whereto(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(await whereto(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('--file FILE') });
});
