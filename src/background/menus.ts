import { askFrame } from '../platform/frames.ts';
import type { MenuClick } from '../platform/menus.ts';
import { rememberLink, rememberSelection } from '../platform/tab-memory.ts';
import { openPopup } from '../platform/toolbar.ts';

/** Asks the page for the link's text or the selection's links, and falls back on what the menu's event holds. */
export async function inspectFromMenu({ tabId, frameId, page, href, selectedText }: MenuClick): Promise<void> {
  openPopup(tabId);
  if (href === undefined) {
    const selection = await askFrame(tabId, frameId, 'selection', null);
    const isKnown = selection !== null && (selection.links.length > 0 || selection.text !== '');
    return rememberSelection(tabId, isKnown ? selection : { links: [], text: selectedText });
  }
  const link = await askFrame(tabId, frameId, 'pointed', null);
  return rememberLink(tabId, link?.href === href ? link : { href, page });
}
