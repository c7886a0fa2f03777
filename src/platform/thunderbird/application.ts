// Thunderbird's side of ../application.ts. docs/thunderbird.md gives the reasons.
import type { Browser, Runtime } from 'webextension-polyfill';
import { draftFor, isWithinMessage, openerFor } from './links.ts';

type Application = typeof import('../application.ts');

/** The parts of Thunderbird's own API that are used. The content script has only `runtime`. */
declare const messenger: Pick<Browser, 'runtime' | 'tabs'> & {
  compose: { beginNew(draft: ReturnType<typeof draftFor>): Promise<unknown> };
  windows: { openDefaultBrowser(url: string): Promise<void> };
};

interface OpenRequest {
  type: 'openLink';
  href: string;
}

function isOpenRequest(message: unknown): message is OpenRequest {
  const request = message as Partial<OpenRequest> | null;
  return request?.type === 'openLink' && typeof request.href === 'string';
}

async function open(href: string, tabId: number): Promise<void> {
  const opener = openerFor(href);
  if (opener === 'browser') await messenger.windows.openDefaultBrowser(href);
  if (opener === 'composer') await messenger.compose.beginNew(draftFor(href));
  // Navigating to another program's scheme starts that program, and leaves the tab as it is.
  if (opener === 'program') await messenger.tabs.update(tabId, { url: href });
}

export const hasWebPages: Application['hasWebPages'] = false;

export const menusApi: Application['menusApi'] = 'menus';

export const addApplicationListeners: Application['addApplicationListeners'] = () => {
  messenger.runtime.onMessage.addListener((message: unknown, { tab }: Runtime.MessageSender) => {
    if (isOpenRequest(message) && tab?.id !== undefined) return open(message.href, tab.id);
  });
};

// Thunderbird passes only real clicks on to the browser. A click that a script repeats would load the site inside the
// message pane, below the mail's headers.
export const openLink: Application['openLink'] = (href) => {
  if (isWithinMessage(href, location.href)) location.hash = new URL(href).hash;
  else messenger.runtime.sendMessage<OpenRequest, void>({ type: 'openLink', href });
};
