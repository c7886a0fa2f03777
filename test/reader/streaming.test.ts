import { expect, test } from 'vitest';
import { findLinks } from '../../src/core/find/index.ts';
import { collect } from '../../src/reader/contents.ts';
import { readFile, readStream } from '../../src/reader/index.ts';
import { A, B, mailbox, plain } from './samples.ts';

const PAUSE = Buffer.alloc(0);

async function* byteByByte(start, rest) {
  yield* [Buffer.from(start), PAUSE];
  for (const byte of Buffer.from(rest)) yield* [Buffer.of(byte), PAUSE];
}

test.each([
  ['a.txt', 'Grüße\r\n', `<a\r\nhref="${A}">one</a>\r\n[a\nb](${B})\nc <${A}>\r東京.jp`],
  [
    'a.html',
    '<html>',
    `<a href="a">one</a><!--\n${B}\n--><a href=b>2</a><a href=c>3</a><a href=d>4</a><base href="${A}">`,
  ],
  ['a.json', '{"a":', '["https:\\/\\/p\\u0430ypal.com\\na.org", "\\\\", "b.org\\"", "c.org"]}'],
  ['a.ics', 'BEGIN:VCALENDAR\r\n', `URL:https://exam\r\n ple.org/\r\nSUMMARY:a.org\\nb.o\r\n\trg\\, ${A}\r\n`],
  ['a.mbox', mailbox([plain(A)]), mailbox([plain(B), plain(A), plain(B)])],
])('a pause at any byte of %s changes no link', async (name, start, rest) => {
  const contents = await collect(readStream(byteByByte(start, rest), { name }));
  expect(contents).toEqual(await readFile(Buffer.from(start + rest), { name }));
  expect(contents.links).toHaveLength(4);
});

test.each([`www.paypal.com <${A}> `, `<a href="${A}">a b</a>`, `${A},`, `"${A}",`, `[a b](${A}) `])(
  'one endless line of %j is cut between links',
  async (unit) => {
    // A cut at a comma is the last resort, taken only past the length of the longest link.
    const count = Math.ceil((unit.endsWith(',') ? 2.5e6 : 6e5) / unit.length);
    const { links } = await readFile(Buffer.from(unit.repeat(count)), { name: 'line.txt' });
    expect(links).toHaveLength(count);
    expect(new Set(links.map((link) => JSON.stringify(link)))).toEqual(new Set([JSON.stringify(findLinks(unit)[0])]));
  },
);

test('an encoding that shows only late in a file is still found', async () => {
  const { links } = await readFile(Buffer.from(`${'-\n'.repeat(50_000)}bäcker.de`, 'latin1'), {});
  expect(links).toEqual([{ href: 'https://bäcker.de' }]);
});

const FILLER = 'Nothing to see on this line\n'.repeat(12_000);

test.each([
  ['after it', `[paypal.com][Pay]\n${FILLER}[pay]: ${A}\n`],
  ['before it', `[pay]: ${A}\n${FILLER}[paypal.com][Pay]\n`],
  ['after it, under the label', `[paypal.com]\n${FILLER}[paypal.com]: ${A}\n`],
])('a Markdown label is kept when its reference is defined in a part %s', async (_, text) => {
  expect((await readFile(Buffer.from(text), { name: 'a.md' })).links).toContainEqual({ href: A, text: 'paypal.com' });
});

test('past the references that can be remembered, a definition makes the text incomplete', async () => {
  const log = Array.from({ length: 3000 }, (_, line) => `[${'-'.repeat(400)}][${line}]\n`).join('');
  const reasonsIn = async (text) => (await readFile(Buffer.from(text), { name: 'a.md' })).skipped;
  expect(await reasonsIn(log)).toEqual([]);
  expect(await reasonsIn(`${log}[2999]: ${A}`)).toEqual([{ reason: 'too-complex' }]);
});
