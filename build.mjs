// Builds dist/: the extension for each application, the web page, the library, the command and the tools.
// `--watch` rebuilds on change.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const root = path.dirname(fileURLToPath(import.meta.url));
process.chdir(root);
fs.rmSync('dist', { recursive: true, force: true });

// The steps are TypeScript, which Node 20 cannot run, so they are the first thing that is built.
// esbuild notes the working directory as it loads, which is why it is imported only now.
const esbuild = await import('esbuild');
const steps = { entryPoints: ['src/tools/build/index.ts'], outfile: 'dist/tools/build.js' };
await esbuild.build({ ...steps, bundle: true, format: 'esm', platform: 'node', packages: 'external' });
const { build } = await import(`./${steps.outfile}`);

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

if (process.argv.includes('--watch')) watch();
else await build();
