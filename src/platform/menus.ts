import browser from 'webextension-polyfill';
import { translate } from './i18n.ts';

export interface MenuClick {
  tabId: number;
  frameId: number;
  page: string | undefined;
  /** Set for "Inspect link". */
  href: string | undefined;
  selectedText: string;
}

const ITEMS = { link: 'menuInspectLink', selection: 'menuInspectSelection' } as const;

export async function createMenus(): Promise<void> {
  // Firefox for Android has no context menus.
  if (!browser.contextMenus) return;
  await browser.contextMenus.removeAll();
  for (const context of ['link', 'selection'] as const) {
    browser.contextMenus.create({ id: context, title: translate(ITEMS[context]), contexts: [context] });
  }
}

export function onMenuClick(listener: (click: MenuClick) => void): void {
  browser.contextMenus?.onClicked.addListener(
    ({ menuItemId, linkUrl, selectionText = '', frameId = 0, frameUrl, pageUrl }, tab) => {
      if (tab?.id === undefined) return;
      const href = menuItemId === 'link' ? linkUrl : undefined;
      listener({ tabId: tab.id, frameId, page: frameUrl ?? pageUrl, href, selectedText: selectionText });
    },
  );
}
