// `npm run package`: writes the archives for the stores and the web page to release/.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { archives } from './build/archives.ts';
import { writeFiles } from './build/files.ts';

const files = archives();
fs.rmSync('release', { recursive: true, force: true });
writeFiles('release', files);
for (const [name, contents] of files) {
  const digest = createHash('sha256').update(contents).digest('hex');
  console.log(`${digest}  release/${name}  ${Math.ceil(contents.length / 1000)} KB`);
}
