import { expect, test } from 'vitest';
import { analyze } from '../../src/core/index.ts';
import { presentCard } from '../../src/present/card.ts';
import { plainText } from '../../src/present/phrase.ts';
import { english } from './translate.ts';

function cardLines(href, context) {
  const { headline, sentences, lines } = presentCard(english, analyze(href, context));
  const fields = lines.map((line) => line.map(({ label, value }) => `${label} ${plainText(value)}`).join(' | '));
  return [plainText(headline), ...sentences.map(plainText), ...fields];
}

test('a site as the user name is explained', () => {
  expect(cardLines('http://www.spiegel.de@ein-server.de:8080/a?name=mueller#kapitel')).toEqual([
    'Goes to ein-server.de, not spiegel.de',
    expect.stringMatching(/www\.spiegel\.de.* stands before an @/),
    'Scams use links like this. To sign in, open spiegel.de yourself.',
    'Host ein-server.de | Port 8080 (usually 80)',
    'Path /a',
    'Query name = mueller',
    'Fragment kapitel',
  ]);
});

test('a site inside another host is explained', () => {
  const [headline, sentence] = cardLines('http://www.spiegel.de.ein-server.de');
  expect(headline).toBe('Goes to ein-server.de, not spiegel.de');
  expect(sentence).toMatch(/spiegel\.de.*ein-server\.de/);
});

test('an ordinary link gets only the parts that it has, in at most three lines', () => {
  expect(cardLines('https://example.org/')).toEqual(['Goes to example.org']);
  expect(cardLines('https://www.example.org:81/a?b=c#d')).toHaveLength(3);
});

test('a long host loses its start and keeps its site', () => {
  expect(cardLines(`https://${'a.'.repeat(100)}example.org/`)[1]).toMatch(/^Host ….{10,40}\.example\.org$/);
});

test('characters that cannot be seen are shown as escapes', () => {
  expect(cardLines('https://example.org/?a=%E2%80%8Bb%0A')).toContain('Query a = [U+200B]b\\n');
});

test('a broken link says why', () => {
  expect(cardLines('http://example.org:99999/')).toEqual([
    'This link cannot be opened',
    'Its port is not a number from 0 to 65535.',
  ]);
});

test.each([
  ['https://docs.google.com/forms/d/e/1/viewform', 'docs.google.com', 'A form that anyone can make, hosted by Google.'],
  ['https://hr.weebly.com/', 'hr.weebly.com', 'A site that anyone can make, hosted by Weebly.'],
])('%s is named whole, as a place where anyone can publish', (href, name, sentence) => {
  expect(cardLines(href).slice(0, 2)).toEqual([`Goes to ${name}`, sentence]);
});

test('a forwarder is not called the destination, and its claim is called a claim', () => {
  const href = 'https://click.shop.example/redirect?url=https%3A%2F%2Fnews.example%2F';
  expect(cardLines(href).slice(0, 3)).toEqual([
    'Goes first to shop.example',
    expect.stringContaining('may end on another site'),
    'It claims to lead to news.example, but anyone can write that.',
  ]);
  expect(presentCard(english, analyze(href)).label).toBe('Destination unknown');
});

test('a gateway’s card says once that the destination is hidden', () => {
  const lines = cardLines('https://protect-eu.mimecast.com/s/AbCd?domain=shop.example', {
    text: 'https://www.paypal.com/signin',
  });
  expect(lines.filter((line) => /hid|cannot be seen|knows where/.test(line))).toEqual([
    'Destination hidden by mimecast.com',
  ]);
});

test('a destination that was looked up is said to be one', () => {
  const lines = cardLines('https://bit.ly/abc', { resolved: { 'https://bit.ly/abc': 'https://shop.example/' } });
  expect(lines).toEqual(['Goes to shop.example', expect.stringContaining('can answer differently next time')]);
});

test.each([
  ['https://www.p\u0430ypal.com/', 'Host www.xn--pypal-4ve.com'],
  ['https://p\u0430ypal.bäcker.de/', 'Host xn--pypal-4ve.bäcker.de'],
  ['mailto:help@p\u0430ypal.com', 'Writes an e-mail to help@xn--pypal-4ve.com'],
])('in %s, the label that misleads is shown as xn--', (href, line) => {
  expect(cardLines(href)).toContain(line);
});

test('a warning that was turned off stays off the card, which does not say that nothing was found', () => {
  const report = analyze('https://www.paypal.com.other.example/', { trusted: ['www.paypal.com.other.example'] });
  expect(presentCard(english, report)).toMatchObject({ verdict: 'clear', label: 'Warnings off', sentences: [] });
});

test('a query too long to read whole is still counted rightly', () => {
  expect(cardLines(`https://a.example/?${'a=1&'.repeat(9000)}`).at(-1)).toMatch(/a = 1, and 8996 more$/);
});

test('a deceptive claim is explained once', () => {
  const { sentences } = presentCard(
    english,
    analyze('https://click.shop.example/redirect?url=https://p\u0430ypal.com/'),
  );
  expect(sentences.map(plainText)).toEqual([
    expect.stringContaining('xn--pypal-4ve.com'),
    expect.stringMatching(/^Scams use/),
  ]);
});
