import { useEffect, useState } from 'preact/hooks';
import type { Report } from '../../core/report.ts';
import { nextLookUp } from '../../core/unwrap/look-up.ts';
import { translate } from '../../platform/i18n.ts';
import { clearWaitingLookUp, rememberLookUp, setWaitingLookUp, waitingLookUp } from '../../platform/look-ups.ts';
import {
  askService,
  canReadRedirects,
  hasLookUpPermission,
  requestLookUpPermission,
} from '../../platform/redirects.ts';
import { siteName } from '../../present/host.ts';
import { type Phrase, say } from '../../present/phrase.ts';
import type { PageLink } from '../../rules/judge.ts';
import { failureSentence, lookUp } from '../../rules/look-up.ts';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/text.ts';
import { Words } from '../../ui/Words.tsx';
import { usePopup } from '../context.ts';

/** "Find out where it leads". The request is made here, so that no message from a page can start one. */
export function LookUp({ link, report }: { link: PageLink; report: Report }) {
  const { state, tabId } = usePopup();
  const [isPermitted, setPermitted] = useState<boolean>();
  const [step, setStep] = useState<'offered' | 'explained' | 'asking'>('offered');
  const [failure, setFailure] = useState<Phrase | null>(null);
  const hop = state.settings.allowLookUp ? nextLookUp(report) : null;

  /** Gives the reason if the destination was not found. */
  async function find(): Promise<Phrase | null> {
    if (!(await canReadRedirects())) return [t('lookUpNeedsRestart')];
    // What is known already is passed on, since asking a service again may count as another click.
    const found = await lookUp(link.href, { ...link, resolved: state.settings.resolved }, askService);
    await rememberLookUp(tabId, found.resolved);
    return found.failure && failureSentence(translate, found.failure);
  }

  async function ask() {
    setStep('asking');
    await clearWaitingLookUp();
    setFailure(await find());
    setStep('offered');
  }

  async function askOncePermitted() {
    setWaitingLookUp(link.href);
    const isGranted = await requestLookUpPermission();
    setPermitted(isGranted);
    if (isGranted) return ask();
    await clearWaitingLookUp();
    setFailure([t('lookUpDenied')]);
    setStep('offered');
  }

  function onClick({ isTrusted }: MouseEvent) {
    if (!isTrusted || step === 'asking') return;
    setFailure(null);
    if (isPermitted) ask();
    else if (step === 'explained') askOncePermitted();
    else setStep('explained');
  }

  useEffect(() => {
    Promise.all([hasLookUpPermission(), waitingLookUp()]).then(([isGranted, waiting]) => {
      setPermitted(isGranted);
      if (hop && isGranted && waiting === link.href) ask();
    });
  }, []);

  return (
    <>
      {hop && isPermitted !== undefined && (
        <div class="look-up">
          {step === 'explained' && (
            <p class="notice" id="look-up-notice" data-verdict="caution" role="alert">
              <Words phrase={say(translate, 'lookUpNotice', { host: siteName(hop.hostKey ?? '') })} />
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
              {t(({ offered: 'lookUp', explained: 'lookUpConfirm', asking: 'lookUpBusy' } as const)[step])}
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
