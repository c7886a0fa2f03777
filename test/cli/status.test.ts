import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { attachment, message, multipart, part, plain } from '../reader/samples.ts';
import { A, B, DECEPTIVE, hrefs, newFolder, reports, saved, start, whereto } from './whereto.ts';

const MODES = [[], ['--json'], ['--csv'], ['--by-message'], ['--by-message', '--json'], ['--by-message', '--csv']];
const withFile = (body, ...file) => message(multipart('mixed', [part('text/plain', body), attachment(...file)]));

describe.each(MODES.map((flags) => [flags]))('with %j', (flags) => {
  test.each([
    ['an unread attachment', withFile(A, 'a.exe', 'application/octet-stream', 'MZ'), 3],
    ['one beside no link', withFile('Hello', 'a.exe', 'application/octet-stream', 'MZ'), 3],
    ['one beside a dangerous link', withFile(DECEPTIVE, 'a.exe', 'application/octet-stream', 'MZ'), 1],
    ['a program that is declared as a signature', withFile(A, 'a.exe', 'application/pgp-signature', 'MZ'), 3],
    ['a signature', withFile(A, 'smime.p7s', 'application/pkcs7-signature', '0'), 0],
    ['an empty attachment', withFile(A, 'a.txt', 'text/plain', ''), 0],
  ])('%s', async (_, input, status) => expect((await whereto(flags, { input })).status).toBe(status));

  test.each([
    ['missing.msg', 'There is no such file'],
    ['Invoice from example.org (2).pdf', 'There is no such file'],
    ['./mail/missing.docx', 'There is no such file'],
    ['C:\\Mail\\missing.msg', 'There is no such file'],
    ['*.msg', 'No file matches'],
    ['mail/*', 'No file matches'],
    ['Old Inbox', 'No file has that name'],
  ])('%s is an error', async (name, sentence) => {
    const { status, stdout, stderr } = await whereto([...flags, name]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(sentence)]);
    expect(stdout).not.toMatch(/clear|No tricks/);
  });
});

test.each(['/var/mail/missing', 'missing.zip'])('where files are expected, %s is a missing one', async (name) => {
  expect((await whereto(['--by-message', name])).status).toBe(2);
  expect((await whereto([saved('a.eml', plain(A)), name])).status).toBe(2);
});

test.each(['example.org/a.pdf', 'example.org/*', `Open ${A}.pdf`, '[a](https://example.org/a.pdf)'])(
  '%s stays a link',
  async (link) => expect((await whereto(['--by-message', link])).status).toBe(0),
);

describe('a folder', () => {
  test('gives its files in order, at any depth, once each', async () => {
    const folder = path.join(newFolder(), 'from example.org');
    fs.mkdirSync(path.join(folder, 'old'), { recursive: true });
    saved('10.eml', plain(B), folder);
    saved('2.eml', plain(A), folder);
    saved('old/1.txt', A, folder);
    saved('.DS_Store', '\0\0\0\x01Bud1', folder);
    fs.symlinkSync(folder, path.join(folder, 'old/again'));
    execFileSync('mkfifo', [path.join(folder, 'pipe')]);
    expect(await hrefs([folder])).toEqual([A, B, A]);
    const answers = await reports(['--by-message', folder]);
    expect(answers.map(({ file }) => path.relative(folder, file))).toEqual(['2.eml', '10.eml', 'old/1.txt']);
  });

  test('is read on past a file that cannot be opened', async () => {
    const folder = path.dirname(saved('b.eml', plain(A)));
    fs.symlinkSync('gone', path.join(folder, 'a.eml'));
    expect(await whereto([folder])).toMatchObject({ status: 2, stdout: expect.stringContaining(A) });
  });

  test('may hold the file that the results go to', () => {
    const folder = path.dirname(saved('a.eml', plain(A)));
    const results = path.join(folder, 'results.txt');
    const stdio = ['ignore', fs.openSync(results, 'w'), 'ignore'];
    spawnSync(process.execPath, ['dist/cli/whereto.js', '--json', folder], { stdio });
    expect(fs.readFileSync(results, 'utf8').trim().split('\n')).toHaveLength(1);
  });
});

async function outcomeWith(node) {
  const child = start([], node);
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  return { stderr, status };
}

test.each([
  ['an exception', "throw new Error('boom')"],
  ['a rejected promise', "Promise.reject(new Error('boom'))"],
])('%s that nothing catches exits 2', async (_, fault) => {
  const script = saved('fault.cjs', `process.stdin.once('newListener', () => setImmediate(() => { ${fault} }));`);
  expect(await outcomeWith(['--require', script])).toEqual({ status: 2, stderr: expect.stringContaining('(boom)') });
});

test('a Node that cannot load the libraries is refused in a sentence', async () => {
  expect(await outcomeWith(['--no-experimental-require-module'])).toEqual({
    status: 2,
    stderr: expect.stringMatching(/^whereto: This is Node [\d.]+, and Whereto needs .*\n$/),
  });
});
