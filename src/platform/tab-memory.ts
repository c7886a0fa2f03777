import browser from 'webextension-polyfill';
import type { PageLink } from './messages.ts';

// Session storage outlives a stopped worker, is never written to disk, and is closed to content scripts.
const { session } = browser.storage;
const keyOf = (tabId: number) => `links:${tabId}`;

/** The links that the user rested on in a tab, the latest first. */
export async function recentLinks(tabId: number): Promise<PageLink[]> {
  const key = keyOf(tabId);
  return ((await session.get(key))[key] as PageLink[] | undefined) ?? [];
}

export const rememberLink = (tabId: number, link: PageLink) => session.set({ [keyOf(tabId)]: [link] });

export const forgetLinks = (tabId: number) => session.remove(keyOf(tabId));

export function onRecentLinksChange(tabId: number, listener: () => void): void {
  session.onChanged.addListener((changes) => {
    if (keyOf(tabId) in changes) listener();
  });
}
