import './options.css';
import { hasWebPages } from '../platform/application.ts';
import { version } from '../platform/install.ts';
import { loadSettings, type SettingsState } from '../platform/settings/store.ts';
import { mount } from '../ui/mount.ts';
import { t } from '../ui/text.ts';
import { Backup } from './Backup.tsx';
import { CardChoices, LevelChoice, ProtectionChoices, SignInChoices } from './Choices.tsx';
import { SaveStatus, useForm } from './form.tsx';
import { HelpDesk } from './HelpDesk.tsx';
import { Faults } from './notices.tsx';
import { SiteList } from './SiteList.tsx';

function Options({ firstState }: { firstState: SettingsState }) {
  const { form, outcome } = useForm(firstState);
  const { state } = form;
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
      <LevelChoice {...form} />
      <ProtectionChoices {...form} />
      {hasWebPages && <SignInChoices {...form} />}
      <CardChoices {...form} />
      <SiteList {...form} name="protectedSites" about="protectedAbout" />
      {hasWebPages && <SiteList {...form} name="pausedSites" about="pausedAbout" />}
      <SiteList {...form} name="trustedHosts" about="trustedAbout" />
      <HelpDesk {...form} />
      <Backup {...form} />
      <footer class="soft">
        {t('extensionName')} {version()} · <a href="welcome.html">{t('welcomeReading')}</a> ·{' '}
        <a href="THIRD-PARTY-NOTICES.txt">{t('notices')}</a>
      </footer>
      <SaveStatus outcome={outcome} />
    </main>
  );
}

loadSettings().then((state) => mount('settingsPageTitle', <Options firstState={state} />));
