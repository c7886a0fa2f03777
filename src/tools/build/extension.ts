import fs from 'node:fs';
import path from 'node:path';
import { type BuildOptions, build, type Metafile } from 'esbuild';
import { type File, namesIn, writeFiles } from './files.ts';
import { extensionLocales } from './locales.ts';
import { manifestFor, TARGETS, type Target } from './manifests.ts';
import { notices } from './notices.ts';
import { inlineStyles, precompute, thunderbirdApplication } from './plugins.ts';

/** A folder of src/ with an index.tsx is a page of the extension. */
const PAGES = namesIn('src').filter((folder) => fs.existsSync(`src/${folder}/index.tsx`));

const OPTIONS = {
  bundle: true,
  minifyWhitespace: true,
  minifyIdentifiers: true,
  charset: 'utf8',
  target: ['chrome127', 'firefox140'],
  // A literal with \p{…} is slow to parse, which delays the worker's start. As `new RegExp`, it is parsed when first run.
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

/** The chunks that the worker needs at its start, the largest first, and then the worker itself. */
function workerFiles({ outputs }: Metafile): string[] {
  const worker = 'dist/background.js';
  const imports = outputs[worker]?.imports ?? [];
  const chunks = imports.filter(({ kind }) => kind === 'import-statement').map((chunk) => chunk.path);
  chunks.sort((a, b) => (outputs[b]?.bytes ?? 0) - (outputs[a]?.bytes ?? 0));
  return [...chunks, worker].map((file) => path.basename(file));
}

async function buildFor(target: Target): Promise<void> {
  const plugins = [inlineStyles, precompute, ...(target === 'thunderbird' ? [thunderbirdApplication] : [])];
  // A content script cannot be a module. The worker and the pages share chunks, so the zip holds the core once.
  const bundles = await Promise.all([
    build({ ...OPTIONS, plugins, minifySyntax: true, entryPoints: { content: 'src/content/index.ts' } }),
    build({
      ...OPTIONS,
      plugins,
      entryPoints: MODULES,
      // It would inline a library's constant into a call that never runs, `null(…)`, which Mozilla's linter warns about.
      minifySyntax: false,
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
    ...extensionLocales(target),
    copy('policy-schema.json', 'src/platform/settings/schema.json'),
    copy('LICENSE'),
    notices(bundles.map(({ metafile }) => metafile)),
  ];
  const manifest = manifestFor(target, workerFiles(bundles[1].metafile));
  writeFiles(`dist/${target}`, [['manifest.json', JSON.stringify(manifest, null, 2)], ...files]);
}

export const buildExtension = () => Promise.all(TARGETS.map(buildFor));
