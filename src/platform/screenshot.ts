// A picture of the visible tab, to read QR codes from. The worker takes it when the user chooses the context menu's
// item, and leaves it for the popup.
import browser from 'webextension-polyfill';
import { session } from './session.ts';

const keyFor = (tabId: number) => `screenshot:${tabId}`;

/**
 * A `data:` URL of the tab in front, or null where the browser forbids it. `activeTab` allows it after the user has
 * opened the popup or chosen a menu item. A PNG of a large screen would not fit in session storage.
 */
export const takeScreenshot = (): Promise<string | null> =>
  browser.tabs.captureVisibleTab(undefined, { format: 'jpeg', quality: 95 }).catch(() => null);

export const leaveScreenshot = (tabId: number, screenshot: string | null): Promise<void> =>
  session.set({ [keyFor(tabId)]: screenshot }).catch(() => session.set({ [keyFor(tabId)]: null }));

/** Hands over a screenshot that was left for this tab, now or later, and deletes it. */
export function collectScreenshots(tabId: number, listener: (screenshot: string | null) => void): void {
  const key = keyFor(tabId);
  async function collect() {
    const stored = await session.get(key);
    if (!(key in stored)) return;
    await session.remove(key);
    listener(stored[key] as string | null);
  }
  session.onChanged.addListener((changes) => {
    if (key in changes) collect();
  });
  collect();
}
