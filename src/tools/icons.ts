// Renders icons/icon.svg to the PNG sizes that the manifest names. Run from the project's root.
import { readFile, writeFile } from 'node:fs/promises';
import { launchBrowser } from './browser/launch.ts';

const SIZES = [16, 32, 48, 128];

const svg = await readFile('icons/icon.svg', 'utf8');
const { browser, close } = await launchBrowser('chromium');
try {
  const page = await browser.newPage();
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
  for (const size of SIZES) {
    await page.setViewport({ width: size, height: size });
    await writeFile(`icons/${size}.png`, await page.screenshot({ omitBackground: true }));
    console.log(`icons/${size}.png`);
  }
} finally {
  await close();
}
