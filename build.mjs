// Builds dist/: the extension for each browser, the library and the development tools. `--watch` rebuilds on change.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import * as esbuild from 'esbuild';

process.chdir(path.dirname(fileURLToPath(import.meta.url)));

const PAGES = ['popup', 'options', 'welcome'];
const readJson = (file) => JSON.parse(fs.readFileSync(file, 'utf8'));
const filesIn = (folder, ending = '') =>
  fs
    .readdirSync(folder)
    .filter((name) => name.endsWith(ending))
    .sort();

function write(file, contents) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, contents);
}

/** Each browser warns about the other's keys, so each gets its own copy. */
function manifests() {
  const { browser_specific_settings, minimum_chrome_version, storage, background, ...common } =
    readJson('manifest.json');
  const { version } = readJson('package.json');
  return {
    chrome: { ...common, version, background, storage, minimum_chrome_version },
    firefox: { ...common, version, background: { scripts: [background.service_worker] }, browser_specific_settings },
  };
}

const languages = () => filesIn('src/_locales').filter((name) => !name.includes('.'));

/** A language's sentences are kept as one flat file for each topic. */
function sentencesOf(language, unwantedTopic) {
  const folder = `src/_locales/${language}`;
  const topics = filesIn(folder, '.json').filter((topic) => topic !== unwantedTopic);
  return topics.flatMap((topic) => Object.entries(readJson(`${folder}/${topic}`)));
}

function messagesOf(language) {
  const entries = sentencesOf(language, 'cli.json');
  return Object.fromEntries(entries.map(([key, text]) => [key, { message: text.replaceAll('$', () => '$$') }]));
}

/** The content script carries its styles as a string, which esbuild's text loader would leave unminified. */
const inlineStyles = {
  name: 'inline-styles',
  setup(build) {
    build.onLoad({ filter: /[\\/]content[\\/].*\.css$/ }, async (file) => {
      const { code } = await esbuild.transform(fs.readFileSync(file.path), { loader: 'css', minify: true });
      return { contents: code.trim(), loader: 'text' };
    });
  },
};

/** Of Unicode's confusables, only a character that a host name can hold and that passes for ASCII is ever looked up. */
const reduceConfusables = {
  name: 'reduce-confusables',
  setup(build) {
    const file = createRequire(import.meta.url).resolve('unhomoglyph/data.json');
    const isUseful = ([character, twin]) =>
      character === character.normalize('NFKC').toLowerCase() &&
      /^[!-~]+$/.test(twin.normalize('NFD').replace(/\p{M}/gu, ''));
    build.onResolve({ filter: /^unhomoglyph\/data\.json$/ }, () => ({ path: file }));
    build.onLoad({ filter: /unhomoglyph[\\/]data\.json$/ }, () => {
      const table = JSON.stringify(Object.fromEntries(Object.entries(readJson(file)).filter(isUseful)));
      return { contents: `export default JSON.parse(${JSON.stringify(table)})` };
    });
  },
};

/** Only htmlparser2's tokenizer is used, but its index brings a DOM and a second table of entities (80 KB). */
const tokenizerOnly = {
  name: 'tokenizer-only',
  setup(build) {
    build.onLoad({ filter: /htmlparser2[\\/]dist[\\/]esm[\\/]index\.js$/ }, () => ({
      contents: "export { default as Tokenizer } from './Tokenizer.js';",
    }));
  },
};

/** The scripts are whole files, which start fastest. The pages share chunks, which keeps the zip small. */
async function bundleExtension() {
  const options = {
    bundle: true,
    minify: true,
    charset: 'utf8',
    target: ['chrome127', 'firefox140'],
    plugins: [inlineStyles, reduceConfusables, tokenizerOnly],
    outdir: 'dist',
    write: false,
  };
  const scripts = { background: 'src/background/index.ts', content: 'src/content/index.ts' };
  const pages = Object.fromEntries(PAGES.map((page) => [page, `src/${page}/index.tsx`]));
  const results = await Promise.all([
    esbuild.build({ ...options, entryPoints: scripts }),
    esbuild.build({ ...options, entryPoints: pages, format: 'esm', splitting: true, chunkNames: 'shared-[hash]' }),
  ]);
  return results.flatMap(({ outputFiles }) => outputFiles);
}

async function buildExtension() {
  const outputFiles = await bundleExtension();
  const files = [
    ...outputFiles.map((file) => [path.basename(file.path), file.contents]),
    ...PAGES.map((page) => [`${page}.html`, fs.readFileSync(`src/${page}/index.html`)]),
    ['policy-schema.json', fs.readFileSync('src/platform/settings/schema.json')],
    ...filesIn('icons', '.png').map((icon) => [`icons/${icon}`, fs.readFileSync(`icons/${icon}`)]),
    ...languages().map((language) => [`_locales/${language}/messages.json`, JSON.stringify(messagesOf(language))]),
  ];
  for (const [browser, manifest] of Object.entries(manifests())) {
    write(`dist/${browser}/manifest.json`, JSON.stringify(manifest, null, 2));
    for (const [name, contents] of files) write(`dist/${browser}/${name}`, contents);
  }
}

async function buildForNode() {
  const options = { bundle: true, format: 'esm', platform: 'node', target: 'node20', packages: 'external' };
  const tools = filesIn('src/tools', '.ts').map((name) => `src/tools/${name}`);
  await esbuild.build({
    ...options,
    plugins: [reduceConfusables],
    entryPoints: ['src/core/index.ts'],
    outfile: 'dist/lib/index.js',
  });
  await esbuild.build({ ...options, entryPoints: tools, outdir: 'dist/tools' });
  await esbuild.build({
    ...options,
    plugins: [reduceConfusables],
    entryPoints: ['src/cli/index.ts'],
    outfile: 'dist/cli/whereto.js',
    banner: { js: '#!/usr/bin/env node' },
  });
  for (const language of languages()) {
    write(`dist/cli/locales/${language}.json`, JSON.stringify(Object.fromEntries(sentencesOf(language))));
  }
}

function buildTypes() {
  const typescript = createRequire(import.meta.url).resolve('typescript/package.json');
  const tsc = path.join(path.dirname(typescript), readJson(typescript).bin.tsc);
  execFileSync(process.execPath, [tsc, '-p', 'tsconfig.lib.json'], { stdio: 'inherit' });
}

async function build() {
  await Promise.all([buildExtension(), buildForNode()]);
  buildTypes();
}

function watch() {
  let timer;
  let running = Promise.resolve();
  const rebuild = () => {
    running = running.then(build).then(
      () => console.log('Built; waiting for changes.'),
      (error) => console.error(error.message),
    );
  };
  for (const source of ['src', 'icons', 'manifest.json']) {
    fs.watch(source, { recursive: true }, () => {
      clearTimeout(timer);
      timer = setTimeout(rebuild, 100);
    });
  }
  rebuild();
}

fs.rmSync('dist', { recursive: true, force: true });
if (process.argv.includes('--watch')) watch();
else await build();
