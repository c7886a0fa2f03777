import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_LENGTH } from '../../src/core/url/parse.ts';
import { stringsIn, views } from './explain.ts';

const STARTS = [
  ...'https:// http://www.paypal.com ftp:// // / mailto: tel: data: blob: javascript: urn: news: file:/// app://'.split(
    ' ',
  ),
  ...[
    'https://a.jp/',
    'https://a.de/?',
    'https://a.example/#',
    'https://www.google.com/url?q=https://',
    'https://bit.ly/',
    '',
  ],
];
const PIECES = [
  ...'@ : / ? # & = ; % + . , - \\ [ ] ~ xn-- a com .de 0x7f 1 %00 %0A %1B %C2%9B %E2%80%AE %E2%81%A6 %FF %82 %EF%BF%BD'.split(
    ' ',
  ),
  ...[
    '\u202E',
    '\u200B',
    '\u001B',
    '\u0085',
    '\uD800',
    '\n',
    ' ',
    'а',
    'ü',
    'א',
    '日',
    '{"a":"\u202E"}',
    ':~:text=',
    'paypal.com',
  ],
];
const tail = fc
  .array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: 'binary', maxLength: 2 })), { maxLength: 12 })
  .map((pieces) => pieces.join(''));
const link = fc.tuple(fc.constantFrom(...STARTS), tail).map((parts) => parts.join(''));
const context = fc.record(
  { text: link, download: tail, page: fc.constantFrom('https://news.example/a/', 'about:blank', 'x') },
  { requiredKeys: [] },
);
const forAll = (check) => fc.assert(fc.property(link, context, check), { seed: 1994, numRuns: 1500 });

function parse(href, base) {
  try {
    return new URL(href, base);
  } catch {
    return undefined;
  }
}

test('nothing throws, and the host is the one that the runtime would open', () => {
  forAll((href, known) => {
    const base = parse(known.page) ? known.page : undefined;
    const expected = parse(href, base) && (parse(href, base).hostname || null);
    expect(views(href, known).report.link?.host).toBe(expected);
  });
});

test('no display string holds a raw control, direction or invisible character', () => {
  forAll((href, known) => {
    const { card, explanation, overviews, helpDesk } = views(href, known);
    expect(stringsIn([card, explanation, overviews, helpDesk.split('\n')]).join('')).not.toMatch(
      /[\p{Cc}\p{Cf}\p{Cs}\u2028\u2029]/u,
    );
  });
});

test.each([
  ['https://', 'a.'],
  ['https://', '@'],
  ['https://a.example/', '%'],
  ['https://a.example/', 'a/'],
  ['https://a.example/', ';a'],
  ['https://a.example/?', 'a=1&'],
  ['https://a.example/?', 'a@'],
  ['https://a.jp/?q=', '%82%A0'],
  ['https://a.example/#:~:', 'text=a&'],
  ['mailto:', 'a@b.c,'],
  ['data:,', '%41'],
])('2 MB of %s%s… gives views of a readable size', (start, unit) => {
  const href = `${start}${unit.repeat((MAX_LENGTH - 40) / unit.length)}a.example`;
  const { report, card, explanation, helpDesk } = views(href);
  expect(report.link).not.toBeNull();
  expect(stringsIn([card, explanation, helpDesk]).join('').length).toBeLessThan(30_000);
});

test('a longer link is refused with the reason', () => {
  expect(stringsIn(views(`https://a.example/${'a'.repeat(MAX_LENGTH)}`).card)).toContainEqual(
    expect.stringContaining('2 MB'),
  );
});
