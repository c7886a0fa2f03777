// Renders the icons in icons/ to the PNG sizes that the manifest, the toolbar and the web page use.
// Run from the project's root.
import { readFile, writeFile } from 'node:fs/promises';
import { launchBrowser } from './browser/launch.ts';

const ICONS = [
  { source: 'icon.svg', prefix: '', sizes: [16, 32, 48, 128] },
  { source: 'paused.svg', prefix: 'paused-', sizes: [16, 32] },
  { source: 'icon.svg', prefix: 'web/', sizes: [192, 512] },
];

const { browser, close } = await launchBrowser('chromium');
try {
  const page = await browser.newPage();
  for (const { source, prefix, sizes } of ICONS) {
    const svg = await readFile(`icons/${source}`, 'utf8');
    await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
    for (const size of sizes) {
      await page.setViewport({ width: size, height: size });
      await writeFile(`icons/${prefix}${size}.png`, await page.screenshot({ omitBackground: true }));
      console.log(`icons/${prefix}${size}.png`);
    }
  }
} finally {
  await close();
}
