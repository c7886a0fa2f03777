// What is stored of each tab. The worker writes it, and the extension's pages read it.
import { type Journey, NEW_JOURNEY } from '../journey/state.ts';
import type { PendingClick } from '../journey/way.ts';
import type { PageLink, Selection } from './messages.ts';
import { session } from './session.ts';

export interface RememberedLink extends PageLink {
  /** Whether the tab has gone to another page since. */
  isEarlier?: boolean;
}

interface Inspected {
  /** The links that the user rested on, the latest first. */
  links: RememberedLink[];
  /** The selection that the user asked to inspect. It goes when they rest on a link or the tab loads another page. */
  selection?: Selection | undefined;
}

export interface TabMemory extends Inspected {
  journey: Journey;
}

// Links and the journey have separate keys, because a huge link is deleted when storage is full.
const linksKey = (tabId: number) => `links:${tabId}`;
const journeyKey = (tabId: number) => `journey:${tabId}`;
const CLICKS = 'clicks';

const read = async <Value>(key: string) => (await session.get(key))[key] as Value | undefined;

export async function recall(tabId: number): Promise<TabMemory> {
  const [inspected, journey] = await Promise.all([read<Inspected>(linksKey(tabId)), read<Journey>(journeyKey(tabId))]);
  return { links: [], ...inspected, journey: journey ?? NEW_JOURNEY };
}

export const storeLinks = (tabId: number, inspected: Inspected) => session.set({ [linksKey(tabId)]: inspected });

export const storeJourney = (tabId: number, journey: Journey) => session.set({ [journeyKey(tabId)]: journey });

export const removeTab = (tabId: number) => session.remove([linksKey(tabId), journeyKey(tabId)]);

/** Clicks belong to no one tab, since their page may arrive in another. */
export const recallClicks = async () => (await read<PendingClick[]>(CLICKS)) ?? [];

export const storeClicks = (clicks: PendingClick[]) =>
  clicks.length ? session.set({ [CLICKS]: clicks }) : session.remove(CLICKS);

export function onMemoryChange(tabId: number, listener: () => void): void {
  session.onChanged.addListener((changes) => {
    if (linksKey(tabId) in changes || journeyKey(tabId) in changes) listener();
  });
}
