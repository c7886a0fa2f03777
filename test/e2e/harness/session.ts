import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Frame, Page } from 'puppeteer-core';
import { CARD_HOST, readCard } from '../../../src/tools/browser/card.ts';
import type { Evaluate, Popup } from '../../../src/tools/browser/driver.ts';
import type { RunningBrowser } from '../../../src/tools/browser/launch.ts';
import type { Responder } from '../../../src/tools/browser/proxy.ts';
import { findShadowRoot } from '../../../src/tools/browser/shadow-root.ts';
import { until, within } from '../../../src/tools/browser/until.ts';
import type { Content, FakeWeb } from './fake-web.ts';
import { readHold } from './hold.ts';
import { waitForMatch } from './match.ts';
import { popupForTests } from './popup.ts';
import { isVendorNoise } from './vendor-noise.ts';

/** A child frame or another tab. The default is always the test's own tab. */
type Place = Frame | Page;

export type Session = Awaited<ReturnType<typeof startSession>>['session'];

/** Gives one test a fresh tab, and `end` to clear up after it. */
export async function startSession(running: RunningBrowser, web: FakeWeb) {
  const { name, browser, proxy, extension } = running;
  const earlierTabs = new Set(await browser.pages());
  const page = await browser.newPage();
  let popup: Popup | undefined;
  proxy.requests.length = 0;

  const frameOf = (place: Place = page) => ('mainFrame' in place ? place.mainFrame() : place);
  const card = (place?: Place) => readCard(name, frameOf(place));
  const find = (selector: string, place?: Place) => until(() => frameOf(place).$(selector), { what: selector });

  const session = {
    name,
    browser,
    extension,
    page,

    serve: (url: string, content: Content) => web.serve(url, content),
    /** Answers every request to an origin. */
    serveOrigin: (origin: string, respond: Responder) => web.serveOrigin(origin, respond),
    /** Loads `url` in the test's tab, first serving `content` there if given. */
    async open(url: string, content?: Content) {
      if (content !== undefined) web.serve(url, content);
      await page.goto(url);
      return page;
    },
    /** What pages and the extension have requested during this test. */
    requests: () => proxy.requests.filter((request) => request.method !== 'CONNECT' && !isVendorNoise(request)),
    /** The frame of the iframe that `selector` matches. */
    frame: async (selector: string, place?: Place) => {
      const element = await find(selector, place);
      return until(() => element.contentFrame(), { what: `the frame of ${selector}` });
    },

    async hover(selector: string, place?: Place) {
      const element = await find(selector, place);
      await element.hover();
      if (name !== 'chromium' || !frameOf(place).parentFrame()) return;
      // Chromium routes the pointer by what it last drew, so a frame that has just appeared or been uncovered gets none.
      await until(async () => (await element.evaluate((node) => node.matches(':hover'))) || element.hover(), {
        what: `the pointer to reach ${selector}`,
      });
    },
    /** Moves the pointer to the window's bottom right corner. */
    async moveAway() {
      const { x, y } = await page.evaluate(() => ({ x: innerWidth - 2, y: innerHeight - 2 }));
      await page.mouse.move(x, y);
    },

    card,
    waitForCard: (place?: Place) => waitForMatch('the card', '', () => card(place)),
    waitForCardText: (expected: string | RegExp, place?: Place) =>
      waitForMatch('the card', expected, () => card(place)),
    /** Passes at once if no card is showing, so it does not prove that none is on its way. */
    async waitForNoCard(place?: Place) {
      await until(async () => !(await card(place)), { what: 'the card to go' });
    },
    /** A handle to the extension's closed shadow root, whatever it holds, or null. */
    shadowRoot: (place?: Place) => findShadowRoot(name, frameOf(place), CARD_HOST),

    /** Waits for the confirmation of a held click. */
    waitForHold: (expected: string | RegExp = '', place?: Place) =>
      waitForMatch('the confirmation', expected, () => readHold(name, frameOf(place))),
    /** Waits until the worker has been told that the user rested on a link with `text` in it. */
    async waitForRest(text: string) {
      await until(
        async () => JSON.stringify(await extension.evaluate(() => chrome.storage.session.get())).includes(text),
        { what: `a rest on ${text}` },
      );
    },
    waitForRequest: (url: string) =>
      until(() => proxy.requests.find((request) => request.url === url), { what: `a request for ${url}` }),
    /** The text of a downloaded file, once it has any. */
    waitForDownload: (file: string) =>
      until(() => readFileSync(join(running.downloads, file), 'utf8'), { what: `the download of ${file}` }),
    /** Presses Ctrl, or Cmd on a Mac, with a key. */
    async pressShortcut(key: 'a' | 'c' | 'v', tab: Page = page) {
      const modifier = process.platform === 'darwin' ? 'Meta' : 'Control';
      // On a Mac the system, not the browser, maps these keys to commands.
      const commands = [{ a: 'selectAll', c: 'copy', v: 'paste' }[key]];
      await tab.keyboard.down(modifier);
      await tab.keyboard.press(key, modifier === 'Meta' && name === 'chromium' ? { commands } : {});
      await tab.keyboard.up(modifier);
    },
    configure: (values: object) =>
      extension.evaluate((given) => chrome.storage.local.set({ settings: { version: 1, ...given } }), values),

    async openPopup(tab: Page = page) {
      await popup?.close();
      popup = await extension.openPopup(tab);
      return popupForTests(popup);
    },
    /** Presses a button of the popup that moves it to a tab, and gives that tab. */
    async continueInTab(open: ReturnType<typeof popupForTests>, button: string) {
      // The popup may close before it has confirmed the click.
      open.click(button).catch(() => {});
      const isOurs = (tab: Page) => tab.evaluate(() => location.href.includes('/popup.html?tab=')).catch(() => false);
      const opened = await until(
        async () => {
          for (const tab of await browser.pages()) if (!earlierTabs.has(tab) && (await isOurs(tab))) return tab;
        },
        { what: 'the popup’s tab' },
      );
      await until(() => opened.evaluate(() => !document.hidden), { what: 'the tab to be in front' });
      // It has closed by now, but Firefox's driver must still take its pointer off the place where it stood.
      await popup?.close();
      return opened;
    },
    openExtensionPage: extension.openPage,
    inExtension: extension.evaluate,
    stopBackground: extension.stopBackground,
    reloadExtension: extension.reload,
  };

  async function end() {
    await popup?.close();
    for (const tab of await browser.pages()) {
      if (!earlierTabs.has(tab)) await closeTab(tab);
    }
    web.clear();
    await clearStorage(extension.evaluate);
  }

  return { session, end };
}

/** Chromium drops a request to close a tab that arrives just as a navigation commits, so it is asked again. */
const closeTab = (tab: Page) =>
  until(() => tab.isClosed() || within(1000, tab.close()).then(() => true), { what: 'a tab to close' });

export function clearStorage(inExtension: Evaluate) {
  return inExtension(async () => {
    await Promise.all(['local', 'session', 'sync'].map((area) => chrome.storage?.[area].clear()));
  });
}
