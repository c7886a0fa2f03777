import { expect, test } from 'vitest';
import { LOGO, png } from '../reader/documents.ts';
import { attachment, mailbox, message, multipart, part, plain } from '../reader/samples.ts';
import { A, B, DECEPTIVE, reports, saved, whereto } from './whereto.ts';

const mail = (headers, body = part('text/plain', A)) => `${headers}\nMIME-Version: 1.0\n${body}`;
const withFile = (...file) => message(multipart('mixed', [part('text/plain', A), attachment(...file)]));
const forward = (body) => mail('From: anna@maplebank.com\nTo: help@maplebank.com\nSubject: Fwd: Invoice', body);

const SCAM = mail(
  'From: Payroll <pay@map1ebank.com>\nSubject: Invoice\nDate: Mon, 1 Jan 2024 10:00:00 +0000\nMessage-ID: <1@a.example>',
  multipart('related', [
    part('text/plain', `${DECEPTIVE} ${B}?password=Hunter2xq`),
    attachment('a.zip', 'application/zip', 'x'),
  ]),
);
const FORWARDED = forward(multipart('mixed', [attachment('scam.eml', 'message/rfc822', SCAM)]));

test.each([
  ['no link', plain('Hello'), 'clear', 0],
  ['a logo', withFile('logo.png', 'image/png', png(LOGO)), 'clear', 0],
  ['a signature', withFile('smime.p7s', 'application/pkcs7-signature', 'x'), 'clear', 0],
  ['a damaged PDF', withFile('a.pdf', 'application/pdf', '%PDF-'), 'incomplete', 3],
  ['a damaged body', message('Content-Type: multipart/mixed; boundary=gone\n\nAAAA\n'), 'incomplete', 3],
  ['a password field', withFile('a.html', 'text/html', '<input type=password>'), 'caution', 3],
  ['a deceptive link and an archive', SCAM, 'danger', 1],
  ['a look-alike of the recipient', mail('From: a@map1ebank.com\nTo: b@maplebank.com'), 'caution', 0],
  [
    'one that writes to itself too',
    mail('From: a@map1ebank.com\nTo: a@map1ebank.com\nCc: b@maplebank.com'),
    'caution',
    0,
  ],
  ['a deceptive Reply-To', mail('From: a@example.org\nReply-To: a@paypal.com.example.net'), 'danger', 1],
  ['a colleague', mail('From: a@mail.maplebank.com\nTo: b@maplebank.com, c@maplebank.de'), 'clear', 0],
])('a message with %s', async (_, input, verdict, status) => {
  const result = await whereto(['--by-message', '--json'], { input });
  expect([JSON.parse(result.stdout).verdict, result.status]).toEqual([verdict, status]);
});

test('an attached page that asks for a password is a caution, which names where it posts', async () => {
  const input = withFile('a.html', 'text/html', `<form action="${B}" method="post"><input type="password"></form>`);
  for (const flags of [[], ['--by-message']]) {
    const { stdout } = await whereto(flags, { input });
    expect(stdout).toMatch(/Caution.*asks for a password, and sends it to example(?:\.|\[\.\])net/s);
  }
});

test('a mailbox gets a line for each message, and any other input one line', async () => {
  const inbox = saved('inbox.mbox', mailbox([plain(A), plain(DECEPTIVE), plain('Hello')]));
  const lines = await reports(['--by-message', inbox, saved('a.txt', `${A} ${B}`)]);
  expect(lines.map(({ verdict, number, linkCount }) => [verdict, number, linkCount])).toEqual([
    ['clear', 1, 1],
    ['danger', 2, 1],
    ['clear', 3, 0],
    ['clear', undefined, 2],
  ]);
});

test('a forwarded mail is answered with the original’s headers', async () => {
  expect(await reports(['--by-message', '--reveal'], { input: FORWARDED })).toMatchObject([
    {
      from: 'pay@map1ebank.com',
      subject: 'Invoice',
      date: '2024-01-01T10:00:00.000Z',
      messageId: '<1@a.example>',
      forwardedBy: 'anna@maplebank.com',
      senders: [{ header: 'from', verdict: 'caution' }],
      warnings: [{ verdict: 'danger', attachment: 'scam.eml' }],
      otherSites: ['example.net'],
      notRead: [{ reason: 'other-attachment', attachment: 'scam.eml/a.zip' }],
    },
  ]);
});

test.each([
  ['text/plain', '--- Forwarded message ---\nFrom: Payroll <pay@map1ebank.com>\nDate: 1 Jan\nSubject: Invoice\n\nPay'],
  ['text/plain', '> Betreff: Invoice\n> Datum: 1 Jan\n> Von: Payroll [mailto:pay@map1ebank.com]\n>\n> Pay'],
  [
    'text/html',
    '<b>From:</b> Payroll\n &lt;pay@map1ebank.com&gt;<br><b>Sent:</b> 1 Jan<br><b>Subject:</b> Invoice<p>Pay',
  ],
])('so is one that is forwarded inline, as %s', async (type, body) => {
  expect(await reports(['--by-message', '--reveal'], { input: forward(part(type, body)) })).toMatchObject([
    {
      from: 'pay@map1ebank.com',
      fromName: 'Payroll',
      subject: 'Invoice',
      date: '1 Jan',
      senders: [{ header: 'from' }],
    },
  ]);
});

test('the summary and the table can go into a ticket', async () => {
  const { stdout: text } = await whereto(['--by-message'], { input: FORWARDED });
  expect(text).toMatch(
    /^Whereto report: Deceptive\n.*From: Payroll <pay@map1ebank\[\.\]com>\nSubject: •+\nDate: 2024-01-01T10:00:00Z\nMessage-ID: <1@a\.example>\n.*sender’s address.*Link: hxxps.*\n- example\[\.\]net\n.*Not read.*a\[\.\]zip/s,
  );
  const { stdout: table } = await whereto(['--by-message', '--csv'], { input: FORWARDED });
  expect(table.trim().split('\n')).toEqual([
    'file,message,verdict,from,reply_to,subject,date,message_id,links,warnings,findings,other_sites,not_read,kind,answer,return_path,authentication_results',
    expect.stringMatching(/^"","1","danger","Payroll <pay@map1ebank\[\.\]com>","","•+",/),
  ]);
  expect(text + table).not.toMatch(/Hunter2xq|https:/);
});
