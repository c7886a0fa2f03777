// Browsers close a toolbar popup when a file dialog or a question about a permission opens, and all that it held is
// lost. So the popup first moves to a tab, and hands that tab what the user was doing.
import browser from 'webextension-polyfill';
import { bringForward } from './tabs.ts';
import { ownTabId } from './warning-page.ts';

/** How long either page waits for the other, which the user may have closed. */
const LONGEST_WAIT_MS = 10_000;

/**
 * The two pages talk directly. An address would be kept in the browser's history, and session storage takes neither
 * files nor a long text.
 */
const openChannel = () => new BroadcastChannel('checker-tab');

const nextMessage = <Message>(channel: BroadcastChannel) =>
  new Promise<Message | undefined>((resolve) => {
    channel.onmessage = ({ data }) => resolve(data);
    setTimeout(() => resolve(undefined), LONGEST_WAIT_MS);
  });

/** For the popup: opens its page in a new tab, still about the tab `tabId`, and gives it `errand`. */
export async function continueInTab<Errand>(tabId: number, errand: Errand): Promise<void> {
  const channel = openChannel();
  const isReady = nextMessage(channel);
  // The tab opens in the background, because coming to the front would close the popup too early.
  await browser.tabs.create({ url: browser.runtime.getURL(`popup.html?tab=${tabId}#errand`), active: false });
  await isReady;
  channel.postMessage(errand);
  await nextMessage(channel);
  window.close();
}

/** For the new tab: what the popup gave to `continueInTab`, if that is how the tab was opened. */
export async function takeErrand<Errand>(): Promise<Errand | undefined> {
  if (location.hash !== '#errand') return undefined;
  // After a reload there is no popup to wait for.
  history.replaceState(null, '', location.search);
  const channel = openChannel();
  channel.postMessage('ready');
  const errand = await nextMessage<Errand>(channel);
  channel.postMessage('taken');
  channel.close();
  if (errand) await bringForward(await ownTabId());
  return errand;
}
