// All that differs between a browser and a mail client. This file is the browsers' side: for Thunderbird, the build
// puts thunderbird/application.ts in its place. The content script carries it, so it imports only types.
import type { PageLink } from './messages.ts';

export interface Application {
  /** Whether tabs show web pages. Without them there is no arrival to check and no site to pause on. */
  hasWebPages: boolean;
  /** The name of the extension API for context menus. */
  menusApi: 'contextMenus' | 'menus';
  /** In the worker, as it starts. */
  addListeners(): void;
  /** In the worker and the popup: adds to a content script's link what only the application knows about its tab. */
  completeLink(link: PageLink, tabId: number): Promise<PageLink>;
  /** In the content script: opens the link of a click that was held. Null where repeating the click does that. */
  openLink: ((href: string) => void) | null;
}

export const application: Application = {
  hasWebPages: true,
  menusApi: 'contextMenus',
  addListeners() {},
  completeLink: async (link) => link,
  openLink: null,
};
