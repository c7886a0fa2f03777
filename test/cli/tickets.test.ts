import { expect, test } from 'vitest';
import { attachment, multipart, part } from '../reader/samples.ts';
import { DECEPTIVE, reports, saved, whereto } from './whereto.ts';

const SECRET = 'Tr0ub4dor';
const mail = (headers, body) => `From: a@example.org\n${headers}\nMIME-Version: 1.0\n${body}`;
const FORMS = [[], ['--json'], ['--csv']];

const WITH_SECRET = [
  ['the words before a link', `Your temporary password is ${SECRET} sign in to PayPal: https://example.net/`],
  ['a subject', mail(`Subject: ${SECRET} is your code`, part('text/plain', DECEPTIVE))],
  ['a label', `<a href="https://example.net/">Verify your PayPal account, password ${SECRET}</a>`],
  ['a label’s address', `<a href="https://example.net/">https://www.paypal.com/?x=${SECRET}</a>`],
  ['a parameter of any name', `https://paypal.com.example.net/?colour=${SECRET}`],
  ['a fragment', `https://paypal.com.example.net/#${SECRET}`],
  ['a wrapped link', `https://www.google.com/url?q=https%3A%2F%2Fpaypal.com.example.net%2F%3Fa%3D${SECRET}`],
];

test.each(WITH_SECRET)('a secret in %s is in no form of a ticket, unless it is asked for', async (_, input) => {
  for (const form of FORMS) {
    const { stdout } = await whereto(['--by-message', ...form], { input });
    expect(stdout).toMatch(/example(?:\.|\[\.\])net/);
    expect(stdout).not.toContain(SECRET);
  }
  expect((await whereto(['--by-message', '--json', '--reveal'], { input })).stdout).toContain(SECRET);
});

test('nor is one in a broken link, of which a ticket keeps the start', async () => {
  const { stdout } = await whereto(['--by-message'], { input: `https://example.net:port/?a=${SECRET}` });
  expect(stdout).toContain('example[.]net:port');
  expect(stdout).not.toContain(SECRET);
});

test('a ticket keeps the path and the parameters’ names', async () => {
  const [{ warnings }] = await reports(['--by-message'], { input: 'https://paypal.com.example.net/a/b?user=jo#top' });
  expect(warnings[0].link.href).toMatch(/^https:\/\/paypal\.com\.example\.net\/a\/b\?user=•+#•+$/);
});

test('it quotes the receiving server’s results, and says that they are not verified', async () => {
  const headers = [
    'Return-Path: <bounce@example.net>',
    'Authentication-Results: mx.example.com; spf=fail',
    'Authentication-Results: forged.example; spf=pass',
  ];
  const input = mail(headers.join('\n'), part('text/plain', 'Hello'));
  const { stdout } = await whereto(['--by-message'], { input });
  expect(stdout).toMatch(/verif.*\n- Return-Path: .*bounce@example\[\.\]net.*\n- Authentication-Results: .*spf=fail/);
  expect(stdout).not.toContain('spf=pass');
});

test('files that are given together keep an answer and a sender each', async () => {
  const files = [
    saved('false.eml', `From: "PayPal" <a@example.net>\nSubject: Hi\n\nHello\n`),
    saved('honest.eml', 'From: "PayPal" <a@paypal.com>\nSubject: Hi\n\nHello https://www.paypal.com/\n'),
    saved(
      'program.eml',
      mail('Subject: Hi', multipart('mixed', [attachment('invoice.pdf.exe', 'application/octet-stream', 'MZ')])),
    ),
  ];
  expect(await reports(['--by-message', ...files])).toMatchObject([
    { verdict: 'caution', kind: 'warning', claim: { falseSender: 'example.net' } },
    { verdict: 'clear', kind: 'own' },
    { verdict: 'danger', programs: [{ name: 'invoice.pdf.exe', isDisguised: true }] },
  ]);
});
