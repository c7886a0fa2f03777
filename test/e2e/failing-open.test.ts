import { expect } from 'vitest';
import { deadEnd, grid, inCell } from './harness/cases.ts';
import { describeInBrowsers, until } from './harness/index.ts';
import { DECEPTIVE, link, PAGE, wasRequested } from './samples.ts';
import { expectBadge } from './tab.ts';

describeInBrowsers('a worker that is slow or fails', (it) => {
  it('is woken by scrolling and by Tab, but not by a ticker that scrolls by itself', async ({ session }) => {
    const ticker = '<div id="ticker" style="overflow:hidden;width:99px"><p style="width:999px">News</p></div>';
    for (const act of [(page) => page.evaluate(() => scrollBy(0, 200)), (page) => page.keyboard.press('Tab')]) {
      const page = await session.open(PAGE, `${ticker}<button>Reply</button><div style="height:4000px"></div>`);
      await session.stopBackground();
      await page.$eval('#ticker', (node) => {
        node.scrollBy(50, 0);
        return new Promise((resolve) => node.addEventListener('scroll', () => requestIdleCallback(resolve)));
      });
      expect(await session.extension.isBackgroundRunning()).toBe(false);
      await act(page);
      await until(session.extension.isBackgroundRunning);
    }
  });

  it('is woken by the user’s first move, once, and not by an untouched tab', async ({ session }) => {
    const { extension } = session;
    const page = await session.open(PAGE, link(DECEPTIVE));
    await session.stopBackground();
    await page.evaluate(() => dispatchEvent(new PointerEvent('pointermove')));
    expect(await extension.isBackgroundRunning()).toBe(false);
    await page.mouse.move(500, 400);
    await until(extension.isBackgroundRunning);

    // The extension's pages hear every message to the worker.
    const listener = await session.openExtensionPage('options.html');
    await listener.evaluate(() => {
      window.heard = [];
      chrome.runtime.onMessage.addListener(({ type }, { url }) => void (url.endsWith('/next') && heard.push(type)));
    });
    await page.bringToFront();
    await session.open('https://mail.example/next', link(DECEPTIVE));
    await page.mouse.move(300, 300, { steps: 5 });
    await page.keyboard.type('words');
    await session.hover('a');
    await until(() => listener.evaluate(() => heard.includes('inspect')));
    expect((await listener.evaluate(() => heard)).slice(0, 3)).toEqual(['arrive', 'wake', 'inspect']);
  });

  it('is asked again when it stops with a question under way', async ({ session }) => {
    const page = await session.open(PAGE, grid([link(`${DECEPTIVE}/0`), link(`${DECEPTIVE}/1`)]));
    await page.mouse.move(...inCell(0));
    await session.waitForCard();
    await session.moveAway();
    const resume = await session.extension.stallBackground();
    await page.mouse.move(...inCell(1));
    await session.stopBackground().catch(() => {});
    await resume().catch(() => {});
    await session.waitForCardText('/login/1');
  });

  it('is waited for longer by a form than by a link, and never for good', async ({ session }) => {
    const [posted, opened] = ['form', 'link'].map((path) => deadEnd(session, `${DECEPTIVE}/${path}`));
    const form = `<form method="post" action="${posted}"><input name="note"></form>`;
    const page = await session.open(PAGE, grid([form, link(opened), link(DECEPTIVE)]));
    await page.mouse.move(...inCell(2));
    await session.waitForRest('other.example');
    await page.mouse.click(...inCell(0));
    const resume = await session.extension.stallBackground();
    try {
      await page.keyboard.press('Enter');
      await page.mouse.click(...inCell(1));
      await session.waitForRequest(opened);
      expect(wasRequested(session, posted)).toBe(false);
      await session.waitForRequest(posted);
    } finally {
      await resume();
    }
  });

  it('holds a padded link, though that stalls the browser for longer than a click may wait', async ({ session }) => {
    const page = await session.open(PAGE, grid([link(DECEPTIVE), link(''), link('')]));
    await page.mouse.move(...inCell(0));
    await session.waitForCard();
    const padded = [
      `https://www.paypal.com.second.example/?${'a=%41&'.repeat(150_000)}`,
      `https://www.paypal.com:${'a'.repeat(600_000)}@third.example/`,
    ];
    for (const [index, href] of padded.entries()) {
      await page.$eval(`#case${index + 1} a`, (a, value) => a.setAttribute('href', value), href);
      await page.mouse.click(...inCell(index + 1));
      await (await session.waitForHold('not paypal.com')).goBack();
      await session.waitForRest(new URL(href).hostname);
      await expectBadge(session, '!!');
    }
  });
});
