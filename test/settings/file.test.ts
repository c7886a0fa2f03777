import { expect, test } from 'vitest';
import { changesOf } from '../../src/settings/changes.ts';
import { exportSettings, importSettings, LARGEST_FILE } from '../../src/settings/file.ts';
import { MOST_SITES } from '../../src/settings/model.ts';

const PRESENT = {
  cardDelay: 0,
  pausedSites: ['p.example'],
  protectedSites: ['a.example'],
  trustedHosts: ['t.example'],
};
const read = (text, encoding) => importSettings(Buffer.from(text, encoding), PRESENT);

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
  expect(importSettings(bytes, PRESENT)).toEqual(read(VERSION_1));
});

test('a faultless export replaces the settings', () => {
  const { settings } = read('{ "version": 1, "protectedSites": ["b.example"] }');
  expect(settings).toMatchObject({ cardDelay: 500, pausedSites: [], protectedSites: ['b.example'], trustedHosts: [] });
});

test.each([
  ['a misspelt key', { version: 1, guard: false, protectedSite: ['b.example'] }, { guard: false }, ['protectedSite']],
  ['a bad value', { version: 1, guard: 'no', pausedSites: [], showCard: 'all' }, { showCard: 'all' }, ['guard']],
  [
    'a bad entry',
    { version: 1, protectedSites: ['b.example', 'a b!'] },
    { protectedSites: ['a.example', 'b.example'] },
    ['protectedSites'],
  ],
  [
    'blank entries',
    { version: 1, guard: false, protectedSites: ['', ' '] },
    { guard: false },
    ['protectedSites', 'protectedSites'],
  ],
  ['a blank for a list', { version: 1, guard: false, protectedSites: '' }, { guard: false }, ['protectedSites']],
  ["a policy's key", { version: 1, guard: true, allowTypingAnyway: false }, { guard: true }, ['allowTypingAnyway']],
  ['no version', { guard: false }, { guard: false }, []],
])('a file with %s removes nothing', (_, file, changed, faultyKeys) => {
  const { settings, faults } = read(JSON.stringify(file));
  expect({ ...PRESENT, ...settings }).toEqual({ ...PRESENT, ...changed });
  expect(faults.map(({ key }) => key)).toEqual(faultyKeys);
});

test.each(['other@example.net', ''])('an import that makes the help desk %j is a change to be told', (to) => {
  const user = { helpDeskAddress: 'help@example.com' };
  const { settings } = read(exportSettings({ helpDeskAddress: to }));
  expect(changesOf(user, settings)).toEqual([{ key: 'helpDeskAddress', from: 'help@example.com', to }]);
});

test('where a merged list is full, the present entries stay', () => {
  const protectedSites = Array.from({ length: MOST_SITES }, (_, index) => `s${index}.example`);
  const { settings, faults } = read(JSON.stringify({ protectedSites }));
  expect(settings.protectedSites).toEqual(['a.example', ...protectedSites.slice(0, -1)]);
  expect(faults).toEqual([{ key: 'protectedSites', value: '5001 > 5000' }]);
});

test.each([
  [' \n', 'empty'],
  ['{ "guard": false, }', 'not-json'],
  ['[]', 'not-settings'],
  ['{}', 'not-settings'],
  ['{ "name": "another tool", "guard": false }', 'not-settings'],
  ['{ "version": "3.1.0", "guard": false }', 'not-settings'],
  ['{ "name": "another tool", "version": 1 }', 'nothing-readable'],
  ['{ "guard": { "level": 2 } }', 'nothing-readable'],
  ['{ "version": 1, "guard": "no", "pausedSites": 3 }', 'nothing-readable'],
  ['{ "version": 1, "protectedSites": ["", ""] }', 'nothing-readable'],
  ['{ "version": "2", "guard": false }', 'newer'],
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
