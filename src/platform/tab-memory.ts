import browser from 'webextension-polyfill';
import { NO_ARRIVALS, type PendingClick, type TabArrivals } from '../rules/arrival.ts';
import type { PageLink, Selection } from './messages.ts';

export interface TabMemory {
  /** The links that the user rested on, the latest first. */
  links: PageLink[];
  /** What the user asked to inspect, until the next rest. */
  selection?: Selection;
  arrivals?: TabArrivals | undefined;
  /** Whether the page that the tab arrived on is newer than all of `links`. */
  isPageLatest?: boolean;
}

// Session storage outlives a stopped worker, is never written to disk, and is closed to content scripts.
const { session } = browser.storage;
const PREFIX = 'tab:';
const CLICKS = 'clicks';
const MOST_LINKS = 6;

export async function recall(tabId: number): Promise<TabMemory> {
  const key = PREFIX + tabId;
  return ((await session.get(key))[key] as TabMemory | undefined) ?? { links: [] };
}

export async function recallAll(): Promise<[tabId: number, memory: TabMemory][]> {
  const entries = Object.entries(await session.get(null)).filter(([key]) => key.startsWith(PREFIX));
  return entries.map(([key, memory]) => [Number(key.slice(PREFIX.length)), memory as TabMemory]);
}

/** A few 2 MB links fill the quota. Then the past gives way, in every tab, so that the latest link still fits. */
async function store(tabId: number, memory: TabMemory): Promise<void> {
  try {
    await session.set({ [PREFIX + tabId]: memory });
  } catch {
    await session.remove((await recallAll()).map(([id]) => PREFIX + id));
    await session.set({ [PREFIX + tabId]: { ...memory, links: memory.links.slice(0, 1) } });
  }
}

/** One change at a time, or two quick rests would each overwrite the other. */
const inTurn = async (work: () => Promise<void>): Promise<void> => navigator.locks.request(PREFIX, work);

export const rememberLink = (tabId: number, link: PageLink) =>
  inTurn(async () => {
    const { links, arrivals } = await recall(tabId);
    const earlier = links.filter(({ href, text }) => href !== link.href || text !== link.text);
    await store(tabId, { links: [link, ...earlier].slice(0, MOST_LINKS), arrivals });
  });

export const rememberSelection = (tabId: number, selection: Selection) =>
  inTurn(async () => store(tabId, { ...(await recall(tabId)), selection }));

/** Writes nothing for the usual arrival, of which there is nothing to keep. */
export const changeArrivals = (tabId: number, change: (before: TabArrivals) => TabArrivals) =>
  inTurn(async () => {
    const { links, arrivals: before = NO_ARRIVALS } = await recall(tabId);
    const arrivals = change(before);
    if (JSON.stringify(arrivals) !== JSON.stringify(before))
      await store(tabId, { links, arrivals, isPageLatest: true });
  });

/** Clicks belong to no one tab, since their page may arrive in another. */
export const changeClicks = (change: (before: PendingClick[]) => Promise<PendingClick[]>): Promise<void> =>
  navigator.locks.request(CLICKS, async () => {
    const before = ((await session.get(CLICKS))[CLICKS] ?? []) as PendingClick[];
    const after = await change(before);
    if (before.length || after.length) await session.set({ [CLICKS]: after });
  });

export const forgetTab = (tabId: number) => inTurn(() => session.remove(PREFIX + tabId));

export function onMemoryChange(tabId: number, listener: () => void): void {
  session.onChanged.addListener((changes) => {
    if (PREFIX + tabId in changes) listener();
  });
}
