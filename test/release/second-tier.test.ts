import fs from 'node:fs';
import { expect, test } from 'vitest';
import { secondTierFiles } from '../../src/tools/data/businesses.ts';

test('the second tier and its notice are what `npm run second-tier` writes', () => {
  const files = secondTierFiles();
  expect(files.map(([file]) => [file, fs.readFileSync(file, 'utf8')])).toEqual(files);
});
