import fs from 'node:fs';
import path from 'node:path';
import { zipSync } from 'fflate';
import { type File, namesIn, readJson } from './files.ts';
import { TARGETS, type Target } from './manifests.ts';

/** Named one by one, since the source archive must be the same with and without git. */
const SOURCE =
  `.ci .gitattributes .gitignore .npmrc CHANGELOG.md LICENSE README.md biome.json build.mjs docs icons manifest.json
  package-lock.json package.json src test tsconfig.json tsconfig.lib.json vitest.config.ts`.split(/\s+/);

/** Hidden files inside a folder are what editors and systems leave behind. */
function filesUnder(root: string, name: string): string[] {
  if (!fs.statSync(path.join(root, name)).isDirectory()) return [name];
  const children = namesIn(path.join(root, name)).filter((child) => !child.startsWith('.'));
  return children.flatMap((child) => filesUnder(root, path.posix.join(name, child)));
}

function zip(root: string, names: string[]): Uint8Array {
  const files = names
    .flatMap((name) => filesUnder(root, name))
    .map((name) => [name, fs.readFileSync(path.join(root, name))]);
  // A zip holds local time, so a fixed local date is the same bytes in every time zone.
  return zipSync(Object.fromEntries(files), { level: 9, mtime: new Date(2020, 0, 1, 12) });
}

const nameOf = (ending: string) => `whereto-${readJson<{ version: string }>('package.json').version}-${ending}`;

/** From the last build. */
export const storePackage = (target: Target): File => [
  nameOf(`${target}.${target === 'thunderbird' ? 'xpi' : 'zip'}`),
  zip(`dist/${target}`, ['.']),
];

/** Each store's package, the source archive and the web page. */
export const archives = (): File[] => [
  ...TARGETS.map(storePackage),
  [nameOf('source.zip'), zip('.', SOURCE)],
  [nameOf('web.zip'), zip('dist/web', ['.'])],
];
