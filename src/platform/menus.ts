import browser, { type Menus } from 'webextension-polyfill';
import type { MessageKey } from '../_locales/keys.ts';
import { hasWebPages, menusApi } from './application.ts';
import { translate } from './i18n.ts';

export interface MenuClick {
  item: 'link' | 'selection' | 'qr';
  tabId: number;
  frameId: number;
  page: string | undefined;
  href: string;
  selectedText: string;
}

const ITEMS: { id: MenuClick['item']; title: MessageKey; contexts: Menus.ContextType[] }[] = [
  { id: 'link', title: 'menuInspectLink', contexts: ['link'] },
  { id: 'selection', title: 'menuInspectSelection', contexts: ['selection'] },
  // Not on links: browsers would fold the two items into a submenu.
  { id: 'qr', title: 'menuInspectQr', contexts: ['page', 'frame', 'image', 'video'] },
];

/** Firefox for Android has no context menus. */
const menus: Menus.Static | undefined = browser[menusApi];

export async function createMenus(): Promise<void> {
  await menus?.removeAll();
  // Thunderbird cannot take a picture of a tab.
  const items = ITEMS.filter(({ id }) => id !== 'qr' || hasWebPages);
  for (const { id, title, contexts } of items) menus?.create({ id, title: translate(title), contexts });
}

export function onMenuClick(listener: (click: MenuClick) => void): void {
  menus?.onClicked.addListener(
    ({ menuItemId, linkUrl = '', selectionText = '', frameId = 0, frameUrl, pageUrl }, tab) => {
      const item = ITEMS.find(({ id }) => id === menuItemId)?.id;
      if (!item || tab?.id === undefined) return;
      listener({ item, tabId: tab.id, frameId, page: frameUrl ?? pageUrl, href: linkUrl, selectedText: selectionText });
    },
  );
}
