import { addApplicationListeners, completeLink } from '../platform/application.ts';
import { askFrame } from '../platform/frames.ts';
import { onSetUp } from '../platform/install.ts';
import { forgetLookUps, onLookUpsChange, reopenPopupWhenPermitted } from '../platform/look-ups.ts';
import { createMenus, onMenuClick } from '../platform/menus.ts';
import { answerMessages } from '../platform/receive.ts';
import { closeSettingsToPages, onSettingsChange } from '../platform/settings/store.ts';
import { forgetTab, rememberLink } from '../platform/tab-memory.ts';
import { frontTabIds, onTabClosed, openOwnPage } from '../platform/tabs.ts';
import { arrivalHandlers } from './arrival.ts';
import { keepBadges } from './badge.ts';
import { inspect, warmUp } from './inspect.ts';
import { inspectFromMenu } from './menus.ts';
import { reloadLookUps, reloadSettings } from './settings.ts';
import { topFrameHandlers } from './top-frame.ts';

// Listeners are added at once: a stopped worker is woken only for those that it had at the end of its first turn.
addApplicationListeners();
const updateBadge = keepBadges();

answerMessages({
  inspect,
  wake: warmUp,
  async rest(link, { tabId }) {
    await rememberLink(tabId, await completeLink(link, tabId));
    await updateBadge(tabId);
  },
  ...topFrameHandlers,
  ...arrivalHandlers(updateBadge),
});

onMenuClick((click) => inspectFromMenu(click).then(() => updateBadge(click.tabId)));

onTabClosed((tabId) => Promise.all([forgetTab(tabId), forgetLookUps(tabId)]).then(() => updateBadge(tabId)));

async function judgeAgain(): Promise<void> {
  for (const tabId of await frontTabIds()) askFrame(tabId, 'all', 'settingsChanged', null);
  await updateBadge();
}

onSettingsChange(() => reloadSettings().then(judgeAgain));

onLookUpsChange(() => {
  reloadLookUps();
  judgeAgain();
});

reopenPopupWhenPermitted();

onSetUp((isFirstInstall) => {
  createMenus();
  closeSettingsToPages();
  if (isFirstInstall) openOwnPage('welcome.html');
});
