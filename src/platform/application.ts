// What differs between a browser and a mail client, besides shown-message.ts. This file is the browsers' side: for
// Thunderbird, the build puts thunderbird/application.ts in its place. With separate exports, the content script carries
// only those that it uses.

/** Whether tabs show web pages. In a mail client they do not, so there is no page to check and no site to pause on. */
export const hasWebPages: boolean = true;

/** The name of the extension API for context menus. */
export const menusApi: 'contextMenus' | 'menus' = 'contextMenus';

/** Called as the worker starts. Only Thunderbird has listeners to add. */
export function addApplicationListeners(): void {}

/** In the content script: opens the link of a click that was held. Null where repeating the click does that. */
export const openLink: ((href: string) => void) | null = null;
