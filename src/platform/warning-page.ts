// Shows the extension's warning, in the place of a tab's page or in a tab in front of it, and takes the tab away.
import browser, { type Tabs } from 'webextension-polyfill';
import type { Way } from '../journey/way.ts';

/** How often, and how long apart, a new question's tab is looked for. Until it has loaded, it cannot be found. */
const LOOKS = 60;
const LOOK_EVERY_MS = 50;

export const warningUrl = () => browser.runtime.getURL('warning.html');

const questionUrl = (tabId: number) => `${warningUrl()}?tab=${tabId}`;

/** The tab that the warning at this address stands in front of. Null if it has taken that tab's place. */
export function questionedTabId(url: string | undefined): number | null {
  const [page, id] = url?.split('?tab=') ?? [];
  return page === warningUrl() && id ? Number.parseInt(id, 10) : null;
}

/** Back should not lead into the page. Only Firefox on a desktop can drop its entry; Chrome skips an untouched one. */
const replacePage = async (tabId: number, url: string) => {
  try {
    await browser.tabs.update(tabId, { url, loadReplace: true });
  } catch {
    await browser.tabs.update(tabId, { url });
  }
};

/** A page can also cancel this, so it is never relied on. */
export const showWarning = (tabId: number) => replacePage(tabId, warningUrl()).catch(() => {});

export const ownTabId = async () => (await browser.tabs.getCurrent())?.id ?? browser.tabs.TAB_ID_NONE;

/** Ends on the page where the way began, whatever the pages since have done to the history. A new tab is closed. */
export const returnTo = (start: Way['start'], tabId: number) =>
  start ? replacePage(tabId, start.href) : browser.tabs.remove(tabId);

export const goBack = (tabId: number) => browser.tabs.goBack(tabId);

/** The browser is asked, since the user may have closed the question, or gone elsewhere in its tab. */
async function findQuestion(tabId: number): Promise<number | undefined> {
  return (await browser.runtime.getContexts({ documentUrls: [questionUrl(tabId)] }))[0]?.tabId;
}

/** Firefox for Android has no windows. */
async function bringForward(tabId: number): Promise<void> {
  const { windowId } = await browser.tabs.update(tabId, { active: true });
  if (windowId !== undefined) await browser.windows?.update(windowId, { focused: true });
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

/** Someone who is typing asks for it many times over, and gets one. */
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
 * For the question itself: it comes forward whenever the page's tab does, or a tab that the page opens. The page cannot
 * prevent that by hanging its frames, as with `prompt()`. Gives the function that ends it.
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
    // Chrome names the tab in front as the opener, whichever page it was.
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
