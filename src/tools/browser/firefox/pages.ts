import type { Browser, Page } from 'puppeteer-core';
import { until } from '../until.ts';
import { runInBrowserWindow } from './bidi.ts';

export type RunExpression = (expression: string) => Promise<unknown>;

/** Firefox never reports that an extension's page has loaded, so this asks the page. */
export async function openExtensionPage(browser: Browser, url: string, { background = false } = {}): Promise<Page> {
  const page = await browser.newPage({ background });
  page.goto(url, { timeout: 0 }).catch(() => {});
  await until(() => page.evaluate(() => location.protocol === 'moz-extension:' && document.readyState === 'complete'), {
    what: `${url} to load`,
  });
  return page;
}

/** Runs expressions in a hidden tab at `url`, opened on first use and again if an extension reload closes it. */
export function hiddenTabAt(browser: Browser, url: string): RunExpression {
  let tab: Promise<Page> | undefined;

  async function open() {
    const page = await openExtensionPage(browser, url, { background: true });
    await runInBrowserWindow(
      browser,
      `const tab = gBrowser.tabs.find((each) => each.linkedBrowser.currentURI.spec === ${JSON.stringify(url)});
      if (tab) gBrowser.hideTab(tab);`,
    );
    return page;
  }

  const isUsable = (page: Page) => page.evaluate('Boolean(browser.runtime.id)').catch(() => false);

  return async (expression) => {
    // Chained, so that calls made together share one tab.
    tab = tab?.then(async (page) => ((await isUsable(page)) ? page : open()), open) ?? open();
    return (await tab).evaluate(expression);
  };
}
