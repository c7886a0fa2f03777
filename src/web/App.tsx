import { useEffect, useState } from 'preact/hooks';
import type { MessageKey } from '../_locales/keys.ts';
import { CheckerContext } from '../checker/context.ts';
import { Empty } from '../checker/Empty.tsx';
import { OpenedView, useOpened } from '../checker/OpenedView.tsx';
import { openFilePicker, PasteBox } from '../checker/paste/PasteBox.tsx';
import { PastedView } from '../checker/paste/PastedView.tsx';
import { type Pasted, usePasted } from '../checker/paste/use-pasted.ts';
import { DEFAULTS } from '../settings/model.ts';
import { Icon } from '../ui/Icon.tsx';
import { t } from '../ui/text.ts';
import { readClipboard } from './clipboard.ts';
import { useOfflineCopy } from './offline.ts';

const EXAMPLE_LINK = 'https://dhl.com.parcel-fee.example/pay?parcel=8079#card';

/** Makes a phone's back button close an opened link. It would otherwise leave the page, and lose the message. */
function useBackButton({ subject, back }: ReturnType<typeof useOpened>): void {
  useEffect(() => {
    const hasEntry = history.state === 'opened';
    if (subject && !hasEntry) history.pushState('opened', '');
    if (!subject && hasEntry) history.back();
    window.onpopstate = subject ? back : null;
  }, [subject]);
}

/** `shared` is what another app shared, or null if that was lost on the way. */
export function App({ shared }: { shared: Pasted | null | undefined }) {
  const paste = usePasted(shared ?? undefined);
  const opened = useOpened();
  const [problem, setProblem] = useState<MessageKey | undefined>(shared === null ? 'webShareLost' : undefined);
  const [announcement, announce] = useState('');
  // A reload while the file dialog is open would lose the choice.
  const [isChoosing, setChoosing] = useState(false);
  const isStored = useOfflineCopy(!paste.isActive && !isChoosing && !problem);
  useBackButton(opened);
  useEffect(() => {
    opened.closeAll();
    setChoosing(false);
    if (paste.isActive) setProblem(undefined);
  }, [paste.pasted]);

  async function pasteFromClipboard() {
    const pasted = await readClipboard();
    // The last answer must not pass for the answer to what could not be pasted.
    paste.setPasted(pasted ?? { text: '' });
    if (!pasted) setProblem('webPasteFailed');
  }

  function chooseFile() {
    setChoosing(true);
    openFilePicker();
  }

  function tryExample() {
    paste.setPasted({ text: t('webExample', { link: EXAMPLE_LINK }) });
    // The button is about to go. Focus in the box would open a phone's keyboard over the answer.
    document.getElementById('answer')?.focus({ preventScroll: true });
  }

  return (
    <CheckerContext.Provider value={{ settings: DEFAULTS, open: opened.open, announce }}>
      <header>
        <img src="icon-192.png" width="40" height="40" alt="" />
        <div>
          <h1>{t('extensionName')}</h1>
          <p class="soft">{t('webTagline')}</p>
        </div>
      </header>
      <main>
        <PasteBox {...paste}>
          <button
            type="button"
            id="paste-button"
            class={paste.isActive ? 'button' : 'button primary'}
            onClick={pasteFromClipboard}
          >
            <Icon name="copy" />
            {t('webPaste')}
          </button>
          <button type="button" id="choose-file" class="button" onClick={chooseFile}>
            <Icon name="file" />
            {t('webChoose')}
          </button>
        </PasteBox>
        {problem && (
          <p class="notice" data-verdict="caution" role="alert">
            {t(problem)}
          </p>
        )}
        <div class="view" id="answer" tabIndex={-1} hidden={Boolean(opened.subject)}>
          {paste.isActive ? (
            <PastedView {...paste.pasted} />
          ) : (
            <Empty icon="mail" title="webEmptyTitle" advice="webEmptyAdvice">
              <button type="button" id="example" class="button" onClick={tryExample}>
                {t('webTryExample')}
              </button>
            </Empty>
          )}
        </div>
        {opened.subject && <OpenedView subject={opened.subject} onBack={opened.back} />}
        <p class="unseen" role="status">
          {announcement}
        </p>
      </main>
      <footer class="soft">
        <p>
          {t('webPrivacy')} {isStored && <span id="offline">{t('webOffline')}</span>}
        </p>
        <a href="THIRD-PARTY-NOTICES.txt" target="_blank" rel="noopener">
          {t('notices')}
        </a>
      </footer>
    </CheckerContext.Provider>
  );
}
