// What the worker knows of each tab. It alone changes that, so it reads from storage only after it has been stopped.
import type { PageLink } from '../platform/messages.ts';
import { recall, recallClicks, store, storeClicks, type TabMemory } from '../platform/tab-memory.ts';
import type { PendingClick } from '../rules/way.ts';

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
    const { links, selection, pages, clicks: after = before } = { ...memory, ...decision };
    tabs.set(tabId, { links, selection, pages });
    clicks = after;
    if (links !== memory.links || pages !== memory.pages || selection !== memory.selection) {
      storeLater(() => store(tabId, { links, selection, pages }));
    }
    if (after !== before && after.length + before.length > 0) storeLater(() => storeClicks(after));
    return decision;
  });
  changing = changed.catch(() => {});
  return changed;
}

export const rememberLink = (tabId: number, link: PageLink) =>
  changeTab(tabId, ({ links }) => {
    const earlier = links.filter(({ href, text }) => href !== link.href || text !== link.text);
    return { links: [link, ...earlier].slice(0, MOST_LINKS), selection: undefined };
  });

export async function forgetTab(tabId: number): Promise<void> {
  await changeTab(tabId, (_, all) => ({ clicks: all.filter((click) => click.tabId !== tabId) }));
  tabs.delete(tabId);
  storeLater(() => store(tabId, null));
}
