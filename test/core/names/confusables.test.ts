import fs from 'node:fs';
import { expect, test } from 'vitest';
import { CONFUSABLES_FILE, reducedConfusables } from '../../../src/tools/data/confusables.ts';

test('the committed confusables are what `npm run confusables` writes', () => {
  expect(fs.readFileSync(CONFUSABLES_FILE, 'utf8')).toBe(reducedConfusables());
});
