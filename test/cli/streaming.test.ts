import { once } from 'node:events';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { textOf } from '../../src/cli/input/encoding.ts';
import { partsOf } from '../../src/cli/input/parts.ts';
import { findLinks, findLinksInPart, newDocumentState } from '../../src/core/find/index.ts';
import { A, B, hrefs, start } from './whereto.ts';

async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

async function linksIn(chunks) {
  const setting = newDocumentState();
  return (await collect(partsOf(chunks))).flatMap((part) => findLinksInPart(part, setting));
}

test('a pause at any character changes no link', async () => {
  const page = `<base href="${A}">\n<a\nhref="b">one\ntwo</a>\n<!--\n${B}\n--><style>\n${B}\n</style>\n[a\nb](${B})\nc <${A}>`;
  const links = await linksIn([...page].flatMap((character) => [character, '']));
  expect(links).toEqual(findLinks(page));
  expect(links).toHaveLength(3);
});

test.each([`www.paypal.com <${A}> `, `<a href="${A}">a b</a>`, `${A},`, `"${A}",`, `[a b](${A}) `])(
  'one endless line of %j is cut between links',
  async (unit) => {
    // A cut at a comma is the last resort, taken only past the length of the longest link.
    const count = Math.ceil((unit.endsWith(',') ? 2.5e6 : 6e5) / unit.length);
    const links = await linksIn(unit.repeat(count).match(/.{1,65521}/g));
    expect(links).toHaveLength(count);
    expect(new Set(links.map((link) => JSON.stringify(link)))).toEqual(new Set([JSON.stringify(findLinks(unit)[0])]));
  },
);

test('characters and line ends survive being cut into bytes', async () => {
  const bytes = [Buffer.from('ä'), ...Array.from(Buffer.from('東😀\r\n\r\nb\rc'), (byte) => Buffer.of(byte))];
  expect((await collect(textOf(bytes))).join('')).toBe('ä東😀\n\nb\nc');
});

test('a link past the limit is refused, and the next is still read', async () => {
  expect(await hrefs([], { input: `${A}${'a'.repeat(5e6)} ${B}` })).toEqual(['too-long', B]);
});

test('input far larger than the heap is read', async () => {
  const child = start(['--json'], ['--max-old-space-size=32']);
  Readable.from(Array(50).fill(`${'-'.repeat(1e6)} ${A} `)).pipe(child.stdin);
  const [output, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  expect([status, output.trim().split('\n').length]).toEqual([0, 50]);
});

test('a line is answered before the input ends', async () => {
  const child = start(['--json']);
  child.stdin.write(`${A}\n`);
  const [line] = await once(child.stdout, 'data');
  child.stdin.end();
  expect(JSON.parse(line).link.href).toBe(A);
});

test('a closed pipe ends it quietly, though the input is still open', async () => {
  const child = start([]);
  child.stdin.on('error', () => {}).write(`${A}\n`.repeat(20_000));
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});
