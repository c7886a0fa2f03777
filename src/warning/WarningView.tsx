// The warning in the place of a deceptive page, and the question before a secret is typed into one.
import './warning.css';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { translate } from '../platform/i18n.ts';
import { presentArrival } from '../present/arrival.ts';
import { placeName } from '../present/host.ts';
import { judgePage, mayGoOn, type OpenPage, type WarningKind } from '../rules/page.ts';
import type { Settings } from '../settings/model.ts';
import { SummaryView } from '../ui/SummaryView.tsx';
import { t } from '../ui/text.ts';
import { Words } from '../ui/Words.tsx';
import { Help } from './Help.tsx';
import { decideKey, kindOf, type Typing } from './keys.ts';

interface Props {
  /** Null if Whereto no longer knows it. */
  page: OpenPage | null;
  kind: WarningKind;
  /** Whether a form led to the stopped page. Going on does not send it again. */
  isPost: boolean;
  settings: Settings;
  onAnswer(goesOn: boolean): void;
}

/** Drops the keys that do not count, until the function that it returns is called. */
function guardKeys(isTyping: boolean): () => void {
  let typing: Typing = { typedAt: isTyping ? performance.now() : Number.NEGATIVE_INFINITY, isArmed: false };
  function onKey(event: KeyboardEvent): void {
    const isOnWayOn = document.activeElement?.id === 'go-on';
    const decision = decideKey(typing, { kind: kindOf(event), at: event.timeStamp, isRepeat: event.repeat, isOnWayOn });
    typing = decision.typing;
    if (!decision.counts) event.preventDefault();
  }
  addEventListener('keydown', onKey, true);
  return () => removeEventListener('keydown', onKey, true);
}

export function WarningView({ page, kind, isPost, settings, onAnswer }: Props) {
  const isQuestion = kind === 'question';
  const backButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    backButton.current?.focus({ preventScroll: true });
    return guardKeys(isQuestion);
  }, [isQuestion]);
  const report = useMemo(() => page && judgePage(page, settings), [page, settings]);

  function answer({ detail }: MouseEvent, goesOn: boolean): void {
    // The second half of a double click on the link or the field could land on either button.
    if (detail <= 1) onAnswer(goesOn);
  }

  return (
    <main>
      <header>
        <img src="icons/128.png" width="40" height="40" alt="" />
        <h1>{t(isQuestion ? 'questionTitle' : 'arrivalStopped')}</h1>
      </header>
      <div id="reasons" role="alert">
        {report ? (
          <SummaryView summary={presentArrival(translate, report)} />
        ) : (
          <p>{t(isQuestion ? 'questionForgotten' : 'arrivalForgotten')}</p>
        )}
      </div>
      <div class="choices">
        <button
          type="button"
          id="back"
          class="button primary"
          ref={backButton}
          aria-describedby="reasons"
          onClick={(event) => answer(event, false)}
        >
          {t('guardBack')}
        </button>
        {report && !mayGoOn(report, settings, kind) && <p class="soft">{t('guardNoWayOn')}</p>}
        {report && mayGoOn(report, settings, kind) && (
          <>
            <p>
              {!isQuestion && (
                <span id="advice" class="soft">
                  {isPost && `${t('arrivalFormNotSent')} `}
                  {t('arrivalGoOn')}{' '}
                </span>
              )}
              <button
                type="button"
                id="go-on"
                data-verdict={report.verdict}
                aria-describedby="advice by-keys"
                onClick={(event) => answer(event, true)}
              >
                {isQuestion ? t('questionGoOn') : <Words phrase={[placeName(report)]} />}
              </button>
            </p>
            {isQuestion && (
              <p id="advice" class="soft">
                {t('questionWaits')}
              </p>
            )}
            <p id="by-keys">{t('goOnByKeys')}</p>
          </>
        )}
      </div>
      <Help page={page} report={report} kind={kind} helpDeskAddress={settings.helpDeskAddress} />
    </main>
  );
}
