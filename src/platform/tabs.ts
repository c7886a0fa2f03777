import browser from 'webextension-polyfill';

export async function activeTabId(): Promise<number | undefined> {
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  return tab?.id;
}

export const onTabClosed = (listener: (tabId: number) => void) => browser.tabs.onRemoved.addListener(listener);
