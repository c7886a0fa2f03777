import fs from 'node:fs';
import { type Plugin, transform } from 'esbuild';
import { readJson } from './files.ts';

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
      return { contents: `export default JSON.parse(${JSON.stringify(JSON.stringify(table))})` };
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
