import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { A, B, folder, hrefs, saved, whereto } from './whereto.ts';

const BAKER = 'https://xn--bcker-gra.de/';
const TEXT = `Grüße: “${A}”\nbäcker.de\n`;
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', TEXT],
  ['a byte order mark', `\uFEFF${TEXT}`],
  ['a stray zero', TEXT.replace(':', '\0')],
  ['CRLF', TEXT.replaceAll('\n', '\r\n')],
  ['CR', TEXT.replaceAll('\n', '\r')],
  ['UTF-16LE', utf16(`\uFEFF${TEXT}`)],
  ['UTF-16BE', utf16(`\uFEFF${TEXT}`).swap16()],
  ['Windows-1252', Buffer.from(TEXT.replace('“', '\x93').replace('”', '\x94x'), 'latin1')],
])('text saved with %s', async (_, input) => {
  expect(await hrefs(['--file', saved('links.txt', input)])).toEqual([A, BAKER]);
  expect(await hrefs([], { input })).toEqual([A, BAKER]);
});

test('files, standard input and arguments are read in the order given', async () => {
  expect(await hrefs([B, '-', '-f', saved('b.txt', B)], { input: A })).toEqual([B, A, B]);
});

describe('tables', () => {
  test.each([',', ';', '\t'])('with %j between cells', async (separator) => {
    const rows = [
      'Export',
      '',
      'url|owner|note',
      `${A}|a@example.org|x`,
      `"${B},c"||"<a href=""${A}"">a\nb</a>"`,
      `${B}|x|y`,
    ];
    const input = rows.join('\r\n').replaceAll('|', separator);
    const want = [A, 'mailto:a@example.org', `${B},c`, A, B];
    expect(await hrefs(['-f', saved('links.csv', input)])).toEqual(want);
    expect(await hrefs([], { input })).toEqual(want);
  });

  test('commas in a plain list stay in the links', async () => {
    const links = [`${A}/@1,2`, `${B}/@3,4`];
    expect(await hrefs([], { input: links.join('\n') })).toEqual(links);
  });

  test('a comma in a table with semicolons stays too', async () => {
    expect(await hrefs(['-f', saved('links.csv', `id;url\n1;${A},b\n2;${B},c`)])).toEqual([`${A},b`, `${B},c`]);
  });
});

describe('saved mail', () => {
  const part = (type, encoding, body) => `Content-Type: ${type}\nContent-Transfer-Encoding: ${encoding}\n\n${body}\n`;
  const multipart = (type, mark, parts) =>
    `Content-Type: multipart/${type}; boundary=${mark}\n\n${parts.map((text) => `--${mark}\n${text}`).join('')}--${mark}--\n`;
  const message = (body) => `From: a@example.org\nSubject: Hello\nMIME-Version: 1.0\n${body}`;
  const plain = (text) => message(part('text/plain', '7bit', text));
  const attached = (mail) => message(part('message/rfc822', '7bit', mail));
  const MAIL = message(
    multipart('mixed', 'outer', [
      multipart('alternative', 'inner', [
        part('text/plain', '7bit', BAKER),
        part('text/html; charset=iso-8859-1', 'quoted-printable', `<a href=3D"https://b=E4ck=\ner.de/">${B}</a>`),
      ]),
      part(
        'message/rfc822',
        '7bit',
        message(part('text/plain; charset=utf-16le', 'base64', utf16(A).toString('base64'))),
      ),
      part('image/png', 'base64', btoa('https://picture.example.org/')),
      `Content-Disposition: attachment; filename=a.html\n${part('text/html', 'base64', btoa(`<a href="${B}">b</a>`))}`,
    ]),
  ).replaceAll('\n', '\r\n');

  test('is decoded, by name or by content', async () => {
    expect(await hrefs(['-f', saved('mail.eml', MAIL)])).toEqual([BAKER, A, B]);
    expect(await hrefs([], { input: MAIL })).toEqual([BAKER, A, B]);
    expect(await hrefs([], { input: utf16(`\uFEFF${MAIL}`) })).toEqual([BAKER, A, B]);
  });

  test('keeps the label', async () => expect((await whereto([], { input: MAIL })).stdout).toContain(`Shown as: ${B}`));

  test('a mailbox is read to its end', async () => {
    const input = [A, B].map((link) => `From a@example.org Mon Jan  1 00:00:00 2024\n${plain(link)}\n`).join('');
    expect(await hrefs([], { input })).toEqual([A, B]);
  });

  test('notes that only look like headers are text', async () => {
    expect(await hrefs([], { input: `Subject: a\nLink: ${A}\n\n${B}` })).toEqual([A, B]);
  });

  test('has limits', async () => {
    const deep = Array.from({ length: 12 }).reduce(attached, plain(A));
    expect((await whereto([], { input: deep })).stderr).toContain('nested more than 10 deep');
    expect((await whereto(['-f', saved('large.eml', plain('a'.repeat(2 ** 26)))])).stderr).toContain(
      'larger than 64 MB',
    );
  });
});

test.each([
  [() => folder, 'This is a directory'],
  [() => `${folder}/\x1B[2J`, '[U+001B][2J: There is no such file'],
  [() => A, 'leave out --file'],
  [() => saved('empty.txt', ''), 'This is empty'],
  [() => saved('mark.txt', '\uFEFF'), 'This is empty'],
  [() => saved('words.txt', 'only words'), 'No link found in'],
  [() => saved('unmarked.txt', utf16(A)), 'save it as UTF-8'],
  [() => saved('links.gz', gzipSync(A)), 'binary data'],
  [() => saved('links.pdf', `%PDF-1.7\n${A}`), 'binary data'],
])('bad file %#: %s', async (file, message) => {
  expect(await whereto(['-f', file()])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('a file without links among others is no failure', async () => {
  expect((await whereto(['-f', saved('none.txt', 'words'), A])).status).toBe(0);
});
