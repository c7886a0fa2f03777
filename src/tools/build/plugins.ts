// No plugin changes a library's code: Mozilla's add-on policy forbids that.
import fs from 'node:fs';
import { basename } from 'node:path';
import { build, type Plugin, transform } from 'esbuild';
import uglify from 'uglify-js';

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

/** Bundles a TypeScript module, runs it, and gives its exports. */
async function runModule(file: string): Promise<Record<string, unknown>> {
  const { outputFiles } = await build({ entryPoints: [file], bundle: true, format: 'esm', write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? '')}`);
}

/** Runs a `*.precomputed.ts` module now, and bundles its exports' values in place of its code. */
export const precompute: Plugin = {
  name: 'precompute',
  setup({ onLoad }) {
    onLoad({ filter: /\.precomputed\.ts$/ }, async ({ path }) => {
      const exports = await runModule(path);
      const lines = Object.entries(exports).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`);
      return { contents: lines.join('\n') };
    });
  },
};

/** Answers an import of any of these packages or files with a global, which another script has set. */
export const fromGlobal = (name: string, sources: string[]): Plugin => ({
  name: 'from-global',
  setup({ onResolve, onLoad }) {
    const filter = new RegExp(`(^|/)(${sources.map((source) => basename(source)).join('|')})$`);
    onResolve({ filter }, () => ({ path: name, namespace: 'global' }));
    onLoad({ filter: /./, namespace: 'global' }, () => ({ contents: `module.exports = ${name};` }));
  },
});

/** Runs a package, unchanged, when this export of it is first used and not as the bundle loads. */
export const onFirstUse = (packageName: string, exportName: string): Plugin => ({
  name: 'on-first-use',
  setup({ onResolve, onLoad }) {
    const getter = `module.exports = { get ${exportName}() { return require('deferred:export').${exportName}; } };`;
    // Requiring the package itself would keep all of its other exports in the bundle.
    const reexport = `export { ${exportName} } from '${packageName}';`;
    onResolve({ filter: new RegExp(`^${packageName}$`), namespace: 'file' }, () => ({
      path: 'getter',
      namespace: 'deferred',
    }));
    onResolve({ filter: /^deferred:export$/ }, () => ({ path: 'export', namespace: 'deferred' }));
    onLoad({ filter: /./, namespace: 'deferred' }, ({ path }) => ({
      contents: path === 'getter' ? getter : reexport,
      resolveDir: '.',
    }));
  },
});

/**
 * Mozilla's applications have the `browser` that the polyfill would make. Chrome gets the polyfill by `require`:
 * an import would copy each of its members, and Chrome takes milliseconds to set up the ones that are never used.
 */
export const browserApi = (needsPolyfill: boolean): Plugin => ({
  name: 'browser-api',
  setup({ onResolve, onLoad }) {
    const contents = `export default ${needsPolyfill ? "require('webextension-polyfill')" : 'browser'};`;
    onResolve({ filter: /^webextension-polyfill$/, namespace: 'file' }, () => ({ path: 'browser', namespace: 'api' }));
    onLoad({ filter: /./, namespace: 'api' }, () => ({ contents, resolveDir: '.' }));
  },
});

/** Has Thunderbird's worker load the check of a message from the pages' bundle, so that the package holds it only once. */
export const messageCheckApart: Plugin = {
  name: 'message-check-apart',
  setup({ onResolve }) {
    onResolve({ filter: /\/message\/index\.ts$/ }, () => ({ path: './message.js', external: true }));
  },
};

/** Puts Thunderbird's side of the interface in place of the browsers', so that each build holds only its own. */
export const thunderbirdApplication: Plugin = {
  name: 'thunderbird-application',
  setup({ onLoad }) {
    onLoad({ filter: /[\\/]src[\\/]platform[\\/](?:application|shown-message)\.ts$/ }, ({ path }) => ({
      contents: `export * from './thunderbird/${path.split(/[\\/]/).at(-1)}';`,
      loader: 'ts',
    }));
  },
};

/** Answers an import of modules that are never used with an empty one. */
export const leaveOut = (filter: RegExp): Plugin => ({
  name: 'leave-out',
  setup({ onResolve, onLoad }) {
    onResolve({ filter }, () => ({ path: 'nothing', namespace: 'left-out' }));
    onLoad({ filter: /./, namespace: 'left-out' }, () => ({ contents: 'module.exports = {};' }));
  },
});

/**
 * Minifies esbuild's output once more. UglifyJS inlines functions that are called once, which esbuild does not, and so
 * saves 5% of the content script, which every frame of every page has to load.
 */
export const minifyFurther: Plugin = {
  name: 'minify-further',
  setup(build) {
    build.onEnd(({ outputFiles = [] }) => {
      for (const file of outputFiles) {
        const { code, error } = uglify.minify(file.text, { module: false, compress: { passes: 3, hoist_funs: true } });
        if (error) throw error;
        file.contents = Buffer.from(code);
      }
    });
  },
};
