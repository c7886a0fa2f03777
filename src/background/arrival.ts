// Follows each tab from a click to where it ends, whichever way it came there.
import { askFrame, TOP_FRAME } from '../platform/frames.ts';
import { translate } from '../platform/i18n.ts';
import type { Handlers } from '../platform/receive.ts';
import { goBack, returnTo, showWarning } from '../platform/warning-page.ts';
import { accept, decideArrival } from '../rules/arrival.ts';
import { pageQuestion, siteKey } from '../rules/page.ts';
import { isNewTab, pendingClick, possibleClicks, recentClicks } from '../rules/way.ts';
import { updateBadge } from './badge.ts';
import { changeTab, memoryOf, whenStored } from './memory.ts';
import { currentSettings } from './settings.ts';

export const arrivalHandlers: Pick<Handlers, 'follow' | 'depart' | 'arrive' | 'answerPage'> = {
  async follow(followed, sender) {
    // Judged without what a look-up found, because a service can answer the real click differently.
    const click = pendingClick(followed, sender, await currentSettings());
    if (click) await changeTab(sender.tabId, (_, clicks) => ({ clicks: recentClicks([...clicks, click], Date.now()) }));
  },

  async depart(departure, { tabId, frameId }) {
    // Like the others, so that the messages keep their order.
    await currentSettings();
    if (frameId === TOP_FRAME) await changeTab(tabId, ({ pages }) => ({ pages: { ...pages, departure } }));
  },

  async arrive(arrival, sender) {
    const { tabId, frameId, openerTabId, url: href } = sender;
    if (frameId !== TOP_FRAME || !href) return null;
    const now = Date.now();
    const settings = await currentSettings();
    const { pages, stop, isTrap } = await changeTab(tabId, async ({ links, pages: before }, all) => {
      const opener = isNewTab(arrival) && openerTabId !== undefined ? (await memoryOf(openerTabId)).pages : undefined;
      const clicks = possibleClicks(arrival, sender, all);
      const outcome = decideArrival({ arrival, href, clicks, before, opener, now }, settings);
      const isNewPage = arrival.by !== 'reload';
      return {
        ...outcome,
        clicks: recentClicks(all, now).filter((click) => click !== outcome.click),
        ...(isNewPage && { links: links.map((link) => ({ ...link, isEarlier: true })), selection: undefined }),
      };
    });
    updateBadge(tabId, href);
    if (!stop) return null;
    if (isTrap) returnTo(pages.stopped?.way.start ?? null, tabId);
    else whenStored().then(() => showWarning(tabId));
    return { hold: pageQuestion(translate, stop, 'pageGoOn', settings), site: siteKey(href), frameId };
  },

  async answerPage({ goesOn, site, frameId, entries }, sender) {
    const { tabId } = sender;
    const { pages } = await changeTab(tabId, ({ pages }) => ({ pages: goesOn ? accept(pages, [site]) : pages }));
    const { way, isRevisit } = pages.visits[0] ?? {};
    if (goesOn) await askFrame(tabId, frameId, 'releaseField', null);
    // A real step back keeps the earlier page as it was.
    else if (way?.start?.entries === entries - 1 && !isRevisit) await goBack(tabId);
    else await returnTo(way?.start ?? null, tabId);
    return true;
  },
};
