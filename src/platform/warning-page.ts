// Shows the extension's warning page, either in place of a tab's page or as a question in a tab in front of it.
import browser, { type Tabs } from 'webextension-polyfill';
import type { Way } from '../journey/way.ts';
import { bringForward } from './tabs.ts';

/** A new question's tab cannot be found until it has loaded, so it is looked for this many times, this far apart. */
const LOOKS = 60;
const LOOK_EVERY_MS = 50;

export const warningUrl = () => browser.runtime.getURL('warning.html');

const questionUrl = (tabId: number) => `${warningUrl()}?tab=${tabId}`;

/** The tab that the warning at this address stands in front of. Null if it has taken that tab's place. */
export function questionedTabId(url: string | undefined): number | null {
  const [page, id] = url?.split('?tab=') ?? [];
  return page === warningUrl() && id ? Number.parseInt(id, 10) : null;
}

/**
 * Replaces the page's history entry, so that Back does not return to it. Only Firefox on a desktop can do that.
 * Chrome's Back skips a page that the user never touched.
 */
const replacePage = async (tabId: number, url: string) => {
  try {
    await browser.tabs.update(tabId, { url, loadReplace: true });
  } catch {
    await browser.tabs.update(tabId, { url });
  }
};

/** The page can cancel this navigation, so callers must not rely on it. */
export const showWarning = (tabId: number) => replacePage(tabId, warningUrl()).catch(() => {});

export const ownTabId = async () => (await browser.tabs.getCurrent())?.id ?? browser.tabs.TAB_ID_NONE;

/**
 * Goes back to the page on which the user clicked, whatever later pages have done to the history. If the click opened a
 * new tab, that tab is closed.
 */
export const returnTo = (start: Way['start'], tabId: number) =>
  start ? replacePage(tabId, start.href) : browser.tabs.remove(tabId);

export const goBack = (tabId: number) => browser.tabs.goBack(tabId);

/** The browser is asked, since the user may have closed the question, or gone elsewhere in its tab. */
async function findQuestion(tabId: number): Promise<number | undefined> {
  return (await browser.runtime.getContexts({ documentUrls: [questionUrl(tabId)] }))[0]?.tabId;
}

async function openQuestion(tabId: number): Promise<void> {
  const url = questionUrl(tabId);
  const { windowId = browser.windows.WINDOW_ID_CURRENT, index, incognito } = await browser.tabs.get(tabId);
  const window = await browser.windows?.get(windowId);
  // A sign-in's pop-up window takes no second tab.
  if (window?.type === 'popup')
    await browser.windows.create({ url, type: 'popup', incognito, width: 640, height: 640 });
  else await browser.tabs.create({ url, windowId, index: index + 1 });
  for (let looks = 0; looks < LOOKS && (await findQuestion(tabId)) === undefined; looks++) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
  }
}

/** Every blocked key calls this. The lock makes sure that only one question opens. */
export const showQuestion = (tabId: number): Promise<void> =>
  navigator.locks.request(questionUrl(tabId), { ifAvailable: true }, async (lock) => {
    if (!lock) return;
    const question = await findQuestion(tabId);
    await (question === undefined ? openQuestion(tabId) : bringForward(question));
  });

export async function closeQuestion(tabId: number, showsPage: boolean): Promise<void> {
  const question = await findQuestion(tabId);
  // The page comes first, so that the browser does not show some other tab in between.
  if (showsPage) await bringForward(tabId).catch(() => {});
  if (question !== undefined) await browser.tabs.remove(question);
}

/** A page may open a window for this long after the user's last key or press in it. */
const MAY_OPEN_MS = 5000;

/**
 * Called by the question's page. It brings itself to the front whenever the questioned page's tab comes forward, or
 * that page opens a tab. This runs here because the page can hang its content scripts, as with `prompt()`. Returns the
 * function that ends it.
 */
export function stayInFrontOf(pageTabId: number, ownId: number): () => void {
  const { onActivated, onCreated } = browser.tabs;
  let cameAt = 0;
  function comeForward(): void {
    cameAt = performance.now();
    bringForward(ownId);
  }
  function activated({ tabId }: { tabId: number }): void {
    if (tabId === pageTabId) comeForward();
  }
  function created({ openerTabId }: Tabs.Tab): void {
    // Chrome gives the tab in front as a new tab's opener, even if the page behind it opened the tab.
    const mayBePage = openerTabId === ownId && performance.now() - cameAt < MAY_OPEN_MS;
    if (openerTabId === pageTabId || mayBePage) bringForward(ownId);
  }
  onActivated.addListener(activated);
  onCreated.addListener(created);
  // The page may have opened one while this was loading.
  comeForward();
  return () => {
    onActivated.removeListener(activated);
    onCreated.removeListener(created);
  };
}
