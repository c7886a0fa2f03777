import browser, { type Tabs } from 'webextension-polyfill';
import { translate } from './i18n.ts';
import { openOwnPage } from './tabs.ts';

export interface Badge {
  text: string;
  color: string;
  textColor: string;
  /** The same in words, for a screen reader and the tooltip. */
  title: string;
}

const ICON = { 16: 'icons/16.png', 32: 'icons/32.png' };
const PAUSED_ICON = { 16: 'icons/paused-16.png', 32: 'icons/paused-32.png' };

/** Shows a badge, a pause or neither. Does nothing if the tab has closed in the meantime. */
export async function setToolbar(tabId: number, state: Badge | 'paused' | null): Promise<void> {
  const { action } = browser;
  const isPaused = state === 'paused';
  const badge = isPaused ? null : state;
  // The title tells what the icon shows now, so that work can be skipped. Most page loads change nothing, and setting
  // an icon reads its files.
  const title = await action.getTitle({ tabId }).catch(() => '');
  if (!state && title === translate('extensionName')) return;
  const wasPaused = title === translate('toolbarPaused');
  await Promise.allSettled([
    isPaused !== wasPaused && action.setIcon({ tabId, path: isPaused ? PAUSED_ICON : ICON }),
    action.setBadgeText({ tabId, text: badge?.text ?? '' }),
    action.setTitle({ tabId, title: badge?.title ?? translate(isPaused ? 'toolbarPaused' : 'extensionName') }),
    badge && action.setBadgeBackgroundColor({ tabId, color: badge.color }),
    badge && action.setBadgeTextColor({ tabId, color: badge.textColor }),
  ]);
}

export const allTabIds = async () => (await browser.tabs.query({})).flatMap(({ id }) => id ?? []);

/** For the popup, which stays open when its tab loads another page. Returns the function that stops listening. */
export function onTabNavigated(tabId: number, onNavigated: () => void): () => void {
  const listener = (id: number, { status, url }: Tabs.OnUpdatedChangeInfoType) =>
    id === tabId && (status || url) && onNavigated();
  browser.tabs.onUpdated.addListener(listener);
  return () => browser.tabs.onUpdated.removeListener(listener);
}

/** Call it before any `await`: Firefox allows it only while the user's click is being handled. */
export const openPopup = (tabId: number) =>
  browser.action.openPopup().catch(() => openOwnPage(`popup.html?tab=${tabId}`));

/** The popup's keyboard shortcut, which the user may have changed. Empty if there is none. */
export const popupShortcut = async () => (await browser.commands?.getAll())?.[0]?.shortcut ?? '';
