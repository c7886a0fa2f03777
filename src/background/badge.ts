import { tabWarning } from '../journey/state.ts';
import { askFrame, TOP_FRAME } from '../platform/frames.ts';
import { translate } from '../platform/i18n.ts';
import { verdictOfShown } from '../platform/shown-message.ts';
import type { TabMemory } from '../platform/tab-memory.ts';
import { allTabIds, type Badge, setToolbar } from '../platform/toolbar.ts';
import { isPaused, judge, type TabSettings } from '../rules/judge.ts';
import { memoryOf } from './memory.ts';
import { tabSettings } from './settings.ts';

const DANGER = { text: '!!', color: '#c62828', textColor: '#fff' };
const CAUTION = { text: '!', color: '#fbc02d', textColor: '#000' };

/** For the worse of the tab's page and the last link in it. */
function badgeFor({ links: [link], journey }: TabMemory, url: string | undefined, settings: TabSettings): Badge | null {
  const ofPage = tabWarning(journey, url, settings)?.report.verdict;
  const ofLink = link && !link.isEarlier && judge(link, settings).verdict;
  if (ofPage === 'danger') return { ...DANGER, title: translate('arrivalBadge') };
  if (ofLink === 'danger') return { ...DANGER, title: translate('badgeDanger') };
  if (ofPage === 'caution') return { ...CAUTION, title: translate('arrivalBadge') };
  return ofLink === 'caution' ? { ...CAUTION, title: translate('badgeCaution') } : null;
}

/** In a mail client, for the message that the tab shows. */
function messageBadge(verdict: string | null): Badge | null {
  if (verdict !== 'danger' && verdict !== 'caution') return null;
  return { ...(verdict === 'danger' ? DANGER : CAUTION), title: translate('badgeMessage') };
}

/** Browsers clear a tab's badge and icon when it loads a page, so each arrival sets them again. */
export async function updateBadge(tabId: number, knownUrl?: string): Promise<void> {
  // Without the permission to read tabs' addresses, only the page can say where it is.
  const url = knownUrl ?? (await askFrame(tabId, TOP_FRAME, 'locate', null)) ?? undefined;
  const [settings, memory, ofMessage] = await Promise.all([tabSettings(tabId), memoryOf(tabId), verdictOfShown(tabId)]);
  const badges = [badgeFor(memory, url, settings), messageBadge(ofMessage)];
  const worst = badges.find((badge) => badge?.text === DANGER.text) ?? badges.find(Boolean) ?? null;
  await setToolbar(tabId, isPaused(url, settings) ? 'paused' : worst);
}

export const updateAllBadges = async () => Promise.all((await allTabIds()).map((tabId) => updateBadge(tabId)));
