// Judges where a tab has ended, whichever way it came there.

import { askFrame, TOP_FRAME } from '../platform/frames.ts';
import { translate } from '../platform/i18n.ts';
import type { Frame, Handlers } from '../platform/receive.ts';
import { changeArrivals, changeClicks, recall } from '../platform/tab-memory.ts';
import { goBackOrClose, showWarning } from '../platform/warning-page.ts';
import {
  type Arrival,
  decideArrival,
  hasEscapedWarning,
  isBackFromWarning,
  NO_ARRIVALS,
  type PendingClick,
  pendingClick,
  possibleCauses,
  recentClicks,
} from '../rules/arrival.ts';
import { secretFieldCard } from '../rules/page.ts';
import type { Settings } from '../settings/model.ts';
import { currentSettings } from './settings.ts';

/** Brings the tab's memory up to date, and says what happens to the tab. */
async function recordArrival(arrival: Arrival, url: string, sender: Frame, settings: Settings) {
  let next = 'stay' as 'stay' | 'warn' | 'go-back';
  await changeClicks(async (clicks) => {
    let spent: PendingClick | undefined;
    await changeArrivals(sender.tabId, (before) => {
      const outcome = decideArrival(url, possibleCauses(arrival, sender, clicks, before), before, settings, Date.now());
      spent = outcome.cause;
      if (outcome.isStopped) next = isBackFromWarning(arrival, before, outcome) ? 'go-back' : 'warn';
      return next === 'go-back' ? { ...outcome.tab, page: null } : outcome.tab;
    });
    return recentClicks(clicks, Date.now()).filter((click) => click !== spent);
  });
  return next;
}

type ArrivalHandlers = Pick<Handlers, 'follow' | 'arrive' | 'secretField'>;

export const arrivalHandlers = (updateBadge: (tabId: number) => Promise<void>): ArrivalHandlers => ({
  async follow(followed, { tabId }) {
    const settings = await currentSettings();
    // Judged without what a look-up found, because a service can answer the real click differently.
    const click = settings.checkArrivals ? pendingClick(followed, tabId, settings) : null;
    if (click) await changeClicks(async (clicks) => recentClicks([...clicks, click], Date.now()));
  },

  async arrive(arrival, sender) {
    const { tabId, frameId, url } = sender;
    if (frameId !== TOP_FRAME || !url) return false;
    const next = await recordArrival(arrival, url, sender, await currentSettings());
    if (next === 'go-back') goBackOrClose(tabId);
    else if (next === 'warn') showWarning(tabId).catch(() => updateBadge(tabId));
    else updateBadge(tabId);
    return next !== 'stay';
  },

  async secretField(_, { tabId, frameId, tabUrl }) {
    const [settings, { arrivals = NO_ARRIVALS }] = await Promise.all([currentSettings(), recall(tabId)]);
    if (hasEscapedWarning(arrivals, tabUrl, settings)) await showWarning(tabId);
    const card = secretFieldCard(translate, arrivals.page, tabUrl, settings);
    if (!card || frameId === TOP_FRAME) return card;
    // A payment field's frame is no larger than the field.
    await askFrame(tabId, TOP_FRAME, 'showFrameCard', card);
    return null;
  },
});
