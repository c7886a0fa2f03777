import fs from 'node:fs';
import { type Plugin, transform } from 'esbuild';
import { readJson } from './files.ts';
import { runModule } from './run-module.ts';

/** Engines read JSON faster than the same value as code. */
const parsed = (value: unknown) => `JSON.parse(${JSON.stringify(JSON.stringify(value))})`;

/** The content script carries its styles as a string, which esbuild's text loader would leave unminified. */
export const inlineStyles: Plugin = {
  name: 'inline-styles',
  setup(build) {
    build.onLoad({ filter: /[\\/]src[\\/]content[\\/][^\\/]*\.css$/ }, async ({ path }) => {
      const { code } = await transform(fs.readFileSync(path), { loader: 'css', minify: true });
      return { contents: code.trim(), loader: 'text' };
    });
  },
};

/** Of Unicode's confusables, only a character that a host name can hold and that passes for ASCII is ever looked up. */
export const reduceConfusables: Plugin = {
  name: 'reduce-confusables',
  setup(build) {
    const isUseful = ([character, twin]: [string, string]) =>
      character === character.normalize('NFKC').toLowerCase() &&
      /^[!-~]+$/.test(twin.normalize('NFD').replace(/\p{M}/gu, ''));
    build.onResolve({ filter: /^unhomoglyph\/data\.json$/ }, ({ path }) => ({
      path: fs.realpathSync(`node_modules/${path}`),
    }));
    build.onLoad({ filter: /unhomoglyph[\\/]data\.json$/ }, ({ path }) => {
      const table = Object.fromEntries(Object.entries(readJson<Record<string, string>>(path)).filter(isUseful));
      return { contents: `export default ${parsed(table)}` };
    });
  },
};

/** Only htmlparser2's tokenizer is used, but its index brings a DOM and a second table of entities (60 KB). */
export const tokenizerOnly: Plugin = {
  name: 'tokenizer-only',
  setup(build) {
    build.onLoad({ filter: /htmlparser2[\\/]dist[\\/]esm[\\/]index\.js$/ }, () => ({
      contents: "export { default as Tokenizer } from './Tokenizer.js';",
    }));
  },
};

/** In Firefox the polyfill hands back the browser's own object, but a waking worker would still compile all of it. */
export const nativeBrowser: Plugin = {
  name: 'native-browser',
  setup(build) {
    build.onLoad({ filter: /browser-polyfill\.js$/ }, () => ({ contents: 'export default browser;' }));
  },
};

/** Runs a `*.precomputed.ts` module now, and bundles its exports as JSON in place of its code. */
export const precompute: Plugin = {
  name: 'precompute',
  setup({ onLoad }) {
    onLoad({ filter: /\.precomputed\.ts$/ }, async ({ path }) => {
      const exports = await runModule(fs.readFileSync(path, 'utf8'), path);
      const lines = Object.entries(exports).map(([name, value]) => `export const ${name} = ${parsed(value)};`);
      return { contents: lines.join('\n') };
    });
  },
};

/** Preact can set raw HTML, which no page of ours asks it to. Without that, nothing in the extension can. */
export const withoutRawHtml: Plugin = {
  name: 'without-raw-html',
  setup(build) {
    build.onLoad({ filter: /preact[\\/]dist[\\/]preact\.[\w.]*js$/ }, ({ path }) => ({
      contents: fs.readFileSync(path, 'utf8').replaceAll('.innerHTML', '.textContent'),
    }));
  },
};
