// What the context menu's items do. Each leaves something for the popup to show, and opens the popup.

import { askFrame } from '../platform/frames.ts';
import type { MenuClick } from '../platform/menus.ts';
import { leaveScreenshot, takeScreenshot } from '../platform/screenshot.ts';
import { completeLink } from '../platform/shown-message.ts';
import { openPopup } from '../platform/toolbar.ts';
import { changeTab, rememberLink } from './memory.ts';

/** Only the page knows the link's text. If it does not answer, the address from the menu serves. */
async function inspectLink({ tabId, frameId, page, href }: MenuClick): Promise<void> {
  const pointed = await askFrame(tabId, frameId, 'pointed', null);
  const link = pointed?.href === href ? pointed : { href, page };
  await rememberLink(tabId, await completeLink(link, tabId));
}

/** Only the page knows the selection's real links. If it does not answer, the text from the menu serves. */
async function inspectSelection({ tabId, frameId, selectedText }: MenuClick): Promise<void> {
  const selection = await askFrame(tabId, frameId, 'selection', null);
  const links = await Promise.all((selection?.links ?? []).map((link) => completeLink(link, tabId)));
  await changeTab(tabId, () => ({ selection: { links, text: selection?.text || selectedText } }));
}

const inspectQrCodes = async ({ tabId }: MenuClick) => leaveScreenshot(tabId, await takeScreenshot());

const ACTIONS = { link: inspectLink, selection: inspectSelection, qr: inspectQrCodes };

export function inspectFromMenu(click: MenuClick): Promise<void> {
  // The screenshot is asked for first, because the popup may open as a tab in front of the page.
  const done = ACTIONS[click.item](click);
  openPopup(click.tabId);
  return done;
}
