import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { analyze } from '../../src/core/index.ts';
import { attachment, mailbox, message, multipart, part, plain } from '../reader/samples.ts';
import { A, B, hrefs, newFolder, reports, saved, whereto } from './whereto.ts';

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

  test('one line is not cut at a comma in its password', async () => {
    expect((await whereto([], { input: 'jo:Hunter,2xq@files.example.org/a' })).stdout).not.toContain('2xq');
  });

  test('a comma in a table with semicolons stays too', async () => {
    expect(await hrefs(['-f', saved('links.csv', `id;url\n1;${A},b\n2;${B},c`)])).toEqual([`${A},b`, `${B},c`]);
  });
});

describe('for a help desk', () => {
  const MAIL = message(
    multipart('mixed', [
      part('text/html', `<a href="${A}">Open</a>`),
      attachment('invoice.pdf', 'application/pdf', '%PDF-1.7'),
      attachment('code.png', 'image/png', 'picture'),
    ]),
    'Your invoice',
  );

  test('skipped parts are named in the summary and on standard error', async () => {
    const { stdout, stderr, status } = await whereto([saved('a.eml', MAIL)]);
    expect(stdout).toMatch(/Found in: .*a\.eml, message 1 “Your invoice”\n/);
    expect(stdout).toMatch(/\nLinks: 1 · No tricks found: 1 · Not read: 2 \(invoice\.pdf, code\.png\)\n$/);
    expect(stderr).toMatch(/invoice\.pdf: This is damaged.*\n.*code\.png: Not read/);
    expect(status).toBe(3);
  });

  test('a damaged message is an error, but the others are read', async () => {
    const input = mailbox([message('Content-Type: multipart/mixed; boundary=gone\n\nAAAA\n'), plain(A)]);
    const { stdout, stderr, status } = await whereto([], { input });
    expect([stdout.includes(A), status]).toEqual([true, 2]);
    expect(stderr).toContain('message 1 “Hello”: This is damaged');
  });

  test('--json has the text, the file and the message, and a line for each part that was not read', async () => {
    const file = saved('a.eml', MAIL);
    expect(await reports([file])).toMatchObject([
      { text: 'Open', file, message: { number: 1, subject: 'Your invoice' } },
      { verdict: 'not-read', reason: 'unreadable', link: null, findings: [], file, attachment: 'invoice.pdf' },
      { verdict: 'not-read', reason: 'picture', attachment: 'code.png', message: { number: 1 } },
    ]);
  });

  test('every file that a shell pattern gives is read', async () => {
    const files = [saved('a.eml', plain(A)), saved('Re www.example.com.eml', plain(B)), saved('Inbox', plain(A))];
    expect(await hrefs(files)).toEqual([A, B, A]);
    expect(await hrefs(['-f', ...files])).toEqual([A, B, A]);
    expect((await whereto(['missing.eml'])).stderr).toContain('There is no such file');
  });

  test('a picture’s description is analysed as one', async () => {
    const text = 'https://www.paypal.com/';
    const [report] = await reports([], { input: `<a href="${A}"><img alt="${text}"></a>` });
    expect(report).toMatchObject({ ...analyze(A, { text, isAlt: true }), isAlt: true });
  });

  test('--csv is defanged and masked, has no formulas, and lists what was skipped', async () => {
    const link = `<a href="${A}?password=Hunter2xq">@SUM(1);=2 "${B}?password=Hunter2xq"</a>`;
    const input = message(
      multipart('mixed', [part('text/html', link), attachment('-a.pdf', 'application/pdf', 'x')]),
      '=1+1',
    );
    const { stdout } = await whereto(['--csv'], { input });
    const [header, row, skipped, ...rest] = stdout.trim().split('\n');
    expect(header).toBe('file,message,subject,attachment,verdict,site,link,destination,text,findings,explanation');
    expect(row).toContain('"","1","••••••",""');
    expect(row).toContain('"example[.]org","hxxps://example[.]org/a?password=••••••"');
    expect(row).toContain('"example[.]net","text-mismatch"');
    expect(skipped).toContain(`"'-a.pdf","not-read"`);
    expect(rest).toEqual([]);
    expect(stdout).not.toMatch(/Hunter2xq|https:|example\./);

    const revealed = (await whereto(['--csv', '--reveal'], { input })).stdout;
    expect(revealed).toContain(`"","1","'=1+1",""`);
    expect(revealed).toContain(`"'@SUM(1);'=2 ""hxxps://example[.]net/b?password=Hunter2xq`);
  });

  test.each([
    [[]],
    [['--full']],
    [['--csv']],
    [['--by-message']],
    [['--by-message', '--json']],
    [['--by-message', '--csv']],
  ])('a secret in a label, a subject or a name is not printed with %j', async (flags) => {
    const secret = `${B}?password=Hunter2xq`;
    const parts = [part('text/html', `<a href="${A}">${secret}</a>`), attachment(secret, 'application/pdf', 'x')];
    const { stdout, stderr } = await whereto(flags, { input: message(multipart('mixed', parts), secret) });
    expect(stdout + stderr).toContain('password=••••••');
    expect(stdout + stderr).not.toContain('Hunter2xq');
  });
});

test.each([
  [newFolder, 'This folder holds no files'],
  [() => `${newFolder()}/\x1B[2J`, '[U+001B][2J: There is no such file'],
  [() => A, 'leave out --file'],
  [() => saved('empty.txt', ''), 'This is empty'],
  [() => saved('mark.txt', '\uFEFF'), 'This is empty'],
  [() => saved('words.txt', 'only words'), 'No link found in'],
  [() => saved('unmarked.txt', utf16(A)), 'save it as UTF-8'],
  [() => saved('links.gz', gzipSync(A)), 'binary data'],
  [() => saved('links.pdf', `%PDF-1.7\n${A}`), 'This is damaged'],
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
