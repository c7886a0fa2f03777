import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyze, findLinks } from '../../../src/core/index.ts';
import { reports } from '../../cli/whereto.ts';

const LINK = 'https://refund-desk.example/a';

test.each([
  [`HMRC: verify your account: ${LINK}`, 'HMRC: verify your account'],
  [`Got this today:\n\nPayPal: confirm your\nidentity\n${LINK} Reply STOP`, 'PayPal: confirm your identity'],
  [`Amazon.com: verify your account at ${LINK}`, 'Amazon.com: verify your account at'],
  [`【Amazon】アカウントを確認してください：${LINK}`, '【Amazon】アカウントを確認してください'],
])('the link in %j has the words before it as its text', (message, text) => {
  expect(findLinks(message).at(-1)).toMatchObject({ href: LINK, text });
  expect(analyze(LINK, { text }).verdict).not.toBe('clear');
});

test('the command judges a message as it does the link with --text', async () => {
  const [{ findings }] = await reports([LINK, '--text', 'HMRC: verify your account']);
  const message = `HMRC: verify your account: ${LINK}`;
  expect(findings).not.toEqual([]);
  expect(await reports([message])).toMatchObject([{ findings }]);
  expect(await reports([], { input: `${message}\n` })).toMatchObject([{ findings }]);
});

test.each([
  `A good piece on PayPal: ${LINK}`,
  `Sign in to PayPal at https://www.paypal.com/ or read ${LINK}`,
  `${'We met again. '.repeat(40)}\n\nSign in to PayPal: ${LINK}`,
])('the last link in %j has no text', (prose) => expect(findLinks(prose).at(-1).text).toBeUndefined());

test.each([
  `I could not sign in to PayPal all morning, and this explains the outage: ${LINK}`,
  `How to verify your PayPal account: ${LINK}`,
  `Sign in with Google: ${LINK}`,
  'HMRC: verify your account: https://www.gov.uk/log-in-file-self-assessment-tax-return',
])('%j stays quiet', (prose) => {
  expect(findLinks(prose).map(({ href, text }) => analyze(href, { text }).verdict)).toEqual(['clear']);
});

test('offsets give each link as it was written, whatever was respelled before it', () => {
  const link = fc.constantFrom(
    LINK,
    'example.org',
    'jo@example.org',
    'hxxps[://]example[.]org/a[.]b',
    'example [dot] org',
    'https://example.org/a[.]b',
    String.raw`https:\/\/example.org\/a`,
    'ht\u200Btps://example.org/',
    'ｅｘａｍｐｌｅ．ｏｒｇ',
    `[a](${LINK})`,
  );
  const gap = fc.constantFrom(' ', '\r\n', '\n 😀 ', ', see "', ' ( ');
  const isExact = (pairs) => {
    const input = pairs.flat().join('');
    expect(findLinks(input, { offsets: true }).map(({ start, end }) => input.slice(start, end))).toEqual(
      pairs.map(([, link]) => link),
    );
  };
  fc.assert(fc.property(fc.array(fc.tuple(gap, link), { maxLength: 6 }), isExact), { seed: 1, numRuns: 300 });
});

test('in Markdown, offsets take in the label', () => {
  const written = [`[a *b*](${LINK} "title")`, 'example[.]org', `![c](${LINK})`, '[d][1]', LINK];
  const input = ` 😀 ${written.join(' and ')}\n\n[1]: ${LINK}\n`;
  expect(findLinks(input, { offsets: true }).map(({ start, end }) => input.slice(start, end))).toEqual(written);
});

test.each([`<p>${LINK}</p>`, `See <a href="${LINK}">a</a> ${LINK}`])('HTML gives no offsets: %s', (input) => {
  expect(findLinks(input, { offsets: true }).at(-1)).toEqual({ href: LINK });
});
