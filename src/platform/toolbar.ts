import browser, { type Tabs } from 'webextension-polyfill';
import { IS_FIREFOX } from './install.ts';
import { openOwnPage } from './tabs.ts';

export interface Badge {
  text: string;
  color: string;
  textColor: string;
  /** The same in words, for a screen reader and the tooltip. */
  title: string;
}

/** Does nothing if the tab has closed in the meantime. */
export async function setBadge(tabId: number, badge: Badge | null): Promise<void> {
  const { action } = browser;
  await Promise.allSettled([
    action.setBadgeText({ tabId, text: badge?.text ?? '' }),
    action.setTitle({ tabId, title: badge?.title ?? browser.i18n.getMessage('extensionName') }),
    badge && action.setBadgeBackgroundColor({ tabId, color: badge.color }),
    badge && action.setBadgeTextColor({ tabId, color: badge.textColor }),
  ]);
}

/** Returns the switch for a watch on pages that load. While it is on, every load wakes the worker. */
export function watchPageLoads(onLoad: (tabId: number) => void): (isOn: boolean) => void {
  const event = browser.tabs.onUpdated;
  const listener = (tabId: number, { status }: Tabs.OnUpdatedChangeInfoType) => status && onLoad(tabId);
  // Chrome forgets a listener of an earlier run only if it is added and removed. Firefox keeps one that is added now.
  if (!IS_FIREFOX) event.addListener(listener);
  return (isOn) => {
    if (!isOn) event.removeListener(listener);
    else if (!event.hasListener(listener)) event.addListener(listener);
  };
}

/** Call it before any `await`: Firefox allows it only while the user's click is being handled. */
export const openPopup = (tabId: number) =>
  browser.action.openPopup().catch(() => openOwnPage(`popup.html?tab=${tabId}`));

/** As the user may have changed it; empty if there is none. */
export const popupShortcut = async () => (await browser.commands?.getAll())?.[0]?.shortcut ?? '';
