import fs from 'node:fs';
import path from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import { type File, namesIn, writeFiles } from './files.ts';
import { extensionLocales } from './locales.ts';
import { manifests } from './manifests.ts';
import { notices } from './notices.ts';
import { inlineStyles, reduceConfusables, tokenizerOnly } from './plugins.ts';

const SCRIPTS = ['background', 'content'];
const PAGES = ['popup', 'options', 'welcome'];

const OPTIONS = {
  bundle: true,
  minify: true,
  charset: 'utf8',
  target: ['chrome127', 'firefox140'],
  plugins: [inlineStyles, reduceConfusables, tokenizerOnly],
  outdir: 'dist',
  write: false,
  metafile: true,
} as const satisfies BuildOptions;

const entries = (names: string[], file: string) =>
  Object.fromEntries(names.map((name) => [name, `src/${name}/${file}`]));
const copy = (name: string, source = name): File => [name, fs.readFileSync(source)];

export async function buildExtension(): Promise<void> {
  // The scripts are whole files, which start fastest. The pages share chunks, which keeps the zip small.
  const bundles = await Promise.all([
    build({ ...OPTIONS, entryPoints: entries(SCRIPTS, 'index.ts') }),
    build({
      ...OPTIONS,
      entryPoints: entries(PAGES, 'index.tsx'),
      format: 'esm',
      splitting: true,
      chunkNames: 'shared-[hash]',
    }),
  ]);
  const files = [
    ...bundles.flatMap(({ outputFiles }) => outputFiles).map((file): File => [path.basename(file.path), file.contents]),
    ...PAGES.map((page) => copy(`${page}.html`, `src/${page}/index.html`)),
    ...namesIn('icons', '.png').map((icon) => copy(`icons/${icon}`)),
    ...extensionLocales(),
    copy('policy-schema.json', 'src/platform/settings/schema.json'),
    copy('LICENSE'),
    notices(bundles.map(({ metafile }) => metafile)),
  ];
  for (const [browser, manifest] of Object.entries(manifests())) {
    writeFiles(`dist/${browser}`, [['manifest.json', JSON.stringify(manifest, null, 2)], ...files]);
  }
}
