// The popup is not among the pages that Firefox lets a driver see. Its frame is reached from the browser's window,
// and its document from another page of the extension.
import type { Page } from 'puppeteer-core';
import { evaluateWith, type Popup, waitForPopupToFit } from '../driver.ts';
import { until } from '../until.ts';
import { runInBrowserWindow } from './bidi.ts';
import type { RunExpression } from './pages.ts';

const POPUP_FRAME = `document.querySelector('panel .webextension-popup-browser:not(.webextension-preload-browser)')`;

/** An expression, for the browser's window, that gives the extension's toolbar button. */
export function toolbarAction(extensionId: string): string {
  return `ChromeUtils.importESModule('resource://gre/modules/ExtensionParent.sys.mjs').ExtensionParent
    .apiManager.global.browserActionFor(WebExtensionPolicy.getByID(${JSON.stringify(extensionId)}).extension)`;
}

export async function openFirefoxPopup(tab: Page, extensionId: string, inExtension: RunExpression): Promise<Popup> {
  const inWindow = <Result>(body: string) => runInBrowserWindow<Result>(tab.browser(), body);
  const isOpen = () => inExtension(`browser.extension.getViews({ type: 'popup' }).length > 0`);
  // The extension's policy forbids eval, so `with` is what points `document` and the other globals at the popup.
  const evaluate = evaluateWith((expression) =>
    inExtension(`(async (popup) => {
      if (!popup) throw new Error('The popup is closed.');
      with (popup) return ${expression};
    })(browser.extension.getViews({ type: 'popup' })[0])`),
  );

  // Asked first, because opening the extension's hidden tab later could dismiss the popup.
  if (await isOpen()) throw new Error('The popup is already open.');
  await tab.bringToFront();
  await inWindow(`await ${toolbarAction(extensionId)}.triggerAction(window);`);
  await until(() => inWindow(`return ${POPUP_FRAME}?.closest('panel').state === 'open';`), {
    what: 'the popup to open',
  });
  await until(() => evaluate(() => document.readyState === 'complete'), { what: 'the popup to load' });

  return {
    evaluate,
    async click(selector) {
      await waitForPopupToFit(evaluate);
      const { x, y } = await evaluate(scrollToCentreOf, selector);
      await inWindow(`const frame = ${POPUP_FRAME}.getBoundingClientRect();
        for (const type of ['mousemove', 'mousedown', 'mouseup']) {
          window.synthesizeMouseEvent(type, frame.x + ${x}, frame.y + ${y}, {}, {});
        }`);
    },
    async screenshot() {
      await waitForPopupToFit(evaluate);
      const dataUrl = await inWindow<string>(`
        const picture = await ${POPUP_FRAME}.browsingContext.currentWindowGlobal.drawSnapshot(null, devicePixelRatio, 'white');
        const canvas = document.createElementNS('http://www.w3.org/1999/xhtml', 'canvas');
        Object.assign(canvas, { width: picture.width, height: picture.height }).getContext('2d').drawImage(picture, 0, 0);
        return canvas.toDataURL();`);
      return Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64');
    },
    async close() {
      // Cancels the synthetic pointer too. Firefox would otherwise keep moving it back to where the popup was clicked,
      // which ends a hover in the page.
      await inWindow(`${POPUP_FRAME}?.closest('panel').hidePopup();
        window.synthesizeMouseEvent('mousecancel', -1, -1, {}, {});`);
      await until(async () => !(await isOpen()), { what: 'the popup to close' });
    },
  };
}

function scrollToCentreOf(selector: string) {
  const element = document.querySelector(selector);
  if (!element) throw new Error(`Nothing in the popup matches ${selector}`);
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
