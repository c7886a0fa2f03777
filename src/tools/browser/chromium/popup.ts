import type { Page } from 'puppeteer-core';
import { evaluateWith, type Popup, waitForPopupToFit } from '../driver.ts';
import { until } from '../until.ts';

export async function openChromiumPopup(tab: Page, extensionId: string): Promise<Popup> {
  const browser = tab.browser();
  const extension = (await browser.extensions()).get(extensionId);
  if (!extension) throw new Error(`The extension ${extensionId} is not installed.`);

  const earlier = new Set(browser.targets());
  await tab.bringToFront();
  await tab.triggerExtensionAction(extension);
  const target = await until(
    () =>
      browser
        .targets()
        .find((each) => !earlier.has(each) && each.type() === 'page' && each.url().includes(extensionId)),
    { what: 'the popup to open' },
  );
  const page = await target.asPage();
  await until(() => page.evaluate(() => location.protocol !== 'about:' && document.readyState === 'complete'), {
    what: 'the popup to load',
  });

  const evaluate = evaluateWith((expression) => page.evaluate(expression));
  return {
    evaluate,
    async click(selector) {
      await waitForPopupToFit(evaluate);
      await page.click(selector);
    },
    async screenshot() {
      await waitForPopupToFit(evaluate);
      return page.screenshot({ captureBeyondViewport: false });
    },
    async close() {
      // It may have closed itself, or do so before it can answer.
      await page.evaluate(() => window.close()).catch(() => {});
      await until(() => !browser.targets().includes(target), { what: 'the popup to close' });
    },
  };
}
