// Builds dist/web, the checker as a static site. Every address in it is relative, so it works in any folder.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { build } from 'esbuild';
import { CONTENT_SECURITY_POLICY } from '../../web/policy.ts';
import { SHARE_TARGET } from '../../web/share.ts';
import { buildOpener, filesOf, MODULES, OPTIONS } from './bundles.ts';
import { copy, type File, writeFiles } from './files.ts';
import { webLocales } from './locales.ts';
import { notices } from './notices.ts';
import { precompute } from './plugins.ts';

/** The sizes that Android asks of a site that can be installed. */
const ICON_SIZES = [192, 512];

const APP_MANIFEST = {
  name: 'Whereto',
  start_url: './',
  display: 'standalone',
  background_color: '#f4f5fa',
  theme_color: '#4f46e5',
  icons: ICON_SIZES.map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png' })),
  share_target: SHARE_TARGET,
};

function digestOf(files: File[]): string {
  const hash = createHash('sha256');
  for (const [name, contents] of files) hash.update(name).update(contents);
  return hash.digest('hex').slice(0, 12);
}

export async function buildWeb(): Promise<void> {
  const bundles = await Promise.all([
    build({ ...OPTIONS, ...MODULES, plugins: [precompute], entryPoints: ['src/web/main.tsx'] }),
    buildOpener(),
  ]);
  const code = [...filesOf(bundles), ...webLocales()];
  const page = fs.readFileSync('src/web/index.html', 'utf8').replace('POLICY', CONTENT_SECURITY_POLICY);
  const others: File[] = [
    ['manifest.json', JSON.stringify(APP_MANIFEST, null, 2)],
    ...ICON_SIZES.map((size) => copy(`icon-${size}.png`, `icons/web/${size}.png`)),
    copy('LICENSE.txt', 'LICENSE'),
    notices(bundles.map(({ metafile }) => metafile)),
  ];
  // The code's folder is named after the whole build, so that no cache can mix the code of two builds.
  const folder = `app-${digestOf([...code, ...others, ['index.html', page]])}`;
  const files = [...code.map(([name, contents]): File => [`${folder}/${name}`, contents]), ...others];
  const serviceWorker = await build({
    ...OPTIONS,
    entryPoints: ['src/web/service-worker.ts'],
    define: { BUILD: JSON.stringify({ folder, files: files.map(([name]) => name) }) },
  });
  writeFiles('dist/web', [['index.html', page.replaceAll('FOLDER', folder)], ...files, ...filesOf([serviceWorker])]);
}
