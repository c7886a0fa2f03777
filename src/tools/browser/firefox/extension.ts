import type { Browser } from 'puppeteer-core';
import { type Extension, evaluateWith } from '../driver.ts';
import { until } from '../until.ts';
import { runInBrowserWindow } from './bidi.ts';
import { hiddenTabAt, openExtensionPage } from './pages.ts';
import { openFirefoxPopup, toolbarAction } from './popup.ts';
import { EXTENSION_UUID } from './start.ts';

export async function installInFirefox(browser: Browser, source: string): Promise<Extension> {
  const id = await browser.installExtension(source);
  const url = (path: string) => `moz-extension://${EXTENSION_UUID}/${path}`;
  const extension = `WebExtensionPolicy.getByID(${JSON.stringify(id)}).extension`;
  const backgroundState = () => runInBrowserWindow<string>(browser, `return ${extension}.backgroundState;`);
  // Opened as a page, the manifest has the extension's APIs but runs none of its code.
  const inExtension = hiddenTabAt(browser, url('manifest.json'));

  // Otherwise the icon hides in the extensions menu.
  await runInBrowserWindow(
    browser,
    `const action = ${toolbarAction(id)};
    if (action) CustomizableUI.addWidgetToArea(action.id, CustomizableUI.AREA_NAVBAR);`,
  );

  async function terminate() {
    await runInBrowserWindow(
      browser,
      `await ${extension}.terminateBackground({ ignoreDevToolsAttached: true, disableResetIdleForTest: true });`,
    );
    return until(async () => (await backgroundState()) === 'stopped', { timeout: 1500 });
  }

  // An event that is on its way starts the background again at once, so one try may not do.
  const stopBackground = async () => void (await until(terminate, { what: 'the background page to stop' }));

  return {
    id,
    url,
    openPage: (path) => openExtensionPage(browser, url(path)),
    evaluate: evaluateWith(inExtension),
    openPopup: (tab) => openFirefoxPopup(tab, id, inExtension),
    isBackgroundRunning: async () => (await backgroundState()) === 'running',
    async reload() {
      await browser.installExtension(source);
    },
    async stallBackground() {
      // Firefox has no debugger here. The background starts each answer with Promise.resolve(), so that is made to hang.
      await inExtension(`browser.runtime.getBackgroundPage().then((page) => {
        page.Promise.resolve = () => new page.Promise(() => {});
      })`);
      return stopBackground;
    },
    stopBackground,
    async chooseMenuItem({ label }) {
      const choose = `const menu = document.getElementById('contentAreaContextMenu');
        const item = menu.state === 'open' && menu.querySelector(${JSON.stringify(`[label="${label}"]`)});
        if (item) menu.activateItem(item);
        return Boolean(item);`;
      await until(() => runInBrowserWindow(browser, choose), { what: `${label} in the context menu` });
    },
  };
}
