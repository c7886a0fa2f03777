import fs from 'node:fs';
import { type BuildOptions, build } from 'esbuild';
import { buildOpener, filesOf, MODULES, OPTIONS } from './bundles.ts';
import { copy, type File, namesIn, writeFiles } from './files.ts';
import { extensionLocales } from './locales.ts';
import { manifestFor, TARGETS, type Target } from './manifests.ts';
import { notices } from './notices.ts';
import {
  browserApi,
  fromGlobal,
  inlineStyles,
  messageCheckApart,
  minifyFurther,
  onFirstUse,
  precompute,
  thunderbirdApplication,
} from './plugins.ts';

/** A folder of src/ with an index.tsx is a page of the extension. */
const PAGES = namesIn('src').filter((folder) => fs.existsSync(`src/${folder}/index.tsx`));

/** The suffix list and the listed sites. One script gives them to the worker and the pages, so the zip holds them once. */
const TABLES = ['tldts', './src/core/sites/buckets.precomputed.ts'];
const TABLES_SCRIPT = `import * as suffixes from '${TABLES[0]}';
  import * as sites from '${TABLES[1]}';
  globalThis.tables = { ...suffixes, ...sites };`;

const ONE_SCRIPT = {
  entryPoints: { background: 'src/background/index.ts' },
  banner: { js: '"use strict";importScripts("tables.js");' },
} satisfies BuildOptions;

/**
 * Firefox compiles a starting worker's files in parallel, so the core is a file of its own there. esbuild splits off
 * only what two entry points share, so a second entry point is built, and then left out of the package.
 */
const CORE_APART = {
  entryPoints: { background: 'src/background/index.ts', unshipped: 'src/core/analyze.ts' },
  splitting: true,
  chunkNames: 'core',
} satisfies BuildOptions;

async function buildFor(target: Target): Promise<void> {
  const plugins = [
    inlineStyles,
    fromGlobal('tables', TABLES),
    precompute,
    browserApi(target === 'chrome'),
    ...(target === 'thunderbird' ? [thunderbirdApplication] : []),
  ];
  // Chromium caches a worker's compiled code only for a classic script. Firefox caches none, and starts a module
  // faster: it sets up the data in a third of the time when no function is wrapped around it.
  const format = target === 'chrome' ? 'iife' : 'esm';
  const bundles = await Promise.all([
    build({ ...OPTIONS, plugins: [...plugins, minifyFurther], entryPoints: { content: 'src/content/index.ts' } }),
    build({
      ...OPTIONS,
      format,
      // fflate fills large tables as it loads, and only Mailgun's links need it.
      plugins: [...plugins, onFirstUse('fflate', 'Unzlib'), messageCheckApart],
      ...(target === 'chrome' ? ONE_SCRIPT : CORE_APART),
    }),
    build({
      ...OPTIONS,
      plugins,
      entryPoints: {
        ...Object.fromEntries(PAGES.map((page) => [page, `src/${page}/index.tsx`])),
        ...(target === 'thunderbird' && { message: 'src/message/index.ts' }),
      },
      ...MODULES,
      chunkNames: 'shared-[hash]',
    }),
    buildOpener(),
    build({
      ...OPTIONS,
      format,
      plugins: [precompute],
      stdin: { contents: TABLES_SCRIPT, resolveDir: '.' },
      entryNames: 'tables',
    }),
  ]);
  const files = [
    ...filesOf(bundles).filter(([name]) => name !== 'unshipped.js'),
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
