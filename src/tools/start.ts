// `npm start`: shows the built extension on a page of sample links, or serves the web page.
import { fileURLToPath } from 'node:url';
import { launchBrowser } from './browser/launch.ts';
import { type BrowserName, BUILD_FOLDER, isBrowserName } from './browser/names.ts';
import { respondWithDemo } from './demo/site.ts';
import { tourLinks } from './demo/tour.ts';
import { serveWebPage } from './demo/web-page.ts';
import { hasDisplay, showUntilClosed } from './demo/window.ts';

const USAGE = `Usage: npm start [-- chromium | firefox | web]

Opens the browser (Chromium by default) with Whereto and a page of sample links.
With no display, it hovers the links itself, prints each card and saves screenshots.
WHERETO_CHROMIUM and WHERETO_FIREFOX name the executables to use.

With web, it serves the checker's web page to this computer only, and prints its address.`;

async function runDemo(name: BrowserName): Promise<void> {
  const headless = !hasDisplay();
  const extension = fileURLToPath(new URL(`../${BUILD_FOLDER[name]}`, import.meta.url));
  const running = await launchBrowser(name, { extension, headless, keepsWelcome: !headless, respond: respondWithDemo });
  try {
    await (headless ? tourLinks(running) : showUntilClosed(running));
  } finally {
    await running.close();
  }
}

const [argument = 'chromium', ...extra] = process.argv.slice(2);
const name = argument === 'chrome' ? 'chromium' : argument;
const isKnown = name === 'web' || isBrowserName(name);

if (name === '--help' || name === '-h') {
  console.log(USAGE);
} else if (!isKnown || extra.length > 0) {
  console.error(`Unknown argument: ${isKnown ? extra[0] : name}\n\n${USAGE}`);
  process.exitCode = 2;
} else if (name === 'web') {
  const { url } = await serveWebPage(fileURLToPath(new URL('../web', import.meta.url)));
  console.log(`Whereto's web page is at ${url}\nPress Ctrl+C to finish.`);
} else {
  await runDemo(name).catch((error: unknown) => {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  });
}
