// What is stored of each tab. The worker writes it, and the extension's pages read it.
import { NO_PAGES, type TabPages } from '../rules/arrival.ts';
import type { PendingClick } from '../rules/way.ts';
import type { PageLink, Selection } from './messages.ts';
import { session } from './session.ts';

export interface RememberedLink extends PageLink {
  /** Whether the tab has gone to another page since. */
  isEarlier?: boolean;
}

export interface TabMemory {
  /** The links that the user rested on, the latest first. */
  links: RememberedLink[];
  /** What the user asked to inspect, until the next rest or page. */
  selection?: Selection | undefined;
  pages: TabPages;
}

const PREFIX = 'tab:';
const CLICKS = 'clicks';

export async function recall(tabId: number): Promise<TabMemory> {
  const key = PREFIX + tabId;
  return ((await session.get(key))[key] as TabMemory | undefined) ?? { links: [], pages: NO_PAGES };
}

/** A few 2 MB links fill the quota. Then the past gives way, in every tab, so that the latest link still fits. */
export async function store(tabId: number, memory: TabMemory | null): Promise<void> {
  if (!memory) return session.remove(PREFIX + tabId);
  try {
    await session.set({ [PREFIX + tabId]: memory });
  } catch {
    await session.remove(Object.keys(await session.get(null)).filter((key) => key.startsWith(PREFIX)));
    await session.set({ [PREFIX + tabId]: { ...memory, links: memory.links.slice(0, 1) } });
  }
}

/** Clicks belong to no one tab, since their page may arrive in another. */
export const recallClicks = async () => ((await session.get(CLICKS))[CLICKS] ?? []) as PendingClick[];

export const storeClicks = (clicks: PendingClick[]) =>
  clicks.length ? session.set({ [CLICKS]: clicks }) : session.remove(CLICKS);

export function onMemoryChange(tabId: number, listener: () => void): void {
  session.onChanged.addListener((changes) => {
    if (PREFIX + tabId in changes) listener();
  });
}
