// Puts the extension's warning in the place of a tab's page, and takes the tab away from there.
import browser from 'webextension-polyfill';
import type { Way } from '../rules/way.ts';

export const warningUrl = () => browser.runtime.getURL('warning.html');

/** Back should not lead into the page. Only Firefox on a desktop can drop its entry; Chrome skips an untouched one. */
const replacePage = async (tabId: number, url: string) => {
  try {
    await browser.tabs.update(tabId, { url, loadReplace: true });
  } catch {
    await browser.tabs.update(tabId, { url });
  }
};

/** A page can also cancel this, so it is never relied on. */
export const showWarning = (tabId: number) => replacePage(tabId, warningUrl()).catch(() => {});

export const ownTabId = async () => (await browser.tabs.getCurrent())?.id ?? browser.tabs.TAB_ID_NONE;

/** Ends on the page where the way began, whatever the pages since have done to the history. A new tab is closed. */
export const returnTo = (start: Way['start'], tabId: number) =>
  start ? replacePage(tabId, start.href) : browser.tabs.remove(tabId);

export const goBack = (tabId: number) => browser.tabs.goBack(tabId);
