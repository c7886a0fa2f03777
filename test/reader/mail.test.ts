import { describe, expect, test } from 'vitest';
import { readPasted } from '../../src/reader/index.ts';
import { parseMessage } from '../../src/reader/mime.ts';
import { A, attachment, B, hrefsIn, mailbox, message, multipart, part, plain, read } from './samples.ts';

const BAKER = 'https://bäcker.de/';
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const QUOTED = part(
  'text/html; charset=iso-8859-1',
  `<a href=3D"https://b=E4ck=\ner.de/">${B}</a>`,
  'quoted-printable',
);
const MAIL = message(
  multipart('mixed', [
    multipart('alternative', [part('text/plain; charset=utf-8', BAKER), QUOTED]),
    attachment(
      'old.eml',
      'message/rfc822',
      message(multipart('related', [part('text/plain', A), attachment('a.zip', 'application/zip', 'PK')])),
    ),
    attachment('a.HTM', 'application/octet-stream', utf16(`<a href="${B}">b</a>`)),
  ]),
);

test.each([
  ['by its name', 'a.eml', MAIL],
  ['by its content', '-', MAIL.replaceAll('\n', '\r\n')],
  ['with CR', '-', MAIL.replaceAll('\n', '\r')],
  ['in UTF-16', '-', utf16(MAIL)],
  ['as .emlx', '1.emlx', `${MAIL.length}  \n${MAIL}<?xml version="1.0"?>\n<plist><string>a.org</string></plist>`],
])('a saved mail is read %s', async (_, name, content) => {
  expect(await read(name, content)).toMatchObject({
    links: [
      { href: BAKER, text: B, message: { number: 1, subject: 'Hello' } },
      { href: A, attachment: 'old.eml' },
      { href: B, attachment: 'a.HTM' },
    ],
    skipped: [{ reason: 'other-attachment', attachment: 'old.eml/a.zip' }],
  });
});

test('every alternative is read by itself, and adds only what is new', async () => {
  const parts = [
    part('text/plain', `Open <${A}>\nwww.paypal.com <${A}>\n<!-- https://plain.example/ -->`),
    part('text/html', `<a href="${B}">b</a><!--`),
    part('text/html', `<a href="${A}">a</a>`),
  ];
  const { links } = await read('a.eml', message(multipart('alternative', parts)));
  expect(links.map(({ href, text }) => [href, text])).toEqual([
    [A, 'a'],
    [B, 'b'],
    [A, 'www.paypal.com'],
    ['https://plain.example/', undefined],
  ]);
});

test('the subject and flowed text are read', async () => {
  const body = part('text/plain; format=flowed; delsp=yes', 'https://exam \nple.org/a');
  expect(await hrefsIn('a.eml', message(body, `=?utf-8?B?${btoa(B)}?=`))).toEqual([B, A]);
});

test('a saved web page resolves its links against its address', async () => {
  const page = `Content-Location: ${A}\n${part('text/html', '<a href="/b">b</a>')}`;
  const style = `Content-Location: ${B}.css\n${part('text/css', `a { background: url(${B}) }`)}`;
  expect(await read('a.mhtml', message(multipart('related', [page, style])))).toMatchObject({
    links: [{ href: 'https://example.org/b' }],
    skipped: [{ attachment: 'b.css' }],
  });
});

test.each([part('text/plain', 'begin 644 a', 'x-uuencode'), part('text/html; charset=utf-7', '+ADw-a')])(
  'an obsolete encoding is reported: %j',
  async (body) => expect((await read('a.eml', message(body))).skipped).toMatchObject([{ reason: 'encoded' }]),
);

test('a bounce’s returned header is not damaged', async () => {
  const header = part('text/rfc822-headers', `Subject: ${B}\nContent-Type: multipart/alternative; boundary=gone`);
  expect(await read('a.eml', message(multipart('report', [part('text/plain', A), header])))).toMatchObject({
    links: [{ href: A }, { href: B }],
    skipped: [],
  });
});

test('an invitation’s link is listed once', async () => {
  const invitation = `BEGIN:VCALENDAR\nDESCRIPTION:${A} ${B}\nEND:VCALENDAR`;
  const body = multipart('alternative', [
    part('text/html', `<a href="${A}">Join</a>`),
    part('text/calendar', invitation),
  ]);
  const mail = message(multipart('mixed', [body, attachment('invite.ics', 'application/ics', invitation)]));
  expect((await read('a.eml', mail)).links).toMatchObject([{ href: A, text: 'Join' }, { href: B }]);
});

test('postal-mime’s private tree still has the shape that the adapter reads', async () => {
  const leaf = `Content-Location: ${A}\n${attachment('a.txt', 'text/plain; charset=iso-8859-1', [0xe4])}`;
  const { root } = await parseMessage(message(multipart('mixed', [leaf])));
  expect(root).toMatchObject({ type: 'multipart/mixed', multipart: 'mixed', boundary: 'mixed' });
  expect(root.children).toEqual([
    {
      type: 'text/plain',
      charset: 'iso-8859-1',
      transferEncoding: 'base64',
      name: 'a.txt',
      isAttachment: true,
      location: A,
      multipart: false,
      isElsewhere: false,
      children: [],
      bytes: Uint8Array.of(0xe4),
      text: expect.any(Function),
    },
  ]);
  expect(root.children[0].text()).toBe('ä');
});

describe('a mailbox', () => {
  test.each([
    'From ',
    'From - Mon Jan 01 00:00:00 2024',
    'From 17@xxx Mon Jan 01 00:00:00 +0000 2024',
    'From anna at example.org  Mon Jan  1 00:00:00 2024',
  ])('is split at %j', async (separator) => {
    const { links } = await read('Inbox', mailbox([plain(`\nFrom now on\nLink: ${A}`), plain(B)], separator));
    expect(links.map(({ href, message }) => [href, message.number])).toEqual([
      [A, 1],
      [B, 2],
    ]);
  });

  test('loses only a message that is too large or too deep', async () => {
    const deep = Array.from({ length: 12 }).reduce((inner) => message(part('message/rfc822', inner)), plain(B));
    expect(await read('a.mbox', mailbox([plain('a'.repeat(2 ** 26)), deep, plain(A)]))).toMatchObject({
      links: [{ href: A, message: { number: 3 } }],
      skipped: [
        { reason: 'too-large', message: { number: 1 } },
        { reason: 'too-deep', message: { number: 2 } },
      ],
    });
  });
});

test('notes that only look like headers are text', async () => {
  expect(await hrefsIn('-', `Subject: a\nLink: ${A}\n\n${B}`)).toEqual([A, B]);
});

describe('pasted', () => {
  const HEADERLESS = `<a href=3D"https://b=C3=A4ck=\ner.de/">${B}</a>`;

  test.each([
    ['source', message(QUOTED)],
    ['source below a heading', `Original Message\nSPF: PASS\n\nDownload Original\t\n${message(QUOTED)}`],
    ['source from its middle', `--mark\n${QUOTED}--mark--\n`],
    ['quoted-printable without headers', HEADERLESS],
    [
      'raw text whose charset no longer applies',
      message(part('text/html; charset=iso-8859-1', `<a href="${BAKER}">${B}</a>`)),
    ],
  ])('%s is decoded', async (_, text) => {
    expect(await readPasted(text.replaceAll('\n', '\r\n'))).toMatchObject({
      links: [{ href: BAKER, text: B }],
      skipped: [],
    });
  });

  test('a link that ends in = is not taken for quoted-printable', async () => {
    const links = [`${A}?token=${'a'.repeat(46)}=`, `${B}?next=%2F`];
    expect((await readPasted(links.join('\n'))).links).toEqual(links.map((href) => ({ href })));
  });
});
