// `npm run screenshots`: takes the README's picture of the real card and popup, at the size that stores ask for.
import path from 'node:path';
import { readCard } from './browser/card.ts';
import { launchBrowser } from './browser/launch.ts';
import { until } from './browser/until.ts';
import { INBOX, INBOX_URL } from './demo/inbox.ts';

const SIZE = { width: 1280, height: 800 };
const FILE = 'docs/screenshot.png';

const { browser, extension, close } = await launchBrowser('chromium', {
  extension: path.resolve('dist/chrome'),
  respond: () => ({ body: INBOX }),
  colorScheme: 'light',
  args: { chromium: ['--force-device-scale-factor=2', '--screen-info={3840x2400}'] },
});
try {
  const page = await browser.newPage();
  await page.setViewport({ ...SIZE, deviceScaleFactor: 2 });
  await page.goto(INBOX_URL);
  await page.hover('a');
  await until(() => readCard('chromium', page.mainFrame()), { what: 'the card' });
  const pictures = [await page.screenshot({ captureBeyondViewport: false })];
  const popup = await extension.openPopup(page);
  await until(() => popup.evaluate(() => document.querySelector('.anatomy') !== null), {
    what: 'the popup to show the link',
  });
  pictures.push(await popup.screenshot());
  await popup.close();

  // A screenshot of a page leaves out the popup, so it is laid where the browser shows it.
  const [tab, full] = pictures.map((png) => `data:image/png;base64,${Buffer.from(png).toString('base64')}`);
  await page.setViewport(SIZE);
  await page.setContent(`<body style="margin:0;overflow:hidden"><img src="${tab}" width="${SIZE.width}">
    <img src="${full}" style="position:fixed;top:16px;right:16px;width:570px;border-radius:10px;box-shadow:0 0 0 1px #0002,0 12px 40px #0004">`);
  await page.screenshot({ path: FILE, captureBeyondViewport: false });
  console.log(`Wrote ${FILE}`);
} finally {
  await close();
}
