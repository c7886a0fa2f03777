import { addApplicationListeners } from '../platform/application.ts';
import { askFrame, TOP_FRAME } from '../platform/frames.ts';
import { IS_PRIVATE, onSetUp } from '../platform/install.ts';
import { forgetLookUps, onLookUpsChange } from '../platform/look-ups.ts';
import { createMenus, onMenuClick } from '../platform/menus.ts';
import { answerMessages } from '../platform/receive.ts';
import { closeSettingsToPages, onSettingsChange } from '../platform/settings/store.ts';
import { completeLink, onMessageShown } from '../platform/shown-message.ts';
import { forgetAllSignIns } from '../platform/sign-ins.ts';
import { frontTabIds, onTabClosed, openOwnPage } from '../platform/tabs.ts';
import { forgetPrivateWarningsOnClose, onWarningsChange } from '../platform/warnings.ts';
import { updateAllBadges, updateBadge } from './badge.ts';
import { inspect, warmUp } from './inspect.ts';
import { endJourney, journeyHandlers } from './journey.ts';
import { markLinksEarlier, rememberLink } from './memory.ts';
import { inspectFromMenu } from './menus.ts';
import { confirmedSettings, reloadLookUps, reloadSettings, reloadWarnings } from './settings.ts';
import { topFrameHandlers } from './top-frame.ts';

// Listeners are added at once: a stopped worker is woken only for those that it had at the end of its first turn.
addApplicationListeners();

answerMessages({
  inspect,
  wake: warmUp,
  async rest(link, { tabId, tabUrl }) {
    await rememberLink(tabId, await completeLink(link, tabId));
    await updateBadge(tabId, tabUrl);
  },
  ...topFrameHandlers,
  ...journeyHandlers,
});

onMenuClick((click) => inspectFromMenu(click).then(() => updateBadge(click.tabId)));

onMessageShown((tabId) => markLinksEarlier(tabId).then(() => updateBadge(tabId)));

onTabClosed((tabId) => Promise.all([endJourney(tabId), forgetLookUps(tabId)]));

async function judgeAgain(): Promise<void> {
  for (const tabId of await frontTabIds()) askFrame(tabId, 'all', 'settingsChanged', null);
  await updateAllBadges();
}

onSettingsChange(async () => {
  const { rememberSignIns } = await reloadSettings();
  if (!rememberSignIns) forgetAllSignIns();
  // The administrator's policy can come seconds after the browser's first page.
  for (const tabId of await frontTabIds()) askFrame(tabId, TOP_FRAME, 'reportAgain', null);
  await judgeAgain();
});

onLookUpsChange(() => {
  reloadLookUps();
  judgeAgain();
});

onWarningsChange(() => {
  reloadWarnings();
  judgeAgain();
});

forgetPrivateWarningsOnClose();

// Chrome runs a worker of its own for private windows, and tells it of no install.
if (IS_PRIVATE) createMenus();

onSetUp(async (isFirstInstall) => {
  createMenus();
  closeSettingsToPages();
  if (isFirstInstall && (await confirmedSettings()).showWelcome) openOwnPage('welcome.html');
});
