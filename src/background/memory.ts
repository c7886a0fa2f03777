// What the worker knows of each tab. It alone changes that, so it reads from storage only after it has been stopped.

import type { PendingClick } from '../journey/way.ts';
import type { PageLink } from '../platform/messages.ts';
import { isHuge } from '../platform/session.ts';
import {
  recall,
  recallClicks,
  removeTab,
  storeClicks,
  storeJourney,
  storeLinks,
  type TabMemory,
} from '../platform/tab-memory.ts';

const MOST_LINKS = 6;

const tabs = new Map<number, TabMemory>();
let clicks: PendingClick[] | undefined;
let changing: Promise<unknown> = Promise.resolve();
let storing: Promise<unknown> = Promise.resolve();

export const memoryOf = async (tabId: number) => tabs.get(tabId) ?? recall(tabId);

/** No answer waits for storage. A page that reads it, as the warning does, must be opened after this. */
export const whenStored = () => storing;

function storeLater(write: () => Promise<void>): void {
  storing = storing.then(write).catch(console.error);
}

interface Change extends Partial<TabMemory> {
  clicks?: PendingClick[];
}

/** Keeps the parts that `decide` returns. Decisions are made in the order of their messages, each on the last one's result. */
export function changeTab<Decision extends Change>(
  tabId: number,
  decide: (memory: TabMemory, clicks: PendingClick[]) => Decision | Promise<Decision>,
): Promise<Decision> {
  const changed = changing.then(async () => {
    const [memory, before] = await Promise.all([memoryOf(tabId), clicks ?? recallClicks()]);
    const decision = await decide(memory, before);
    const { links, selection, journey, clicks: after = before } = { ...memory, ...decision };
    tabs.set(tabId, { links, selection, journey });
    clicks = after;
    if (journey !== memory.journey) storeLater(() => storeJourney(tabId, journey));
    if (links !== memory.links || selection !== memory.selection) {
      storeLater(() => storeLinks(tabId, { links, selection }));
    }
    if (after !== before && after.length + before.length > 0) storeLater(() => storeClicks(after));
    return decision;
  });
  changing = changed.catch(() => {});
  return changed;
}

export const rememberLink = (tabId: number, link: PageLink) =>
  changeTab(tabId, ({ links }) => {
    const earlier = links.filter((each) => (each.href !== link.href || each.text !== link.text) && !isHuge(each));
    return { links: [link, ...earlier].slice(0, MOST_LINKS), selection: undefined };
  });

export const markLinksEarlier = (tabId: number) =>
  changeTab(tabId, ({ links }) => ({
    links: links.length ? links.map((link) => ({ ...link, isEarlier: true })) : links,
    selection: undefined,
  }));

export function forgetTab(tabId: number): void {
  tabs.delete(tabId);
  storeLater(() => removeTab(tabId));
}
