import fs from 'node:fs';
import { expect, test } from 'vitest';
import { characterMapFiles } from '../../src/tools/data/character-maps.ts';

test('the character maps and their notice are what `npm run character-maps` writes', () => {
  const files = characterMapFiles();
  expect(files.map(([file]) => [file, fs.readFileSync(file, 'utf8')])).toEqual(files);
});
