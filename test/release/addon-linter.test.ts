import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { unexpectedMessages } from '../../src/tools/build/addon-linter.ts';

test('the linter’s warnings are allowed for Preact and zip.js, and not for other code', () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'whereto-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  fs.cpSync('dist/firefox', folder, { recursive: true });
  fs.appendFileSync(path.join(folder, 'content.js'), 'document.body.innerHTML=location.hash;import(location.hash);');
  const warning = { code: 'UNSAFE_VAR_ASSIGNMENT', file: 'content.js' };
  expect(unexpectedMessages(folder)).toMatchObject([warning, warning]);
});
