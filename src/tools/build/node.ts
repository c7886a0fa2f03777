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

function buildTypes(): void {
  const { bin } = readJson<{ bin: { tsc: string } }>('node_modules/typescript/package.json');
  execFileSync(process.execPath, [`node_modules/typescript/${bin.tsc}`, '-p', 'tsconfig.lib.json'], {
    stdio: 'inherit',
  });
}

/** The library with its types, the command, and the development tools. */
export async function buildForNode(): Promise<void> {
  const [library] = await Promise.all([
    build({ ...OPTIONS, entryPoints: ['src/core/index.ts'], outfile: 'dist/lib/index.js' }),
    build({
      ...OPTIONS,
      entryPoints: ['src/cli/index.ts'],
      outfile: 'dist/cli/whereto.js',
      banner: { js: '#!/usr/bin/env node' },
    }),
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
