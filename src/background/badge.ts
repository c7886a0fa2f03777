import { translate } from '../platform/i18n.ts';
import type { PageLink } from '../platform/messages.ts';
import { recallAll } from '../platform/tab-memory.ts';
import { type Badge, setBadge, watchPageLoads } from '../platform/toolbar.ts';
import { judge } from '../rules/judge.ts';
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

/** Returns the function that brings the badge of one tab, or of all, in step with the tab's last link. */
export function keepBadges(): (tabId?: number) => Promise<void> {
  // Browsers clear a tab's badge when it loads a page, but the popup still shows its last link.
  const watch = watchPageLoads(update);

  async function update(tabId?: number): Promise<void> {
    const [settings, tabs] = await Promise.all([currentSettings(), recallAll()]);
    const badges = tabs.map(([id, { links }]) => ({ id, badge: badgeFor(links[0], settings) }));
    watch(badges.some(({ badge }) => badge));
    await Promise.all(badges.filter(({ id }) => id === (tabId ?? id)).map(({ id, badge }) => setBadge(id, badge)));
  }
  // Finds out whether the watch is needed, once the hover that woke the worker has been answered.
  setTimeout(update, SETTLE_MS);
  return update;
}
