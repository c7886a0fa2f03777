import fs from 'node:fs';
import path from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import { type File, namesIn, writeFiles } from './files.ts';
import { extensionLocales } from './locales.ts';
import { manifestFor, TARGETS, type Target } from './manifests.ts';
import { notices } from './notices.ts';
import {
  browserApi,
  fromGlobal,
  inlineStyles,
  leaveOut,
  minifyFurther,
  onFirstUse,
  precompute,
  thunderbirdApplication,
} from './plugins.ts';

/** A folder of src/ with an index.tsx is a page of the extension. */
const PAGES = namesIn('src').filter((folder) => fs.existsSync(`src/${folder}/index.tsx`));

const OPTIONS = {
  bundle: true,
  minifyWhitespace: true,
  minifyIdentifiers: true,
  minifySyntax: true,
  // Chromium loads a script faster if it is all ASCII.
  charset: 'ascii',
  target: ['chrome127', 'firefox140'],
  // A literal with \p{…} is slow to parse, which delays the worker's start. As `new RegExp`, it is parsed when first run.
  supported: { 'regexp-unicode-property-escapes': false },
  outdir: 'dist',
  write: false,
  metafile: true,
} as const satisfies BuildOptions;

const MODULES = {
  format: 'esm',
  splitting: true,
  // It would inline a library's constant into a call that never runs, `null(…)`, which Mozilla's linter warns about.
  minifySyntax: false,
} as const satisfies BuildOptions;

/** The suffix list and the listed sites. One script gives them to the worker and the pages, so the zip holds them once. */
const TABLES = ['tldts', './src/core/sites/buckets.precomputed.ts'];
const TABLES_SCRIPT = `import * as suffixes from '${TABLES[0]}';
  import * as sites from '${TABLES[1]}';
  globalThis.tables = { ...suffixes, ...sites };`;

/** Outlook's and RTF's libraries are written for Node, and get the usual stand-ins for its modules. */
const NODE_IN_BROWSER = {
  alias: { stream: 'readable-stream', 'node:buffer': 'buffer' },
  inject: ['src/tools/build/buffer-global.ts'],
  // The first would be a tenth of the zip, and is called only for an option that is not used. The policy forbids the rest.
  plugins: [leaveOut(/^iconv-lite$|pdfjs-(?:jbig2|openjpeg)\.mjs$/)],
} satisfies BuildOptions;

const ONE_SCRIPT = {
  entryPoints: { background: 'src/background/index.ts' },
  banner: { js: '"use strict";importScripts("tables.js");' },
} satisfies BuildOptions;

/**
 * Firefox compiles a waking worker's files side by side, so the core is a file of its own there. esbuild splits off only
 * what two entry points share, and the second one's own output is not shipped.
 */
const CORE_APART = {
  entryPoints: { background: 'src/background/index.ts', unshipped: 'src/core/analyze.ts' },
  splitting: true,
  chunkNames: 'core',
} satisfies BuildOptions;

const copy = (name: string, source = name): File => [name, fs.readFileSync(source)];

async function buildFor(target: Target): Promise<void> {
  const plugins = [
    inlineStyles,
    fromGlobal('tables', TABLES),
    precompute,
    browserApi(target === 'chrome'),
    ...(target === 'thunderbird' ? [thunderbirdApplication] : []),
  ];
  // Chromium keeps a worker's compiled code from one start to the next only for a classic script. Firefox keeps none, and
  // sets up a module's data at a third of the cost, since no function is wrapped around it.
  const format = target === 'chrome' ? 'iife' : 'esm';
  const bundles = await Promise.all([
    build({ ...OPTIONS, plugins: [...plugins, minifyFurther], entryPoints: { content: 'src/content/index.ts' } }),
    build({
      ...OPTIONS,
      format,
      // fflate fills large tables as it loads, and only Mailgun's links need it.
      plugins: [...plugins, onFirstUse('fflate', 'Unzlib')],
      ...(target === 'chrome' ? ONE_SCRIPT : CORE_APART),
    }),
    build({
      ...OPTIONS,
      plugins,
      entryPoints: Object.fromEntries(PAGES.map((page) => [page, `src/${page}/index.tsx`])),
      ...MODULES,
      chunkNames: 'shared-[hash]',
    }),
    build({
      ...OPTIONS,
      ...NODE_IN_BROWSER,
      entryPoints: ['src/checker/paste/opener.ts'],
      ...MODULES,
      chunkNames: 'opener-[name]-[hash]',
    }),
    build({
      ...OPTIONS,
      format,
      plugins: [precompute],
      stdin: { contents: TABLES_SCRIPT, resolveDir: '.' },
      entryNames: 'tables',
    }),
  ]);
  const files = [
    ...bundles
      .flatMap(({ outputFiles }) => outputFiles)
      .map((file): File => [path.basename(file.path), file.contents])
      .filter(([name]) => name !== 'unshipped.js'),
    ...PAGES.map(
      (page): File => [`${page}.html`, fs.readFileSync('src/ui/page.html', 'utf8').replaceAll('PAGE', page)],
    ),
    ...namesIn('icons', '.png').map((icon) => copy(`icons/${icon}`)),
    ...extensionLocales(target),
    copy('policy-schema.json', 'src/platform/settings/schema.json'),
    copy('LICENSE'),
    notices(bundles.map(({ metafile }) => metafile)),
  ];
  writeFiles(`dist/${target}`, [['manifest.json', JSON.stringify(manifestFor(target), null, 2)], ...files]);
}

export const buildExtension = () => Promise.all(TARGETS.map(buildFor));
