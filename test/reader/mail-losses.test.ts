import fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { A, attachment, B, mailbox, message, multipart, part, plain, read } from './samples.ts';

const DECEPTIVE = 'https://www.paypal.com.example.net/login';
const WORDS = '<p>Thank you for your order. It will be with you soon.</p>\n'.repeat(6);
const PAGE = `<html><body>\n${WORDS}<a href="${DECEPTIVE}">paypal.com</a>\n</body></html>`;

const base64 = (text) => Buffer.from(text).toString('base64').replace(/.{76}/g, '$&\n');
const quotedPrintable = (text) => text.replaceAll('=', '=3D').replace('.example', '=\n.example');
const IN_BASE64 = part('text/html', base64(PAGE), 'base64');
const ALTERNATIVES = multipart('alternative', [
  part('text/plain', A),
  part('text/html', quotedPrintable(PAGE), 'quoted-printable'),
]);
const signed = (name) =>
  attachment('smime.p7m', 'application/pkcs7-mime', fs.readFileSync(`test/reader/files/${name}`));
const emlx = (source) => `${source.length}  \n${source}<?xml version="1.0"?>\n<plist version="1.0"><dict/></plist>\n`;

const SAMPLES = {
  'html.eml': message(part('text/html', PAGE)),
  'base64.eml': message(IN_BASE64),
  'alternatives.eml': message(ALTERNATIVES),
  'raw.eml': message(multipart('alternative', [part('text/plain', A), part('text/html', PAGE)])),
  'attached.eml': message(multipart('mixed', [part('text/plain', A), attachment('a.html', 'text/html', PAGE)])),
  'forward.eml': message(multipart('mixed', [part('text/plain', A), part('message/rfc822', message(ALTERNATIVES))])),
  '1.emlx': emlx(plain(`${WORDS}paypal.com <${DECEPTIVE}>`)),
};

const readRaw = (name, source) => read(name, Buffer.from(source, 'latin1'));
const reasonsIn = async (source, name = 'a.eml') => (await readRaw(name, source)).skipped.map(({ reason }) => reason);
const hasLink = ({ links }) => links.some(({ href, text }) => href === DECEPTIVE && text === 'paypal.com');

const within = (source, pattern) =>
  [...source.matchAll(pattern)].flatMap(({ 0: found, index }) => Array.from(found, (_, offset) => index + offset));

describe.each(Object.entries(SAMPLES))('%s', (name, source) => {
  async function isFoundOrIncomplete(changed) {
    const contents = await readRaw(name, changed);
    return hasLink(contents) || contents.skipped.length > 0;
  }

  test.each(['\n', '\r\n'])('is read whole with %j', async (lineEnd) => {
    const contents = await readRaw(name, source.replaceAll('\n', lineEnd));
    expect([hasLink(contents), contents.skipped]).toEqual([true, []]);
  });

  test('loses no link in silence when it is cut', async () => {
    // A message of one part that ends just after its header, before its markup begins, or with a line that
    // ends in a tag, is a valid shorter message.
    const unseen = /^(?:html|base64)/.test(name) ? within(source, /(?<=Encoding: \w+\n)\n.{8}|(?<=>)\n/g) : [];
    const lengths = fc
      .integer({ min: 'From:'.length + 6, max: source.length })
      .filter((at) => !unseen.includes(at - 1));
    const property = fc.asyncProperty(lengths, (length) => isFoundOrIncomplete(source.slice(0, length)));
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });

  // Elsewhere, a changed byte gives another valid message.
  const places = within(source, /^--.+|(?<=Encoding: )(?:base64|quoted-printable)|^[A-Za-z\d+/]{76,}/gm);
  if (!places.length) return;
  test('nor when a byte of a boundary, of an encoding’s name or of base64 is bad', async () => {
    const damage = fc.constantFrom(
      () => '',
      () => '\x80',
      () => '!',
      (byte) => `${byte}A`,
    );
    const property = fc.asyncProperty(fc.constantFrom(...places), damage, (at, change) =>
      isFoundOrIncomplete(source.slice(0, at) + change(source[at]) + source.slice(at + 1)),
    );
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

test.each([
  ['cut-off', message(ALTERNATIVES).slice(0, -20)],
  ['cut-off', 'From: a@example.org\nSubject: Hel'],
  ['cut-off', message(part('text/plain', 'See https://exam=', 'quoted-printable')).trimEnd()],
  ['damaged-part', message(part('text/plain', `${base64('Hello')}\n-- \nA footer`, 'base64'))],
  ['encoded', message(part('text/plain', 'Hello', 'x-gzip64'))],
  ['encoded', message(part('text/plain; charset=iso-2022-kr', 'Hello'))],
  ['not-included', message(`X-Apple-Content-Length: 48211\n${attachment('a.pdf', 'application/pdf', '')}`)],
  ['not-included', message(part('message/partial; id=a; number=2; total=2', 'Hello'))],
  ['encrypted', message(signed('encrypted.p7m'))],
  ['unreadable', message(attachment('smime.p7m', 'application/pkcs7-mime', '0\x80\x06'))],
])('%s, case %#', async (reason, source) => expect(await reasonsIn(source)).toEqual([reason]));

test('only the last message of a mailbox that is cut off is incomplete', async () => {
  const { skipped } = await read('a.mbox', mailbox([message(ALTERNATIVES), message(ALTERNATIVES)]).slice(0, -40));
  expect(skipped).toMatchObject([{ reason: 'cut-off', message: { number: 2 } }]);
});

test.each([
  ['no line end after the closing boundary', message(ALTERNATIVES).trimEnd()],
  ['spaces after its boundaries', message(ALTERNATIVES).replace(/^--.*/gm, '$& \t')],
  ['a preamble', message(ALTERNATIVES).replace('\n\n', '\n\nThis is a multi-part message in MIME format.\n')],
  ['an inner multipart left open', message(multipart('mixed', [ALTERNATIVES.replace('--alternative--\n', '')]))],
  ['a part without a header', message(multipart('mixed', [`\n${A}\n`, IN_BASE64]))],
  ['base64 that is padded on each line', message(part('text/plain', `${btoa('Hell')}\n${btoa('o')}`, 'base64'))],
  ['a fragment of HTML', message(part('text/html', `<div><p>Hello<br><a href="${A}">a</a>`))],
  ['a public key', message(attachment('key.asc', 'application/pgp-keys', '-----BEGIN PGP PUBLIC KEY BLOCK-----'))],
  ['the address of a script', message(part('text/html', `<script src="${A}"></script>`))],
  ['a relative link', message(part('text/html', '<a href="/a">a</a>'))],
  ['no closing tags', message(part('text/html', `<html><body>${WORDS}`))],
  ['no body', 'From: a@example.org\nSubject: Lunch?\n\n'],
  ['a signature line of dashes', message(multipart('mixed', [part('text/plain', 'Bye\n-- \nJo\n-----')]))],
])('a whole mail with %s is complete', async (_, source) => expect(await reasonsIn(source)).toEqual([]));

test('a link after the closing boundary is read', async () => {
  expect((await read('a.eml', message(`${multipart('mixed', [part('text/plain', A)])}${B}\n`))).links).toMatchObject([
    { href: A },
    { href: B },
  ]);
});

describe('what is only signed', () => {
  test('is read as the body of its mail', async () => {
    const { links, skipped, attachments } = await read('a.eml', message(signed('signed.p7m')));
    expect({ links, skipped, attachments }).toEqual({
      links: [{ href: A, text: B, message: { number: 1, subject: 'Hello', id: null } }],
      skipped: [],
      attachments: [],
    });
  });

  test.each([
    ['notes.txt.p7m', fs.readFileSync('test/reader/files/notes.txt.p7m')],
    ['smime.p7m', multipart('signed', [part('text/plain', A), part('application/pkcs7-signature', 'MA==', 'base64')])],
  ])('is read in %s', async (name, content) => {
    expect(await read(name, content)).toMatchObject({ links: [{ href: A }], skipped: [] });
  });
});
