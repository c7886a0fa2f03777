import type { Browser } from 'puppeteer-core';
import { type Extension, evaluateWith } from '../driver.ts';
import { until } from '../until.ts';
import { hiddenPageAt } from './hidden-page.ts';
import { openChromiumPopup } from './popup.ts';

export async function installInChromium(browser: Browser, extensionDir: string): Promise<Extension> {
  const id = await browser.installExtension(extensionDir);
  const session = await browser.target().createCDPSession();
  const url = (path: string) => `chrome-extension://${id}/${path}`;
  // Opened as a page, the manifest has the extension's APIs but runs none of its code.
  const hiddenPage = hiddenPageAt(session, url('manifest.json'));

  async function findWorker() {
    const { targetInfos } = await session.send('Target.getTargets');
    return targetInfos.find((target) => target.type === 'service_worker' && target.url.startsWith(url('')));
  }

  async function attachToWorker() {
    const { targetId } = await until(findWorker, { what: 'the service worker' });
    const { sessionId } = await session.send('Target.attachToTarget', { targetId, flatten: true });
    const detach = async () => void (await session.send('Target.detachFromTarget', { sessionId }));
    return { worker: session.connection()?.session(sessionId), detach };
  }

  async function stopWorker() {
    const worker = await findWorker();
    if (worker) await session.send('Target.closeTarget', { targetId: worker.targetId });
    return until(async () => !(await findWorker()), { timeout: 1500 });
  }

  return {
    id,
    url,
    async openPage(path) {
      const page = await browser.newPage();
      await page.goto(url(path));
      return page;
    },
    evaluate: evaluateWith(hiddenPage.evaluate),
    openPopup: (tab) => openChromiumPopup(tab, id),
    isBackgroundRunning: async () => (await findWorker()) !== undefined,
    async reload() {
      await hiddenPage.close();
      await browser.installExtension(extensionDir);
    },
    async stallBackground() {
      const { worker, detach } = await attachToWorker();
      await worker?.send('Debugger.enable');
      await worker?.send('Debugger.pause');
      return detach;
    },
    // No driver can reach Chromium's native menu, so the event is raised in the worker.
    async chooseMenuItem({ info }) {
      const { worker, detach } = await attachToWorker();
      const expression = `chrome.tabs.query({ active: true, lastFocusedWindow: true }).then(([tab]) => chrome.contextMenus.onClicked.dispatch(${JSON.stringify(info)}, tab))`;
      await worker?.send('Runtime.evaluate', { expression, awaitPromise: true });
      await detach();
    },
    async stopBackground() {
      // An open page would keep the extension's process alive, and make the next start quicker than a real one.
      await hiddenPage.close();
      // An event that is on its way starts the worker again at once, so one try may not do.
      await until(stopWorker, { what: 'the service worker to stop' });
    },
  };
}
