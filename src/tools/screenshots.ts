// `npm run screenshots`: writes the pictures for the README, the guide and the stores, at the sizes that the stores ask for.
import fs from 'node:fs';
import path from 'node:path';
import type { Page } from 'puppeteer-core';
import { readCard } from './browser/card.ts';
import type { Extension } from './browser/driver.ts';
import { launchBrowser } from './browser/launch.ts';
import { until } from './browser/until.ts';
import { INBOX, INBOX_URL } from './demo/inbox.ts';
import { SIGN_IN_URL } from './demo/links.ts';
import { respondWithDemo } from './demo/site.ts';
import { replyWithFile } from './demo/web-page.ts';
import { GUIDE_PAGES, saveGuidePictures } from './guide-pictures.ts';

interface Picture {
  file: string;
  width: number;
  height: number;
}

const SCREENSHOT: Picture = { file: 'docs/screenshot.png', width: 1280, height: 800 };
const FIELD: Picture = { file: 'docs/password-field.png', width: 760, height: 600 };
const WEB_PAGE: Picture = { file: 'docs/web.png', width: 360, height: 640 };
const PROMO_TILE: Picture = { file: 'docs/promo-tile.png', width: 440, height: 280 };

const WEB_PAGE_URL = 'https://help.example/';

const dataUrl = (png: Uint8Array) => `data:image/png;base64,${Buffer.from(png).toString('base64')}`;

/** A page's screenshot leaves out the popup, so the two are taken apart and laid out as the browser shows them. */
async function cardAndPopup(page: Page, extension: Extension): Promise<string> {
  await page.setViewport({ width: SCREENSHOT.width, height: SCREENSHOT.height, deviceScaleFactor: 2 });
  await page.goto(INBOX_URL);
  await page.hover('a');
  await until(() => readCard('chromium', page.mainFrame()), { what: 'the card' });
  const tabPicture = await page.screenshot({ captureBeyondViewport: false });

  const popup = await extension.openPopup(page);
  await until(() => popup.evaluate(() => document.body.innerText.includes('8080')), { what: 'the link in the popup' });
  const popupPicture = await popup.screenshot();
  await popup.close();

  return `<style>
      body { margin: 0; overflow: hidden }
      .popup {
        position: fixed; top: 16px; right: 16px; width: 570px;
        border-radius: 10px; box-shadow: 0 0 0 1px #0002, 0 12px 40px #0004;
      }
    </style>
    <img src="${dataUrl(tabPicture)}" width="${SCREENSHOT.width}">
    <img src="${dataUrl(popupPicture)}" class="popup">`;
}

async function saveQuestionAtField(page: Page, { file, width, height }: Picture): Promise<void> {
  await page.goto(SIGN_IN_URL);
  await page.click('[type=password]');
  const question = await (await page.browser().waitForTarget((tab) => tab.url().includes('warning.html'))).asPage();
  await question.setViewport({ width, height, deviceScaleFactor: 2 });
  await question.waitForSelector('#back');
  fs.writeFileSync(file, await question.screenshot({ captureBeyondViewport: false }));
  console.log(`Wrote ${file}`);
}

async function saveWebPage(page: Page, { file, width, height }: Picture): Promise<void> {
  await page.setViewport({ width, height, deviceScaleFactor: 2, isMobile: true, hasTouch: true });
  await page.goto(WEB_PAGE_URL);
  await page.locator('#example').click();
  await page.waitForSelector('#answer [data-verdict=danger]');
  fs.writeFileSync(file, await page.screenshot({ captureBeyondViewport: false }));
  console.log(`Wrote ${file}`);
}

/** Stores show the tile small and in every language, so it holds only the icon and the name. */
const promoTile = () => `<style>
    body {
      display: grid; place-content: center; justify-items: center; gap: 12px; height: 100vh; margin: 0;
      background: linear-gradient(135deg, #1e1b4b, #312e81); color: white; font: bold 48px system-ui, sans-serif;
    }
    svg { width: 128px }
  </style>
  ${fs.readFileSync('icons/icon.svg', 'utf8')}Whereto`;

async function save(page: Page, { file, width, height }: Picture, html: string): Promise<void> {
  await page.setViewport({ width, height });
  await page.setContent(`<!doctype html>${html}`);
  fs.writeFileSync(file, await page.screenshot({ captureBeyondViewport: false }));
  console.log(`Wrote ${file}`);
}

const { browser, extension, close } = await launchBrowser('chromium', {
  extension: path.resolve('dist/chrome'),
  respond(request) {
    if (request.url.startsWith(WEB_PAGE_URL)) return replyWithFile('dist/web', request.url.slice(WEB_PAGE_URL.length));
    const body = request.url === INBOX_URL ? INBOX : GUIDE_PAGES[request.url];
    return body ? { body } : respondWithDemo(request);
  },
  colorScheme: 'light',
  args: { chromium: ['--force-device-scale-factor=2', '--screen-info={3840x2400}'] },
});
try {
  const page = await browser.newPage();
  await save(page, SCREENSHOT, await cardAndPopup(page, extension));
  await save(page, PROMO_TILE, promoTile());
  await saveWebPage(await browser.newPage(), WEB_PAGE);
  await saveGuidePictures(browser, WEB_PAGE_URL);
  await saveQuestionAtField(await browser.newPage(), FIELD);
} finally {
  await close();
}
