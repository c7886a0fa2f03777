import { useEffect, useState } from 'preact/hooks';
import type { Report } from '../core/report.ts';
import { isListedService, nextLookUp } from '../core/unwrap/look-up.ts';
import { continueInTab } from '../platform/checker-tab.ts';
import { rememberLookUp } from '../platform/look-ups.ts';
import { askService, hasLookUpPermission, requestLookUpPermission } from '../platform/redirects.ts';
import { siteName } from '../present/host.ts';
import { type Phrase, say } from '../present/phrase.ts';
import { contextOf, type PageLink } from '../rules/judge.ts';
import { failureSentence, hasWarning, lookUp } from '../rules/look-up.ts';
import { Icon } from '../ui/Icon.tsx';
import { t, translate } from '../ui/text.ts';
import { Words } from '../ui/Words.tsx';
import { type Errand, usePopup } from './context.ts';

/** "Find out where it leads". The request is made here, so that no message from a page can start one. */
export function LookUp({ link, report }: { link: PageLink; report: Report }) {
  const { state, tabId, isInTab, errand, pasted } = usePopup();
  const [isPermitted, setPermitted] = useState<boolean>();
  const [step, setStep] = useState<'offered' | 'explained' | 'asking'>('offered');
  const [failure, setFailure] = useState<Phrase | null>(null);
  // The context holds the results of earlier look-ups, so that no service is asked twice and counts two clicks.
  const context = contextOf(link, state.settings);
  const next = state.settings.allowLookUp ? nextLookUp(report) : null;
  const hop = next && !hasWarning(next, context) ? next : null;
  const host = siteName(hop?.hostKey ?? '');
  /** A look-up stopped before this hop because it is no known service. The user may choose to ask it anyway. */
  const isInDoubt = hop !== null && !isListedService(hop) && report.wrappers.some(({ isLookedUp }) => isLookedUp);

  async function ask() {
    setStep('asking');
    const { resolved, failure } = await lookUp(link.href, context, askService);
    await rememberLookUp(tabId, resolved);
    setFailure(failure && failure.reason !== 'unlisted' ? failureSentence(translate, failure) : null);
    setStep('offered');
  }

  async function askOncePermitted() {
    const isGranted = await requestLookUpPermission();
    setPermitted(isGranted);
    if (isGranted) return ask();
    setFailure([t('lookUpDenied')]);
    setStep('offered');
  }

  function onClick({ isTrusted }: MouseEvent) {
    if (!isTrusted || step === 'asking') return;
    setFailure(null);
    if (isPermitted) ask();
    else if (!isInTab) continueInTab<Errand>(tabId, { pasted, lookUp: link });
    else if (step === 'explained') askOncePermitted();
    else setStep('explained');
  }

  useEffect(() => {
    hasLookUpPermission().then((isGranted) => {
      setPermitted(isGranted);
      // The user has already pressed the button for this link, in the popup that opened this tab.
      if (!isGranted && errand?.lookUp === link) setStep('explained');
    });
  }, []);

  const labels = {
    offered: isInDoubt ? 'lookUpFurther' : 'lookUp',
    explained: 'lookUpConfirm',
    asking: 'lookUpBusy',
  } as const;
  return (
    <>
      {hop && isPermitted !== undefined && (
        <div class="look-up">
          {isInDoubt && !failure && (
            <p class="notice" id="look-up-unlisted" data-verdict="caution" role="alert">
              <Words phrase={say(translate, 'lookUpUnlisted', { host })} />
            </p>
          )}
          {step === 'explained' && (
            <p class="notice" id="look-up-notice" data-verdict="caution" role="alert">
              <Words phrase={say(translate, 'lookUpNotice', { host })} />
            </p>
          )}
          <div class="buttons">
            <button
              type="button"
              id="look-up"
              class="button primary"
              aria-disabled={step === 'asking'}
              onClick={onClick}
            >
              <Icon name="search" />
              {t(labels[step])}
            </button>
            {step === 'explained' && (
              <button type="button" class="button" onClick={() => setStep('offered')}>
                {t('lookUpCancel')}
              </button>
            )}
          </div>
        </div>
      )}
      {failure && (
        <p class="notice" id="look-up-failure" data-verdict="caution" role="alert">
          <Words phrase={failure} />
        </p>
      )}
    </>
  );
}
