import './popup.css';
import { takeErrand } from '../platform/checker-tab.ts';
import { recallLookUps } from '../platform/look-ups.ts';
import { loadSettings } from '../platform/settings/store.ts';
import { recall } from '../platform/tab-memory.ts';
import { findTab } from '../platform/tabs.ts';
import { questionedTabId } from '../platform/warning-page.ts';
import { warningsOfTab } from '../platform/warnings.ts';
import { mount } from '../ui/mount.ts';
import { App } from './App.tsx';
import type { Errand } from './context.ts';

// This page also opens in a tab: for a file dialog, for a permission, and where the browser refuses to open the popup.
// Its address then names the tab that it is about.
const named = new URLSearchParams(location.search).get('tab');
const isInTab = named !== null;
document.documentElement.classList.toggle('in-tab', isInTab);

// Not a top-level await, so that all is read before the first paint without holding up the page's load.
findTab(isInTab ? Number(named) : undefined).then(async (front) => {
  // If the tab in front is Whereto's question about a sign-in page, the popup is about that page.
  const questioned = questionedTabId(front.url);
  const tab = questioned === null ? front : await findTab(questioned);
  const [memory, state, lookUps, warnings, errand] = await Promise.all([
    recall(tab.id),
    loadSettings(),
    recallLookUps(),
    warningsOfTab(tab.id),
    takeErrand<Errand>(),
  ]);
  mount(
    'extensionName',
    <App
      tab={tab}
      isInTab={isInTab}
      errand={errand}
      firstMemory={memory}
      firstState={state}
      firstLookUps={lookUps}
      firstWarnings={warnings}
    />,
  );
});
