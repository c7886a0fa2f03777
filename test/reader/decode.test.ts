import { expect, test } from 'vitest';
import { decodeText } from '../../src/reader/decode.ts';

const TEXT = 'Grüße: “bäcker.de”\n';
const utf16 = Buffer.from(`\uFEFF${TEXT}`, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte order mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16LE', utf16],
  ['UTF-16BE', Buffer.from(utf16).swap16()],
  ['Windows-1252', Buffer.from('Grüße: \x93bäcker.de\x94\n', 'latin1')],
])('%s is decoded', (_, bytes) => expect(decodeText(bytes)).toBe(TEXT));

test('one Cyrillic letter in English prose is kept', () => {
  const text = 'Please see the link that is in the mail and then go to https://pаypal.com/ for the rest of it';
  expect(decodeText(Buffer.from(text))).toBe(text);
});
