import './welcome.css';
import type { MessageKey } from '../_locales/keys.ts';
import { LevelChoice, Switch } from '../options/Choices.tsx';
import { SaveStatus, useForm } from '../options/form.tsx';
import { SiteList } from '../options/SiteList.tsx';
import { hasWebPages } from '../platform/application.ts';
import { loadSettings, type SettingsState } from '../platform/settings/store.ts';
import { openOptions } from '../platform/tabs.ts';
import { popupShortcut } from '../platform/toolbar.ts';
import type { Part } from '../present/sections/row.ts';
import { mount } from '../ui/mount.ts';
import { t } from '../ui/text.ts';
import { Words } from '../ui/Words.tsx';
import { Examples, explain, SAMPLE } from './Examples.tsx';
import { Fields } from './Fields.tsx';

const PART_NAMES: Partial<Record<Part, MessageKey>> = {
  scheme: 'partScheme',
  host: 'partHost',
  path: 'partPath',
  query: 'partQuery',
  fragment: 'partFragment',
};

const Diagram = () => (
  <ol class="diagram address">
    {explain(SAMPLE).hops[0]?.address.map(({ part, text }) => (
      <li data-part={part}>
        <span class="code">
          <Words phrase={text} />
        </span>
        <span class="part-name">{t(PART_NAMES[part] ?? 'partName')}</span>
      </li>
    ))}
  </ol>
);

function Welcome({ shortcut, firstState }: { shortcut: string; firstState: SettingsState }) {
  const { form, outcome } = useForm(firstState);
  const { guard, checkArrivals } = form.state.settings;
  return (
    <main>
      <header>
        <img src="icons/128.png" width="56" height="56" alt="" />
        <div>
          <h1>{t('welcomeTitle')}</h1>
          <p class="soft">{t('welcomeIntro')}</p>
        </div>
      </header>
      {hasWebPages && (
        <section class="panel disclosure">
          <h2>{t('disclosureTitle')}</h2>
          <p>{t('disclosureReads')}</p>
          <p>{t('disclosureKeeps')}</p>
          <Switch {...form} name="rememberSignIns" about="rememberSignInsAbout" />
        </section>
      )}
      <section class="panel">
        <h2>{t('welcomeTry')}</h2>
        <p class="soft how-to-point">{t('welcomeTryAbout')}</p>
        <Examples />
        <ul class="tips">
          {guard && <li>{t('tipGuard')}</li>}
          {checkArrivals && hasWebPages && <li>{t('tipArrival')}</li>}
        </ul>
      </section>
      {hasWebPages && (
        <section class="panel">
          <h2>{t('tryFieldsTitle')}</h2>
          <p class="soft">{t('tryFieldsAbout')}</p>
          <Fields />
        </section>
      )}
      <LevelChoice {...form} />
      <SiteList {...form} name="protectedSites" about="tipProtect" />
      <section class="panel">
        <h2>{t('welcomeReading')}</h2>
        <Diagram />
        <ol class="steps">
          <li>{t('readingHost')}</li>
          <li>{t('readingSite')}</li>
          <li>{t('readingRest')}</li>
        </ol>
      </section>
      <section class="panel">
        <h2>{t('welcomeNext')}</h2>
        <ul class="tips">
          {hasWebPages && (
            <>
              <li>{t('tipReload')}</li>
              <li>
                {t('tipPopup')} {shortcut && t('tipShortcut', { shortcut })}
              </li>
            </>
          )}
          <li>{t('tipPaste')}</li>
          <li>{t('tipLimits')}</li>
        </ul>
        <div>
          <button type="button" class="button primary" onClick={openOptions}>
            {t('openSettings')}
          </button>
        </div>
      </section>
      <SaveStatus outcome={outcome} />
    </main>
  );
}

Promise.all([popupShortcut(), loadSettings()]).then(([shortcut, state]) =>
  mount('welcomeTitle', <Welcome shortcut={shortcut} firstState={state} />),
);
