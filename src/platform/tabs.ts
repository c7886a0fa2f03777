import browser from 'webextension-polyfill';

export interface Tab {
  id: number;
  /** Known only once the user has invoked the extension on this tab. */
  url: string | undefined;
}

/** The tab with this id, or else the one in front. */
export async function findTab(id?: number): Promise<Tab> {
  const [tab] =
    id === undefined
      ? await browser.tabs.query({ active: true, currentWindow: true })
      : [await browser.tabs.get(id).catch(() => undefined)];
  return { id: tab?.id ?? id ?? browser.tabs.TAB_ID_NONE, url: tab?.url };
}

/** Only the tab in front of each window can have the pointer or the focus. */
export const frontTabIds = async () => (await browser.tabs.query({ active: true })).flatMap(({ id }) => id ?? []);

export const onTabClosed = (listener: (tabId: number) => void) => browser.tabs.onRemoved.addListener(listener);

/** Activates the tab and its window. Firefox for Android has no windows. */
export async function bringForward(tabId: number): Promise<void> {
  const { windowId } = await browser.tabs.update(tabId, { active: true });
  if (windowId !== undefined) await browser.windows?.update(windowId, { focused: true });
}

export const reloadTab = (tabId: number) => browser.tabs.reload(tabId);

export const openOwnPage = (path: string) => browser.tabs.create({ url: browser.runtime.getURL(path) });

export const openOptions = () => browser.runtime.openOptionsPage();
