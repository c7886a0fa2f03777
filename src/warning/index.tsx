// Takes the place of a deceptive page in its tab. No web page can reach, cover or restyle it.
import './warning.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { TOP_FRAME } from '../platform/frames.ts';
import { translate } from '../platform/i18n.ts';
import { ask } from '../platform/send.ts';
import { loadSettings, onSettingsChange, type SettingsState } from '../platform/settings/store.ts';
import { recall } from '../platform/tab-memory.ts';
import { ownTabId, returnTo } from '../platform/warning-page.ts';
import { presentArrival } from '../present/arrival.ts';
import { placeName } from '../present/host.ts';
import { pageOf, type Visit } from '../rules/arrival.ts';
import { judgePage, mayGoOn, siteKey } from '../rules/page.ts';
import { mount, useLive } from '../ui/mount.ts';
import { SummaryView } from '../ui/SummaryView.tsx';
import { t } from '../ui/text.ts';
import { Words } from '../ui/Words.tsx';

/** What this entry of the tab's history is about. */
interface Stopped {
  visit: Visit | null;
  /** How far back the page lies where the way began, if that is known. */
  steps: number | null;
}

function Warning({ tabId, visit, steps, firstState }: Stopped & { tabId: number; firstState: SettingsState }) {
  const { settings } = useLive(firstState, loadSettings, onSettingsChange);
  const backButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => backButton.current?.focus(), []);
  const report = visit && judgePage(pageOf(visit), settings);

  // One step could end on a page that forwards here again, or on an entry that the stopped page added.
  const goBack = () => (steps ? history.go(-steps) : returnTo(visit?.way.start ?? null, tabId));

  async function goOn({ detail }: MouseEvent) {
    // The second half of a double click on the link could land here.
    if (!visit || detail > 1) return;
    await ask('answerPage', { goesOn: true, site: siteKey(visit.href), frameId: TOP_FRAME, entries: history.length });
    location.replace(visit.href);
  }

  return (
    <main>
      <header>
        <img src="icons/128.png" width="40" height="40" alt="" />
        <h1>{t('arrivalStopped')}</h1>
      </header>
      <div id="reasons" role="alert">
        {report ? <SummaryView summary={presentArrival(translate, report)} /> : <p>{t('arrivalForgotten')}</p>}
      </div>
      <div class="choices">
        <button
          type="button"
          id="back"
          class="button primary"
          ref={backButton}
          aria-describedby="reasons"
          onClick={goBack}
        >
          {t('guardBack')}
        </button>
        {report && !mayGoOn(report, settings) && <p class="soft">{t('guardNoWayOn')}</p>}
        {report && mayGoOn(report, settings) && (
          <p>
            <span id="advice" class="soft">
              {visit.isPost && `${t('arrivalFormNotSent')} `}
              {t('arrivalGoOn')}
            </span>{' '}
            <button type="button" id="go-on" data-verdict={report.verdict} aria-describedby="advice" onClick={goOn}>
              <Words phrase={[placeName(report)]} />
            </button>
          </p>
        )}
      </div>
    </main>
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
