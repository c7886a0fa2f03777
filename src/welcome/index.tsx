import './welcome.css';
import type { MessageKey } from '../_locales/keys.ts';
import { openOptions } from '../platform/tabs.ts';
import { popupShortcut } from '../platform/toolbar.ts';
import type { Part } from '../present/sections/row.ts';
import { mount } from '../ui/mount.ts';
import { t } from '../ui/text.ts';
import { Words } from '../ui/Words.tsx';
import { EXAMPLES, Example, explain, SAMPLE } from './Examples.tsx';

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

const Welcome = ({ shortcut }: { shortcut: string }) => (
  <main>
    <header>
      <img src="icons/128.png" width="56" height="56" alt="" />
      <div>
        <h1>{t('welcomeTitle')}</h1>
        <p class="soft">{t('welcomeIntro')}</p>
      </div>
    </header>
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
      <h2>{t('welcomeTry')}</h2>
      <p class="soft">{t('welcomeTryAbout')}</p>
      <ul class="examples">
        {EXAMPLES.map((example) => (
          <Example {...example} />
        ))}
      </ul>
    </section>
    <section class="panel">
      <h2>{t('welcomeNext')}</h2>
      <ul class="tips">
        <li>{t('tipReload')}</li>
        <li>
          {t('tipPopup')} {shortcut && t('tipShortcut', { shortcut })}
        </li>
        <li>{t('tipProtect')}</li>
        <li>{t('tipLimits')}</li>
      </ul>
      <div>
        <button type="button" class="button primary" onClick={openOptions}>
          {t('openSettings')}
        </button>
      </div>
    </section>
  </main>
);

popupShortcut().then((shortcut) => mount('welcomeTitle', <Welcome shortcut={shortcut} />));
