// Takes the place of a deceptive page in its tab. No web page can reach, cover or restyle it.
import './warning.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { translate } from '../platform/i18n.ts';
import { loadSettings } from '../platform/settings/store.ts';
import { changeArrivals, recall } from '../platform/tab-memory.ts';
import { closeTab, goBackOrClose, ownTabId } from '../platform/warning-page.ts';
import { presentArrival } from '../present/arrival.ts';
import { placeName } from '../present/host.ts';
import { accept } from '../rules/arrival.ts';
import { type ArrivedPage, judgePage } from '../rules/page.ts';
import type { Settings } from '../settings/model.ts';
import { mount } from '../ui/mount.ts';
import { SummaryView } from '../ui/SummaryView.tsx';
import { t } from '../ui/text.ts';
import { Words } from '../ui/Words.tsx';

interface Props {
  tabId: number;
  page: ArrivedPage | null;
  settings: Settings;
}

function Warning({ tabId, page, settings }: Props) {
  const backButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => backButton.current?.focus(), []);
  const report = page && judgePage(page, settings);

  async function goOn({ detail }: MouseEvent) {
    // The second half of a double click on the link could land here.
    if (!page || detail > 1) return;
    await changeArrivals(tabId, (before) => accept(page, before));
    location.replace(page.href);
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
          onClick={() => (history.length > 1 ? goBackOrClose(tabId) : closeTab(tabId))}
        >
          {t('guardBack')}
        </button>
        {report && (
          <p>
            <span id="advice" class="soft">
              {t('arrivalGoOn')}
            </span>{' '}
            <button type="button" id="go-on" data-verdict="danger" aria-describedby="advice" onClick={goOn}>
              <Words phrase={[placeName(report)]} />
            </button>
          </p>
        )}
      </div>
    </main>
  );
}

async function start(): Promise<void> {
  const tabId = await ownTabId();
  const [{ arrivals }, { settings }] = await Promise.all([recall(tabId), loadSettings()]);
  // The tab's memory moves on with the tab, so each warning keeps its own page for Back, Forward and a reload.
  const page: ArrivedPage | null = history.state ?? arrivals?.page ?? null;
  history.replaceState(page, '');
  mount('arrivalStopped', <Warning tabId={tabId} page={page} settings={settings} />);
}

start();
