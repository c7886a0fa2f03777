import { expect, test } from 'vitest';
import { exportSettings, importSettings, LARGEST_FILE } from '../../src/settings/file.ts';
import { DEFAULTS } from '../../src/settings/model.ts';

const read = (text, encoding) => importSettings(Buffer.from(text, encoding));

/** A file of format version 1, which every later release must open whole. */
const VERSION_1 = `{
  "version": 1,
  "showCard": "warnings",
  "cardDelay": 250,
  "guard": false,
  "pausedSites": [
    "news.example"
  ],
  "protectedSites": [
    "xn--bcker-gra.de"
  ],
  "trustedHosts": [
    "login.shop.example"
  ]
}
`;

test('a version 1 file opens whole, and is exported as it was', () => {
  const { settings, faults } = read(VERSION_1);
  expect([exportSettings(settings), faults]).toEqual([VERSION_1, []]);
});

const EDITED = VERSION_1.replace('xn--bcker-gra.de', 'https://www.Bäcker.de/').replaceAll('\n', '\r\n');

test.each([
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${EDITED}`)],
  ['UTF-16', Buffer.from(`\uFEFF${EDITED}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${EDITED}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(EDITED, 'latin1')],
])('saved as %s, it gives the same settings', (_, bytes) => {
  expect(importSettings(bytes)).toEqual(read(VERSION_1));
});

test('what a file leaves out is reset, and what cannot be read is left alone', () => {
  const { guard, pausedSites, ...reset } = DEFAULTS;
  expect(read('{ "version": 1, "guard": "no", "pausedSites": 3, "gaurd": false }')).toEqual({
    settings: reset,
    faults: [
      { key: 'guard', value: '"no"' },
      { key: 'pausedSites', value: '3' },
      { key: 'gaurd', value: 'false' },
    ],
  });
});

test.each([
  [' \n', 'empty'],
  ['{ "guard": false, }', 'not-json'],
  ['[]', 'not-settings'],
  ['{}', 'not-settings'],
  ['{ "name": "another tool", "version": 1 }', 'not-settings'],
  ['{ "version": 2, "guard": false }', 'newer'],
])('%j is refused as %s', (text, refusal) => {
  expect(read(text)).toMatchObject({ refusal });
});

test('UTF-16 without a byte order mark is refused, not misread', () => {
  expect(read(EDITED, 'utf16le')).toMatchObject({ refusal: 'not-json' });
});

test('a file past the limit is refused', () => {
  expect(read(VERSION_1.padEnd(LARGEST_FILE + 1))).toEqual({ refusal: 'too-large' });
});
