import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

/** The path of a file to give to a file picker. It is deleted after the test. */
export function temporaryFile(contents, name = 'settings.json') {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'whereto-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  fs.writeFileSync(path.join(folder, name), contents);
  return path.join(folder, name);
}
