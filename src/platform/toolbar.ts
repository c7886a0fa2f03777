import browser, { type Tabs } from 'webextension-polyfill';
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

/** Starts listening for pages that load, and returns the switch. While it is on, every load wakes the worker. */
export function watchPageLoads(onLoad: (tabId: number) => void): (isOn: boolean) => void {
  const event = browser.tabs.onUpdated;
  const listener = (tabId: number, { status }: Tabs.OnUpdatedChangeInfoType) => status && onLoad(tabId);
  event.addListener(listener);
  return (isOn) => {
    if (isOn === event.hasListener(listener)) return;
    if (isOn) event.addListener(listener);
    else event.removeListener(listener);
  };
}

/** Call it before any `await`: Firefox allows it only while the user's click is being handled. */
export const openPopup = (tabId: number) =>
  browser.action.openPopup().catch(() => openOwnPage(`popup.html?tab=${tabId}`));

/** As the user may have changed it; empty if there is none. */
export const popupShortcut = async () => (await browser.commands.getAll())[0]?.shortcut ?? '';
