// Puts the extension's warning in the place of a tab's page, and takes the tab back from there.
import browser from 'webextension-polyfill';
import { IS_FIREFOX } from './install.ts';

export const warningUrl = () => browser.runtime.getURL('warning.html');

/** Back must not lead into the stopped page. Firefox drops its entry; Chrome skips one that the user never touched. */
export async function showWarning(tabId: number): Promise<void> {
  await browser.tabs.update(tabId, { url: warningUrl(), ...(IS_FIREFOX && { loadReplace: true }) });
}

export const ownTabId = async () => (await browser.tabs.getCurrent())?.id ?? browser.tabs.TAB_ID_NONE;

export const closeTab = (tabId: number) => browser.tabs.remove(tabId);

/** Where there is nothing to go back to, Chrome rejects. Firefox does nothing, so the warning page looks first. */
export const goBackOrClose = (tabId: number) => browser.tabs.goBack(tabId).catch(() => closeTab(tabId));
