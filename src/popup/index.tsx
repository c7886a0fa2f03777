import './popup.css';
import { recallLookUps } from '../platform/look-ups.ts';
import { loadSettings } from '../platform/settings/store.ts';
import { recall } from '../platform/tab-memory.ts';
import { findTab } from '../platform/tabs.ts';
import { questionedTabId } from '../platform/warning-page.ts';
import { warningsOfTab } from '../platform/warnings.ts';
import { mount } from '../ui/mount.ts';
import { App } from './App.tsx';

// Where the toolbar's popup cannot be opened for the user, this page opens in a tab and is told which tab it is about.
const named = new URLSearchParams(location.search).get('tab');
document.documentElement.classList.toggle('in-tab', named !== null);

// Not a top-level await, so that all is read before the first paint without holding up the page's load.
findTab(named === null ? undefined : Number(named)).then(async (front) => {
  // Over a question, the popup is about the page that waits behind it.
  const questioned = questionedTabId(front.url);
  const tab = questioned === null ? front : await findTab(questioned);
  const [memory, state, lookUps, warnings] = await Promise.all([
    recall(tab.id),
    loadSettings(),
    recallLookUps(),
    warningsOfTab(tab.id),
  ]);
  mount(
    'extensionName',
    <App tab={tab} firstMemory={memory} firstState={state} firstLookUps={lookUps} firstWarnings={warnings} />,
  );
});
