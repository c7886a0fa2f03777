import fs from 'node:fs';
import path from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import { type File, namesIn, writeFiles } from './files.ts';
import { extensionLocales } from './locales.ts';
import { manifests } from './manifests.ts';
import { notices } from './notices.ts';
import {
  inlineStyles,
  numbersAsJson,
  precompute,
  reduceConfusables,
  tokenizerOnly,
  withoutRawHtml,
} from './plugins.ts';

const PAGES = ['popup', 'options', 'welcome'];

const OPTIONS = {
  bundle: true,
  minify: true,
  charset: 'utf8',
  target: ['chrome127', 'firefox140'],
  plugins: [inlineStyles, numbersAsJson, precompute, reduceConfusables, tokenizerOnly, withoutRawHtml],
  // Engines check every literal with a Unicode property as they parse it, which is slow; a constructor can wait.
  supported: { 'regexp-unicode-property-escapes': false },
  outdir: 'dist',
  write: false,
  metafile: true,
} as const satisfies BuildOptions;

const MODULES = {
  background: 'src/background/index.ts',
  ...Object.fromEntries(PAGES.map((page) => [page, `src/${page}/index.tsx`])),
};

const copy = (name: string, source = name): File => [name, fs.readFileSync(source)];

export async function buildExtension(): Promise<void> {
  // A content script cannot be a module. The worker and the pages share chunks, so the zip holds the core once.
  const bundles = await Promise.all([
    build({ ...OPTIONS, entryPoints: { content: 'src/content/index.ts' } }),
    build({
      ...OPTIONS,
      entryPoints: MODULES,
      format: 'esm',
      splitting: true,
      chunkNames: 'shared-[hash]',
    }),
  ]);
  const files = [
    ...bundles.flatMap(({ outputFiles }) => outputFiles).map((file): File => [path.basename(file.path), file.contents]),
    ...PAGES.map(
      (page): File => [`${page}.html`, fs.readFileSync('src/ui/page.html', 'utf8').replaceAll('PAGE', page)],
    ),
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
