import { askFrame, TOP_FRAME } from '../platform/frames.ts';
import { translate } from '../platform/i18n.ts';
import type { PageLink } from '../platform/messages.ts';
import { recall, recallAll } from '../platform/tab-memory.ts';
import { allTabIds, type Badge, setToolbar, watchPageLoads } from '../platform/toolbar.ts';
import { isPaused, judge } from '../rules/judge.ts';
import type { Settings } from '../settings/model.ts';
import { currentSettings } from './settings.ts';

const SETTLE_MS = 200;

function badgeFor(link: PageLink | undefined, settings: Settings): Badge | null {
  const verdict = link && judge(link, settings).verdict;
  if (verdict === 'danger') return { text: '!!', color: '#c62828', textColor: '#fff', title: translate('badgeDanger') };
  if (verdict === 'caution')
    return { text: '!', color: '#fbc02d', textColor: '#000', title: translate('badgeCaution') };
  return null;
}

async function updateTab(tabId: number): Promise<void> {
  // Without the permission to read tabs' addresses, only the page can say where it is.
  const hasPauses = (await currentSettings()).pausedSites.length > 0;
  const url = hasPauses ? await askFrame(tabId, TOP_FRAME, 'locate', null) : null;
  const [settings, { links }] = await Promise.all([currentSettings(), recall(tabId)]);
  await setToolbar(tabId, url && isPaused(url, settings) ? 'paused' : badgeFor(links[0], settings));
}

/** Returns the function that brings the toolbar of one tab, or of all, in step with its last link and any pause. */
export function keepBadges(): (tabId?: number) => Promise<void> {
  // Browsers clear a tab's badge and icon when it loads a page, but its last link and a pause outlast that.
  const watch = watchPageLoads(update);

  async function watchIfNeeded(): Promise<void> {
    const [settings, tabs] = await Promise.all([currentSettings(), recallAll()]);
    watch(settings.pausedSites.length > 0 || tabs.some(([, { links }]) => badgeFor(links[0], settings)));
  }

  async function update(tabId?: number): Promise<void> {
    const tabIds = tabId === undefined ? await allTabIds() : [tabId];
    await Promise.all([watchIfNeeded(), ...tabIds.map(updateTab)]);
  }

  // Only once the hover that woke the worker has been answered.
  setTimeout(watchIfNeeded, SETTLE_MS);
  return update;
}
