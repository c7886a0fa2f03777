import path from 'node:path';
import { expect } from 'vitest';
import { forEachCase } from './harness/cases.ts';
import { describeInBrowsers, until } from './harness/index.ts';

const PAGE = 'https://news.example/story';
const LINKS = `
  <style>a { display: block; width: 200px; margin: 12px } body { height: 3000px }</style>
  <a id="user" href="http://www.spiegel.de@ein-server.de:8080/a?name=mueller#kapitel">One</a>
  <a id="embedded" href="http://www.spiegel.de.ein-server.de">Two</a>
  <a id="plain" href="https://www.shop.example/cart?item=7">Three</a>
  <a id="inside" href="/archive?year=1994">Four</a>
  <a id="broken" href="http://shop.example:99999/">Five</a>
  <a id="corner" href="http://www.spiegel.de@ein-server.de/a" style="position: fixed; right: 0; bottom: 0; width: auto">Six</a>`;

describeInBrowsers('hovering a link', (it) => {
  it('names the classic tricks, an honest site and a broken link’s fault, off the link and inside the window', async ({
    session,
  }) => {
    const page = await session.open(PAGE, LINKS);
    await session.hover('#user');
    const card = await session.waitForCardText('stands before an @');
    expect(card.verdict).toBe('danger');
    expect(card.text).toContain('Goes to ein-server.de, not spiegel.de');
    expect(card.text).toMatch(/Port 8080 \(usually 80\) Path \/a Query name = mueller Fragment kapitel/);

    await session.hover('#embedded');
    const next = await session.waitForCardText('Host www.spiegel.de.ein-server.de');
    expect(next.text).toContain('Goes to ein-server.de, not spiegel.de');

    await session.hover('#plain');
    expect((await session.waitForCardText('Goes to shop.example')).verdict).toBe('clear');
    await session.hover('#broken');
    expect((await session.waitForCardText('Its port is not a number')).verdict).toBe('invalid');

    await session.hover('#corner');
    const { rect } = await session.waitForCardText('ein-server.de');
    const { top, width } = await page.$eval('#corner', (a) => ({
      top: a.getBoundingClientRect().top,
      width: innerWidth,
    }));
    expect(rect.bottom).toBeLessThanOrEqual(top);
    expect(rect.right).toBeLessThanOrEqual(width);
    expect(Math.min(rect.top, rect.left)).toBeGreaterThanOrEqual(0);
  });

  it('takes the card out of the page on Escape, leaving and scrolling', async ({ session }) => {
    const page = await session.open(PAGE, LINKS);
    const ways = {
      Escape: () => page.keyboard.press('Escape'),
      leaving: () => session.moveAway(),
      scrolling: () => page.evaluate(() => scrollBy(0, 60)),
    };
    await forEachCase(ways, async (act) => {
      await session.moveAway();
      await session.hover('#user');
      await session.waitForCard();
      await act();
      await until(async () => !(await page.$('[data-whereto]')));
    });
  });

  it('shows the link last rested on in the popup, not those crossed, even after the worker stopped', async ({
    session,
  }) => {
    const page = await session.open(PAGE, LINKS);
    await session.hover('#inside');
    await session.waitForRest('year=1994');
    expect(await session.card()).toBeNull();
    await page.mouse.move(40, 1, { steps: 4 });
    await session.stopBackground();
    const popup = await session.openPopup();
    expect(await popup.waitForText('1994')).toContain('news.example');
  });

  it('refuses a message that is malformed or on no list', async ({ session }) => {
    const page = await session.openExtensionPage('popup.html');
    const send = (message) => page.evaluate((m) => chrome.runtime.sendMessage(m).catch(() => undefined), message);
    expect(await send({ type: 'inspect', request: { link: { href: 'https://shop.example/' } } })).toBeTruthy();
    expect(await send({ type: 'inspect', request: { link: { href: 7 } } })).toBeFalsy();
    expect(await send({ type: 'constructor', request: {} })).toBeFalsy();
  });
});

describeInBrowsers(
  'after the extension is replaced under an open tab',
  (it, name) => {
    it('the page works as if it were not there', async ({ session }) => {
      const page = await session.open(PAGE, LINKS);
      const errors = [];
      page.on('pageerror', (error) => errors.push(error));
      await session.browser.uninstallExtension(session.extension.id);
      await session.browser.installExtension(path.resolve(name === 'chromium' ? 'dist/chrome' : 'dist/firefox'));
      // The welcome page comes to the front a moment after the install.
      await until(() => page.evaluate(() => document.hidden));
      await page.bringToFront();
      await session.hover('#plain');
      await Promise.all([page.waitForNavigation(), page.click('#plain')]);
      expect(page.url()).toBe('https://www.shop.example/cart?item=7');
      expect(errors).toEqual([]);
    });
  },
  { ownBrowser: true },
);
