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
