import fs from 'node:fs';
import { expect, test } from 'vitest';
import { readJson } from '../../../src/tools/build/files.ts';

const LANGUAGES = fs.readdirSync('src/_locales').filter((name) => !name.includes('.'));
const keysIn = (language) => Object.keys(readJson(`src/platform/thunderbird/sentences/${language}.json`));

test('each of Thunderbird’s sentences replaces one that the browsers have', () => {
  const browsers = readJson('dist/firefox/_locales/en/messages.json');
  expect(keysIn('en').filter((key) => !(key in browsers))).toEqual([]);
});

test.for(LANGUAGES)('%s replaces the same sentences as English', (language) => {
  expect(keysIn(language)).toEqual(keysIn('en'));
});
