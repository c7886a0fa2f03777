import { execFileSync } from 'node:child_process';
import { type BuildOptions, build } from 'esbuild';
import { namesIn, readJson, writeFiles } from './files.ts';
import { commandLocales } from './locales.ts';
import { notices } from './notices.ts';
import { precompute } from './plugins.ts';

const OPTIONS = {
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  packages: 'external',
  plugins: [precompute],
  metafile: true,
} as const satisfies BuildOptions;

/** The package's entry points, and the folder of src/ that each is built from. */
const LIBRARIES = Object.entries({ index: 'library', explain: 'explain' });

function buildTypes(): void {
  const { bin } = readJson<{ bin: { tsc: string } }>('node_modules/typescript/package.json');
  execFileSync(process.execPath, [`node_modules/typescript/${bin.tsc}`, '-p', 'tsconfig.lib.json'], {
    stdio: 'inherit',
  });
  writeFiles(
    'dist/lib',
    LIBRARIES.map(([name, folder]) => [`${name}.d.ts`, `export * from './types/${folder}/index.js';\n`]),
  );
}

/** The library with its types, the command, and the development tools. */
export async function buildForNode(): Promise<void> {
  const [library] = await Promise.all([
    build({
      ...OPTIONS,
      entryPoints: LIBRARIES.map(([name, folder]) => ({ in: `src/${folder}/index.ts`, out: name })),
      outdir: 'dist/lib',
      // A program that imports both gets the site lists once.
      splitting: true,
    }),
    build({
      ...OPTIONS,
      entryPoints: ['src/cli/index.ts'],
      outfile: 'dist/cli/whereto.js',
      banner: { js: '#!/usr/bin/env node' },
      // An old Node must get as far as the sentence that refuses it.
      target: 'node12.20',
    }),
    build({ ...OPTIONS, entryPoints: ['src/cli/main.ts'], outdir: 'dist/cli' }),
    build({ ...OPTIONS, entryPoints: ['src/cli/opener.ts'], outdir: 'dist/cli', splitting: true }),
    build({
      ...OPTIONS,
      entryPoints: namesIn('src/tools', '.ts').map((name) => `src/tools/${name}`),
      outdir: 'dist/tools',
    }),
  ]);
  writeFiles('dist/lib', [notices([library.metafile])]);
  writeFiles('dist/cli', commandLocales());
  buildTypes();
}
