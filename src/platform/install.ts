import browser from 'webextension-polyfill';

export const IS_FIREFOX = browser.runtime.getURL('').startsWith('moz-');

/** Whether this is Chrome's separate copy of the extension for private windows. */
export const IS_PRIVATE = !IS_FIREFOX && browser.extension.inIncognitoContext === true;

/** Runs on install, on update and when the browser starts. */
export function onSetUp(listener: (isFirstInstall: boolean) => void): void {
  browser.runtime.onInstalled.addListener(({ reason }) => listener(reason === 'install'));
  browser.runtime.onStartup.addListener(() => listener(false));
}

export const requestAccess = () => browser.permissions.request({ origins: ['<all_urls>'] });

export const version = () => browser.runtime.getManifest().version;

/** Whether the user took away the extension's access to this site. Only Firefox tells an extension that. */
export async function isAccessWithdrawn(url: string): Promise<boolean> {
  if (!IS_FIREFOX) return false;
  const { protocol, hostname } = new URL(url);
  return !(await browser.permissions.contains({ origins: [`${protocol}//${hostname}/*`] }).catch(() => true));
}
