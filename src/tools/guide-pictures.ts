// The pictures of docs/guide.md: each thing that a user can meet, as the extension really shows it.
import fs from 'node:fs';
import type { Browser, ElementHandle, Page } from 'puppeteer-core';
import { CARD_HOST, readCard } from './browser/card.ts';
import { until } from './browser/until.ts';

const FOLDER = 'docs/guide';
const WIDTH = 640;

const STYLE = `<style>
  body { margin: 20px 24px; color: #23263a; font: 15px/1.5 system-ui, sans-serif }
  form { display: grid; gap: 10px; width: 240px } input, button { padding: 6px; font: inherit } h1 { margin: 0; font-size: 20px }
</style>`;

const mail = (words: string, href: string, label: string) =>
  `<!doctype html><html lang="en">${STYLE}<p>${words}</p><p><a href="${href}">${label}</a></p>`;

const DECEPTIVE = 'https://www.paypal.com.account-check.example/login';
const MESSAGE = 'Lloyds Bank: a new payee was added. If this was not you, visit https://cancel-payee.example';
const SHOP = 'https://town-bakery.example/sign-in';

export const GUIDE_PAGES: Record<string, string> = {
  'https://mail.example/neutral': mail('Your bread is ready.', SHOP, 'Sign in to see your order'),
  'https://mail.example/amber': mail('Your account is on hold.', 'https://paypal-login.example.net/', 'Restore access'),
  'https://mail.example/red': mail('We noticed an unusual payment.', DECEPTIVE, 'Review the payment'),
  [SHOP]: `<!doctype html><html lang="en"><title>Sign in</title>${STYLE}
    <form><h1>Town Bakery</h1><input placeholder="Email"><input type="password" placeholder="Password"><button>Sign in</button></form>`,
};

async function save(view: Page | ElementHandle, name: string): Promise<void> {
  fs.writeFileSync(`${FOLDER}/${name}.png`, await view.screenshot({ captureBeyondViewport: false }));
  console.log(`Wrote ${FOLDER}/${name}.png`);
}

const resize = (page: Page, height: number) => page.setViewport({ width: WIDTH, height, deviceScaleFactor: 2 });

const waitForCard = (page: Page) => until(() => readCard('chromium', page.mainFrame()), { what: 'the card' });

async function saveCard(page: Page, name: string, height: number): Promise<void> {
  await resize(page, height);
  await page.goto(`https://mail.example/${name}`);
  await page.keyboard.press('Tab');
  await waitForCard(page);
  await save(page, name);
}

/** The web page has the same view of a message as the popup. */
async function saveAnswer(page: Page, webPageUrl: string): Promise<void> {
  await page.setViewport({ width: 480, height: 800, deviceScaleFactor: 2 });
  await page.goto(webPageUrl);
  await page.locator('#paste').fill(MESSAGE);
  await save(await page.locator('#answer [data-verdict=caution]').waitHandle(), 'message');
}

export async function saveGuidePictures(browser: Browser, webPageUrl: string): Promise<void> {
  fs.mkdirSync(FOLDER, { recursive: true });
  await saveAnswer(await browser.newPage(), webPageUrl);
  const page = await browser.newPage();
  await saveCard(page, 'neutral', 110);

  await resize(page, 200);
  await Promise.all([page.waitForNavigation(), page.click('a')]);
  await page.click('[type=password]');
  await waitForCard(page);
  await save(page, 'site-line');

  await saveCard(page, 'amber', 270);
  await saveCard(page, 'red', 270);

  await resize(page, 430);
  await page.keyboard.press('Enter');
  // The question takes the focus from the link.
  await page.waitForFunction((host) => document.activeElement?.matches(host), {}, CARD_HOST);
  await save(page, 'held-click');

  const stopped = await browser.newPage();
  await resize(stopped, 620);
  // The driver would wait for a load that the warning cuts short.
  await stopped.evaluate((href) => location.assign(href), DECEPTIVE);
  await until(() => stopped.evaluate(() => document.activeElement?.id === 'back'), { what: 'the warning page' });
  await save(stopped, 'stopped-page');
  // The question at a field is the same page of the extension, and is found by its address.
  await stopped.close();
}
