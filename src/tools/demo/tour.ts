import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Page } from 'puppeteer-core';
import { type Card, readCard } from '../browser/card.ts';
import type { RunningBrowser } from '../browser/launch.ts';
import type { BrowserName } from '../browser/names.ts';
import { until } from '../browser/until.ts';
import { DEMO_LINKS, type DemoLink } from './links.ts';
import { DEMO_URL } from './site.ts';

const SCREENSHOTS = 'screenshots';
const POPUP_SAMPLE = { id: 'every-part', mentions: 'Müller' };
const CARD_TIMEOUT_MS = 10_000;
/** Well past the delay before an ordinary card. */
const REST_MS = 1200;

/** Hovers every demo link, prints its card and saves screenshots. Throws if an expected card never shows. */
export async function tourLinks(running: RunningBrowser): Promise<void> {
  const { name, browser } = running;
  console.log(`There is no display, so ${name} runs headless and hovers the demo links itself.`);
  await mkdir(SCREENSHOTS, { recursive: true });
  const save = (id: string, png: Uint8Array) => writeFile(path.join(SCREENSHOTS, `${name}-${id}.png`), png);
  const page = await browser.newPage();
  await page.goto(DEMO_URL);

  const missing: string[] = [];
  for (const link of DEMO_LINKS) {
    const card = await hoverForCard(name, page, link);
    console.log(`\n${link.href}  [${card ? card.verdict : 'no card'}]\n    ${card?.text ?? link.caption}`);
    if (card) await save(link.id, await page.screenshot({ captureBeyondViewport: false }));
    else if (!link.quiet) missing.push(link.href);
    if (card && link.id === POPUP_SAMPLE.id) await save('popup', await picturePopup(running, page));
  }

  if (missing.length > 0) throw new Error(`\nNo card showed for: ${missing.join(', ')}`);
  console.log(`\nScreenshots of the cards and the popup are in ${path.resolve(SCREENSHOTS)}`);
}

async function hoverForCard(name: BrowserName, page: Page, link: DemoLink): Promise<Card | null> {
  const read = () => readCard(name, page.mainFrame());
  await page.mouse.move(1, 1);
  await until(async () => !(await read()), { what: 'the previous card to go' });
  await page.hover(`#${link.id}`);
  const card = await until(read, { timeout: link.quiet ? REST_MS : CARD_TIMEOUT_MS }).catch(() => null);
  await card?.evaluate((root) =>
    Promise.allSettled(root.getAnimations().map(({ finished }) => finished)).then(() => {}),
  );
  return card;
}

async function picturePopup({ extension }: RunningBrowser, page: Page): Promise<Uint8Array> {
  const popup = await extension.openPopup(page);
  await until(() => popup.evaluate((text) => document.body.innerText.includes(text), POPUP_SAMPLE.mentions), {
    what: 'the popup to show the link',
  });
  const png = await popup.screenshot();
  await popup.close();
  return png;
}
