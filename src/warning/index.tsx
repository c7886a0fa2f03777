// Takes the place of a deceptive page in its tab. No web page can reach, cover or restyle it.
import { TOP_FRAME } from '../platform/frames.ts';
import { ask } from '../platform/send.ts';
import { loadSettings, onSettingsChange, type SettingsState } from '../platform/settings/store.ts';
import { recall } from '../platform/tab-memory.ts';
import { ownTabId, returnTo } from '../platform/warning-page.ts';
import { pageOf, type Visit } from '../rules/arrival.ts';
import { siteKey } from '../rules/page.ts';
import { mount, useLive } from '../ui/mount.ts';
import { WarningView } from './WarningView.tsx';

/** What this entry of the tab's history is about. */
interface Stopped {
  visit: Visit | null;
  /** How far back the page lies where the way began, if that is known. */
  steps: number | null;
}

function Warning({ tabId, visit, steps, firstState }: Stopped & { tabId: number; firstState: SettingsState }) {
  const { settings } = useLive(firstState, loadSettings, onSettingsChange);

  // One step could end on a page that forwards here again, or on an entry that the stopped page added.
  const goBack = () => (steps ? history.go(-steps) : returnTo(visit?.way.start ?? null, tabId));

  async function goOn() {
    if (!visit) return;
    await ask('answerPage', { goesOn: true, site: siteKey(visit.href), frameId: TOP_FRAME, entries: history.length });
    location.replace(visit.href);
  }

  return (
    <WarningView
      page={visit && pageOf(visit)}
      kind="stop"
      isPost={visit?.isPost ?? false}
      settings={settings}
      onAnswer={(goesOn) => (goesOn ? goOn() : goBack())}
    />
  );
}

/** Browsers keep no more entries than this, so a full history cannot be counted. */
const MOST_ENTRIES = 50;

function stepsBack(visit: Visit | null): number | null {
  const entries = visit?.way.start?.entries;
  return entries && !visit.isRevisit && history.length < MOST_ENTRIES ? history.length - entries : null;
}

async function start(): Promise<void> {
  const tabId = await ownTabId();
  const [{ pages }, state] = await Promise.all([recall(tabId), loadSettings()]);
  // The tab's memory moves on with the tab, so each warning keeps its own page for Back, Forward and a reload.
  const stopped: Stopped = history.state ?? { visit: pages.stopped, steps: stepsBack(pages.stopped) };
  history.replaceState(stopped, '');
  mount('arrivalStopped', <Warning tabId={tabId} {...stopped} firstState={state} />);
}

start();
