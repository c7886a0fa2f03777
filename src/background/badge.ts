import { askFrame, TOP_FRAME } from '../platform/frames.ts';
import { translate } from '../platform/i18n.ts';
import { recall, recallAll, type TabMemory } from '../platform/tab-memory.ts';
import { allTabIds, type Badge, setToolbar, watchPageLoads } from '../platform/toolbar.ts';
import { isPaused, judge, type TabSettings } from '../rules/judge.ts';
import { pageWarning } from '../rules/page.ts';
import { currentSettings, tabSettings } from './settings.ts';

const SETTLE_MS = 200;

const DANGER = { text: '!!', color: '#c62828', textColor: '#fff' };
const CAUTION = { text: '!', color: '#fbc02d', textColor: '#000' };

/** For the worse of the tab's page and its last link. */
function badgeFor(
  { links: [link], arrivals }: TabMemory,
  url: string | undefined,
  settings: TabSettings,
): Badge | null {
  const ofPage = pageWarning(arrivals?.page ?? null, url, settings)?.verdict;
  const ofLink = link && judge(link, settings).verdict;
  if (ofPage === 'danger') return { ...DANGER, title: translate('arrivalBadge') };
  if (ofLink === 'danger') return { ...DANGER, title: translate('badgeDanger') };
  if (ofPage === 'caution') return { ...CAUTION, title: translate('arrivalBadge') };
  return ofLink === 'caution' ? { ...CAUTION, title: translate('badgeCaution') } : null;
}

async function updateTab(tabId: number): Promise<void> {
  // Without the permission to read tabs' addresses, only the page can say where it is.
  const needsUrl = (await currentSettings()).pausedSites.length > 0 || (await recall(tabId)).arrivals?.page;
  const url = (needsUrl && (await askFrame(tabId, TOP_FRAME, 'locate', null))) || undefined;
  const [settings, memory] = await Promise.all([tabSettings(tabId), recall(tabId)]);
  await setToolbar(tabId, isPaused(url, settings) ? 'paused' : badgeFor(memory, url, settings));
}

/** Returns the function that brings the toolbar of one tab, or of all, in step with its page, last link and any pause. */
export function keepBadges(): (tabId?: number) => Promise<void> {
  // Browsers clear a tab's badge and icon when it loads a page, but its last link and a pause outlast that.
  const watch = watchPageLoads(update);

  async function watchIfNeeded(): Promise<void> {
    const [{ pausedSites }, tabs] = await Promise.all([currentSettings(), recallAll()]);
    const badges = await Promise.all(
      tabs.map(async ([tabId, memory]) => badgeFor(memory, memory.arrivals?.page?.href, await tabSettings(tabId))),
    );
    watch(pausedSites.length > 0 || badges.some(Boolean));
  }

  async function update(tabId?: number): Promise<void> {
    const tabIds = tabId === undefined ? await allTabIds() : [tabId];
    await Promise.all([watchIfNeeded(), ...tabIds.map(updateTab)]);
  }

  // Only once the hover that woke the worker has been answered.
  setTimeout(watchIfNeeded, SETTLE_MS);
  return update;
}
