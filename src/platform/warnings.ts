// Keeps the last warnings in session storage. Those of private windows are a separate list.
import browser from 'webextension-polyfill';
import { addWarning, type KeptWarning, type PastWarning } from '../rules/warnings.ts';
import { IS_FIREFOX } from './install.ts';
import { session } from './session.ts';

const KEY = 'warnings';
const PRIVATE_KEY = 'private-warnings';

/** Chrome's private windows have a `session` of their own. Firefox's share one with the rest. */
const keyFor = (isPrivate: boolean) => (isPrivate && IS_FIREFOX ? PRIVATE_KEY : KEY);

export async function recallWarnings(isPrivate: boolean): Promise<KeptWarning[]> {
  const key = keyFor(isPrivate);
  return ((await session.get(key))[key] ?? []) as KeptWarning[];
}

export const recordWarning = (warning: PastWarning, isPrivate: boolean): Promise<void> =>
  navigator.locks.request(KEY, async () => {
    await session.set({ [keyFor(isPrivate)]: addWarning(await recallWarnings(isPrivate), warning) });
  });

export const clearWarnings = (isPrivate: boolean): Promise<void> =>
  navigator.locks.request(KEY, () => session.remove(keyFor(isPrivate)));

export function onWarningsChange(listener: () => void): void {
  session.onChanged.addListener((changes) => {
    if (KEY in changes || PRIVATE_KEY in changes) listener();
  });
}

/** Whether the tab's warnings are the ones that are kept under the private key. */
export const isKeptApart = async (tabId: number) =>
  IS_FIREFOX && (await browser.tabs.get(tabId).catch(() => undefined))?.incognito === true;

export const warningsOfTab = async (tabId: number) => recallWarnings(await isKeptApart(tabId));

/** Called by the worker. It watches tabs rather than windows, which Firefox for Android does not have. */
export function forgetPrivateWarningsOnClose(): void {
  if (!IS_FIREFOX) return;
  browser.tabs.onRemoved.addListener(async (tabId, { windowId, isWindowClosing }) => {
    // The tab or window that is closing is still in this list.
    const open = (await browser.tabs.query({})).filter((tab) =>
      isWindowClosing ? tab.windowId !== windowId : tab.id !== tabId,
    );
    if (!open.some(({ incognito }) => incognito)) await clearWarnings(true);
  });
}
