import { expect, test } from 'vitest';
import { readFile } from '../../src/reader/index.ts';
import { A, B, hrefsIn, read } from './samples.ts';

const CALENDAR = (lines) => `BEGIN:VCALENDAR\r\n${lines.join('\r\n')}\r\nEND:VCALENDAR\r\n`;

test.each([
  ['access.log', `<script>\n${A}\n</script> <!-- ${B} -->`, [A, B]],
  ['access.log', `<a href="${A}">${B}</a>`, [A, B]],
  ['notes.txt', `<!-- ${A} --> <style>${B}</style>`, [A, B]],
  ['page.html', `Hello <!-- ${A} --> ${B}`, [B]],
  ['a.html', `<object data="${A}"></object><embed src="${B}"><link href="${B}">`, [A, B]],
  ['a.html', `<math><mi href="${A}">a</mi></math><svg><x:a href="${B}">b</x:a><image href="${A}"/></svg>`, [A, B]],
  ['a.ics', CALENDAR([`ATTACH;ENCODING=BASE64;FMTTYPE=text/html:${btoa(`<a href="${A}">a</a>`)}`]), [A]],
  ['README.md', `<p align="center"><a href="${A}">a</a></p>\n\n<${B}>`, [A, B]],
  ['a.jsonl', `{"u": "https://p\\u0430ypal.com/a"}\n{"m": "${A}\\n${B}\\tbye`, ['https://pаypal.com/a', A, B]],
  ['-', `[{"a": "${A}", "b": "<${B}>"}]`, [A, B]],
  ['a.csv', `a,b\n${A},<${B}>`, [A, B]],
  ['sitemap.xml', `<urlset><url><loc>${A}?b=1&amp;c=2</loc></url></urlset>`, [`${A}?b=1&c=2`]],
  [
    '-',
    CALENDAR(['DESCRIPTION:https://www.paypal.com', ' .example.net/\\nBye']),
    ['https://www.paypal.com.example.net/'],
  ],
  ['a.ics', CALENDAR(['UID:1@example.org', 'ORGANIZER;CN="Doe: J":mailto:j@example.org']), ['mailto:j@example.org']],
  ['a.ics', CALENDAR([`LOCATION:${A}`, `DESCRIPTION:Join: ${A}`, `X-ALT-DESC:<a href="${A}">Join</a>`]), [A]],
  ['a.ics', CALENDAR(['BEGIN:VEVENT', `URL:${A}`, 'BEGIN:VEVENT', `URL:${A}`]), [A, A]],
  [
    'a.vcf',
    'BEGIN:VCARD\nNOTE;CHARSET=ISO-8859-1;ENCODING=QUOTED-PRINTABLE:http://www.paypal.com=\n@b=E4cker.de/?a=3D1\n',
    ['http://www.paypal.com@bäcker.de/?a=1'],
  ],
])('%s with %j', async (name, content, want) => expect(await hrefsIn(name, content)).toEqual(want));

test('a calendar’s fold may split a character', async () => {
  const bytes = Buffer.from(CALENDAR(['URL:https://b\xC3', ' \xA4cker.de/']), 'latin1');
  expect(await hrefsIn('a.ics', bytes)).toEqual(['https://bäcker.de/']);
});

test.each([
  ['a.csv', `a,b\n1,"=HYPERLINK(""https://""&""example.org/a"",""${B}"")"`],
  ['a.csv', `a;b\n1;=hyperlink("${A}", "${B}")`],
  ['a.csv', `a,b,c\n1,=HYPERLINK("${A}","${B}"),2`],
  ['-', `a, b\n1, "=HYPERLINK(""${A}"",""${B}"")"`],
  ['a.json', JSON.stringify({ body: `<a href="${A}">${B}</a>` })],
  ['a.ics', CALENDAR([`DESCRIPTION;ALTREP="data:text/html,${encodeURIComponent(`<a href="${A}">${B}</a>`)}":Open`])],
])('a link inside %s keeps its label', async (name, content) => {
  expect((await read(name, content)).links).toEqual([{ href: A, text: B }]);
});

test('a page is decoded in the charset that it declares', async () => {
  const page = Buffer.from(`<meta charset="Shift_JIS"><a href="${A}">\x93\x8C\x8B\x9E</a>`, 'latin1');
  expect((await read('a.html', page)).links).toEqual([{ href: A, text: '東京' }]);
});

test('a declared type outranks the name', async () => {
  const { links } = await readFile(Buffer.from(`<!-- ${A} -->${B}`), { name: 'a.txt', type: 'text/html' });
  expect(links).toEqual([{ href: B }]);
});

test.each([
  ['a.txt', '', 'empty'],
  ['a.html', '%PDF-1.7', 'unreadable'],
  ['a', '\x89PNG\r\n', 'picture'],
  ['a.msg', '\xD0\xCF\x11\xE0\0\0\0\0', 'unreadable'],
  ['a.pst', '!BDN\0\0\0\0', 'outlook'],
  ['a.docx', 'PK\x03\x04\x14\0\x06\0', 'unreadable'],
  ['a.log', `${'An ordinary line\n'.repeat(20)}${Buffer.from(A, 'utf16le')}`, 'zeros'],
  ['a.csv', 'a,b\n1,=HYPERLINK(A1)', 'formulas'],
  ['a.html', '<input type=password>', 'password-form'],
  ['a.html', '<b><div>'.repeat(20_000), 'too-complex'],
  ['a.html', '<script>location = atob("")</script>', 'scripts'],
  ['a.html', '<a href="/a">a</a><a href="#top">b</a>', 'relative-links'],
  ['a.html', '<script src="https://example.org/a.js"></script>', 'scripts'],
  ['a.svg', '<svg xmlns:h="x"><h:script>location = atob("")</h:script></svg>', 'scripts'],
  ['a.xml', '<a><h:script>location = atob("")</h:script></a>', 'scripts'],
  ['a.svg', '<svg><a><set attributeName="href" to="x"/></a></svg>', 'unknown-part'],
  ['a.xml', '<?xml-stylesheet type="text/xsl" href="a"?><a/>', 'unknown-part'],
  ['a.xml', `<Attachment>\n${`${'JVBE'.repeat(19)}\n`.repeat(20)}</Attachment>`, 'encoded'],
  ['a.html', '<p>Hello <a href="https://www.pay', 'cut-off'],
  ['a.ics', 'BEGIN:VCALENDAR\nBEGIN:VEVENT\nEND:VEVENT\nBEGIN:VEV', 'cut-off'],
  ['a.txt', 'Hello\nbegin 644 invoice\nM86)C\n`\nend', 'encoded'],
  ['a.txt', '-----BEGIN PGP MESSAGE-----\n\nhQEMA', 'encrypted-part'],
  ['a.txt', 'See below.\nContent-Transfer-Encoding: base64\n\nAAAA', 'encoded'],
])('%s, case %#, is reported', async (name, content, reason) => {
  expect(await read(name, Buffer.from(content, 'latin1'))).toMatchObject({ links: [], skipped: [{ reason }] });
});

const latin1 = (text) => Buffer.from(text, 'latin1');
const CYRILLIC = Buffer.from('https://p\u0430ypal.com/\n');

test.each([
  ['UTF-8 below Latin-1', 'a.txt', [latin1('Viele Grüße\n'), CYRILLIC], true],
  ['the same in a mail', 'a.eml', [latin1('From: a@example.org\n\nViele Grüße\n'), CYRILLIC], true],
  ['the same in a page', 'a.html', [latin1('<p>Grüße<a href="'), CYRILLIC, latin1('">a</a>')], true],
  ['Latin-1 below UTF-8', 'a.txt', [Buffer.from('Grüße\n'.repeat(30)), latin1('https://bäcker.de/')], true],
  ['only Latin-1', 'a.txt', [latin1('Grüße\nhttps://bäcker.de/')], false],
  ['a mix outside the host', 'a.txt', [latin1('Grüße\n'), Buffer.from(`“example.org”\xA0für ${A}/ü`)], false],
])('whether a host depends on the encoding, with %s', async (_, name, pieces, depends) => {
  const { skipped } = await read(name, Buffer.concat(pieces));
  expect(skipped.map(({ reason }) => reason)).toEqual(depends ? ['guessed-encoding'] : []);
});

test('zeros that pad a value hide nothing', async () => {
  expect((await read('a.csv', `name,url\nJo\0\0,${A}\n`)).skipped).toEqual([]);
});

test('the library of AMP mail is no script of the sender’s', async () => {
  expect((await read('a.html', '<script async src="https://cdn.ampproject.org/v0.js"></script>')).skipped).toEqual([]);
});

test('a host in UTF-8 is not judged as Latin-1 for a line above it', async () => {
  expect(await hrefsIn('a.txt', Buffer.concat([latin1('Grüße\n'), CYRILLIC]))).toEqual(['https://p\u0430ypal.com/']);
});
