import type { Browser as WebExtension } from 'webextension-polyfill';
import type { Extension } from './driver.ts';
import { until } from './until.ts';

declare const chrome: WebExtension;

/** The welcome page comes to the front a moment after the install, which would hide whatever was opened before. */
export async function awaitWelcome(extension: Extension, isKept: boolean): Promise<void> {
  const find = async () =>
    (await chrome.runtime.getContexts({})).find(({ documentUrl }) => documentUrl?.endsWith('/welcome.html'))?.tabId;
  const tabId = await until(() => extension.evaluate(find), { what: 'the welcome page', timeout: 30_000 });
  if (!isKept) await extension.evaluate((id) => chrome.tabs.remove(id), tabId);
}
