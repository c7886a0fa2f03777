import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';

/** The extension as an absolute folder. A zip is unpacked into `scratch`, as Chromium loads only folders. */
export function unpackExtension(source: string, scratch: string): string {
  if (!existsSync(source)) throw new Error(`There is no extension at ${source}. Run "npm run build" first.`);
  if (statSync(source).isDirectory()) return path.resolve(source);

  const folder = path.join(scratch, 'extension');
  for (const [name, content] of Object.entries(unzipSync(readFileSync(source)))) {
    if (name.endsWith('/')) continue;
    const file = path.join(folder, name);
    if (!file.startsWith(folder + path.sep)) throw new Error(`${source} holds a file outside its root: ${name}`);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content);
  }
  return folder;
}
