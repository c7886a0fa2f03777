import { useEffect, useMemo, useState } from 'preact/hooks';
import { CheckerContext, type CheckerServices } from '../checker/context.ts';
import { OpenedView, useOpened } from '../checker/OpenedView.tsx';
import { PasteBox } from '../checker/paste/PasteBox.tsx';
import { PastedView } from '../checker/paste/PastedView.tsx';
import { usePasted } from '../checker/paste/use-pasted.ts';
import { hasWebPages } from '../platform/application.ts';
import { type LookUps, onLookUpsChange, recallLookUps } from '../platform/look-ups.ts';
import { collectScreenshots } from '../platform/screenshot.ts';
import { changeSettings, loadSettings, onSettingsChange, type SettingsState } from '../platform/settings/store.ts';
import { onMemoryChange, recall, type TabMemory } from '../platform/tab-memory.ts';
import type { Tab } from '../platform/tabs.ts';
import { onWarningsChange, warningsOfTab } from '../platform/warnings.ts';
import { type KeptWarning, standingWarnings } from '../rules/warnings.ts';
import { useLive } from '../ui/mount.ts';
import { t } from '../ui/text.ts';
import { useAccess } from './access.ts';
import { FoundEarlier } from './CurrentSite.tsx';
import { type Errand, PopupContext, type PopupServices } from './context.ts';
import { useFlaggedPage } from './FlaggedPage.tsx';
import { Header, type PopupTab } from './Header.tsx';
import { LastLinkView } from './LastLinkView.tsx';
import { LookUp } from './LookUp.tsx';
import { PasteButtons } from './PasteButtons.tsx';
import { PausedNotice } from './Pause.tsx';
import { PageView } from './page/PageView.tsx';
import { ShownAnswer } from './ShownAnswer.tsx';
import { Trust } from './Trust.tsx';

interface Props {
  tab: Tab;
  isInTab: boolean;
  errand: Errand | undefined;
  firstMemory: TabMemory;
  firstState: SettingsState;
  firstLookUps: LookUps;
  firstWarnings: KeptWarning[];
}

/** In a mail client the popup opens on the message's answer, unless the user has just chosen a link or some text in it. */
const isAboutLink = ({ links: [last], selection }: TabMemory) => Boolean(selection || (last && !last.isEarlier));

export function App({ tab, isInTab, errand, firstMemory, firstState, firstLookUps, firstWarnings }: Props) {
  const stored = useLive(firstState, loadSettings, onSettingsChange);
  const lookUps = useLive(firstLookUps, recallLookUps, onLookUpsChange);
  const kept = useLive(firstWarnings, () => warningsOfTab(tab.id), onWarningsChange);
  const warnings = useMemo(() => standingWarnings(kept, stored.settings), [kept, stored]);
  const state = useMemo(
    () => ({ ...stored, settings: { ...stored.settings, resolved: lookUps[tab.id], warned: warnings } }),
    [stored, lookUps, warnings],
  );
  const memory = useLive(
    firstMemory,
    () => recall(tab.id),
    (refresh) => onMemoryChange(tab.id, refresh),
  );
  const access = useAccess(tab);
  const opened = useOpened();
  const paste = usePasted(errand?.pasted);
  useEffect(() => collectScreenshots(tab.id, (screenshot) => paste.setPasted({ text: '', screenshot })), []);
  const [view, setView] = useState<PopupTab>(hasWebPages || isAboutLink(firstMemory) ? 'link' : 'page');
  const [failure, setFailure] = useState('');
  const [announcement, announce] = useState('');
  useEffect(opened.closeAll, [view, paste.pasted]);
  useEffect(() => {
    if (errand?.lookUp) opened.open({ link: errand.lookUp });
  }, []);

  const url = access ? access.url : tab.url;
  const flaggedPage = useFlaggedPage(memory, url, state.settings);

  const popup: PopupServices = {
    tabId: tab.id,
    isInTab,
    errand,
    pasted: paste.pasted,
    state,
    flaggedPage,
    warnings,
    change: (change) =>
      changeSettings(change).then(
        () => setFailure(''),
        (error) => setFailure(t('saveFailed', { reason: String(error?.message ?? error) })),
      ),
  };
  const checker: CheckerServices = { settings: state.settings, open: opened.open, announce, LookUp, Trust };
  const shown = opened.subject ? 'opened' : paste.isActive ? 'pasted' : view;

  function choose(next: PopupTab) {
    paste.clear();
    opened.closeAll();
    setView(next);
  }

  // Views that are out of sight stay mounted, so that going back finds a scan and its filter as they were.
  return (
    <PopupContext.Provider value={popup}>
      <CheckerContext.Provider value={checker}>
        <Header view={paste.isActive ? null : view} onView={choose} url={url} />
        <main>
          <PasteBox {...paste}>
            <PasteButtons setPasted={paste.setPasted} />
          </PasteBox>
          {failure && (
            <p class="notice" data-verdict="danger" role="alert">
              {failure}
            </p>
          )}
          <PausedNotice url={url} />
          <div class="view" hidden={shown !== 'link'}>
            {view === 'link' && <LastLinkView memory={memory} access={access} tabId={tab.id} />}
          </div>
          <div class="view" hidden={shown !== 'page'}>
            {!hasWebPages && <ShownAnswer tabId={tab.id} />}
            <PageView url={url} access={access} tabId={tab.id} />
          </div>
          <div class="view" hidden={shown !== 'pasted'}>
            {paste.isActive && <PastedView {...paste.pasted} />}
          </div>
          {opened.subject && (
            <OpenedView subject={opened.subject} onBack={opened.back}>
              <FoundEarlier link={opened.subject.link} />
            </OpenedView>
          )}
          <p class="unseen" role="status">
            {announcement}
          </p>
        </main>
      </CheckerContext.Provider>
    </PopupContext.Provider>
  );
}
