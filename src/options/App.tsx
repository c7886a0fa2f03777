import { useEffect, useState } from 'preact/hooks';
import { version } from '../platform/install.ts';
import { changeSettings, loadSettings, onSettingsChange, type SettingsState } from '../platform/settings/store.ts';
import { t } from '../ui/text.ts';
import { useLive } from '../ui/use-live.ts';
import { Backup } from './Backup.tsx';
import { CardChoices, GuardChoice } from './Choices.tsx';
import { Faults } from './Faults.tsx';
import type { Form } from './form.ts';
import { SiteList } from './SiteList.tsx';

const SAVED_MS = 2000;

export function App({ firstState }: { firstState: SettingsState }) {
  const state = useLive(firstState, loadSettings, onSettingsChange);
  const [outcome, setOutcome] = useState<{ failure?: string }>();
  useEffect(() => {
    const timer = outcome && !outcome.failure ? setTimeout(setOutcome, SAVED_MS, undefined) : undefined;
    return () => clearTimeout(timer);
  }, [outcome]);

  const form: Form = {
    state,
    async save(change) {
      const failure = await changeSettings(change).catch((error) =>
        t('saveFailed', { reason: String(error?.message ?? error) }),
      );
      setOutcome(failure ? { failure } : {});
      return !failure;
    },
  };

  return (
    <main>
      <header>
        <img src="icons/128.png" width="40" height="40" alt="" />
        <div>
          <h1>{t('settingsPageTitle')}</h1>
          <p class="soft">{t('settingsIntro')}</p>
        </div>
      </header>
      <Faults title="faultsStored" faults={state.faults} />
      <Faults title="faultsPolicy" faults={state.policyFaults} />
      <CardChoices {...form} />
      <GuardChoice {...form} />
      <SiteList {...form} name="protectedSites" title="protectedTitle" about="protectedAbout" />
      <SiteList {...form} name="pausedSites" title="pausedTitle" about="pausedAbout" />
      <SiteList {...form} name="trustedHosts" title="trustedTitle" about="trustedAbout" />
      <Backup {...form} />
      <footer class="soft">
        {t('extensionName')} {version()} · <a href="welcome.html">{t('welcomeReading')}</a> ·{' '}
        <a href="THIRD-PARTY-NOTICES.txt">{t('notices')}</a>
      </footer>
      <div class="toast" role="status">
        {outcome && (
          <p class="notice" data-verdict={outcome.failure ? 'danger' : 'clear'}>
            {outcome.failure ?? t('saved')}
          </p>
        )}
      </div>
    </main>
  );
}
