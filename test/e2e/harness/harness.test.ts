// The harness leans on browser and Puppeteer internals. These tests tell its breakage from the extension's.
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { describeInBrowsers, until } from './index.ts';

const extension = () => fileURLToPath(new URL('fixture', import.meta.url));
const LINK = '<a href="https://shop.example/">Shop</a>';

describeInBrowsers(
  'the harness',
  (it) => {
    it('reads a closed shadow root without its styles', async ({ session }) => {
      await session.open('https://news.example/', LINK);
      expect(await session.card()).toBeNull();
      await session.hover('a');
      const card = await session.waitForCard();
      expect(card).toMatchObject({ verdict: 'clear', text: 'https://shop.example/', rect: { width: 200 } });
      expect(await card.rectOf('p')).toEqual(card.rect);
      expect(await card.evaluate((root, key) => root[key], 'mode')).toBe('closed');
      await session.moveAway();
      await session.waitForNoCard();
    });

    it('reaches into a cross-origin frame', async ({ session }) => {
      session.serve('https://widget.example/', LINK);
      await session.open('https://news.example/', '<iframe src="https://widget.example/"></iframe>');
      const frame = await session.frame('iframe');
      await session.hover('a', frame);
      await session.waitForCardText('shop.example', frame);
      expect(await session.card()).toBeNull();
    });

    it('logs the requests of this test alone', async ({ session }) => {
      session.serve('http://a.example:8080/', { status: 302, headers: { location: 'https://b.example/' } });
      const page = await session.open('http://a.example:8080/');
      expect(await page.title()).toBe('Landing page');
      expect(session.requests().map(({ url }) => url)).toEqual(['http://a.example:8080/', 'https://b.example/']);
    });

    it('keeps the popup blocker on', async ({ session }) => {
      const page = await session.open('https://ads.example/', '<script>document.title = window.open("/ad")</script>');
      expect(await page.title()).toBe('null');
    });

    it('opens, clicks and pictures the real popup while the background is stopped', async ({ session }) => {
      await session.open('https://news.example/', LINK);
      await session.stopBackground();
      const popup = await session.openPopup();
      await popup.waitForText('https://news.example/');
      expect(await session.inExtension(() => chrome.extension.getViews({ type: 'popup' }).length)).toBe(1);
      await popup.click('button');
      await popup.waitForText('real click');
      expect(Buffer.from(await popup.screenshot()).toString('latin1', 1, 4)).toBe('PNG');
      await popup.close();
      expect(await session.extension.isBackgroundRunning()).toBe(false);
      await (await session.openPopup()).waitForText('https://news.example/');
    });

    it('stops the background, which a message then starts anew', async ({ session }) => {
      const bootId = () => session.inExtension(() => chrome.runtime.sendMessage('boot id'));
      const first = await bootId();
      expect(await bootId()).toBe(first);
      await session.stopBackground();
      expect(await bootId()).not.toBe(first);
    });

    it('reloads the extension under an open tab', async ({ session }) => {
      const bootId = () => session.inExtension(() => chrome.runtime.sendMessage('boot id'));
      await session.open('https://news.example/', LINK);
      const first = await bootId();
      await session.reloadExtension();
      expect(await until(bootId)).not.toBe(first);
      await (await session.openPopup()).waitForText('https://news.example/');
    });

    it.for(['first', 'second'])('starts the %s test with empty storage', async (value, { session }) => {
      expect(await session.inExtension(() => chrome.storage.local.get())).toEqual({});
      await session.inExtension((stored) => chrome.storage.local.set({ stored }), value);
    });

    it('opens an extension page in the chosen colour scheme', async ({ session }) => {
      const page = await session.openExtensionPage('popup.html');
      expect(await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches)).toBe(true);
    });
  },
  { extension, colorScheme: 'dark' },
);
