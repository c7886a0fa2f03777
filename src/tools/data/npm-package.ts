// Fetches files from an npm package that is too large to be a dependency.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** `pinned` is a name with its version. The files are given in the order of `names`, which are paths in the package. */
export function fetchFiles(pinned: string, integrity: string, names: string[]): Buffer[] {
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'whereto-'));
  try {
    // On Windows, npm is a batch file.
    const options = { cwd, encoding: 'utf8', shell: process.platform === 'win32' } as const;
    const archive = execFileSync('npm', ['pack', '--loglevel=error', pinned], options).trim();
    const hash = createHash('sha512').update(fs.readFileSync(path.join(cwd, archive)));
    if (`sha512-${hash.digest('base64')}` !== integrity) throw new Error(`${pinned} does not have its pinned hash.`);
    const files = names.map((name) => `package/${name}`);
    execFileSync('tar', ['-xzf', archive, ...files], { cwd });
    return files.map((file) => fs.readFileSync(path.join(cwd, file)));
  } finally {
    fs.rmSync(cwd, { recursive: true });
  }
}
