import { useEffect, useState } from 'preact/hooks';
import { readValues } from '../settings/model.ts';
import { t } from '../ui/text.ts';
import { type Form, SectionNotice } from './form.tsx';
import { Locked } from './notices.tsx';

const SECTION = 'help-desk';

export function HelpDesk({ state, save, notice, notify }: Form) {
  const address = state.settings.helpDeskAddress;
  const [draft, setDraft] = useState(address);
  // An import, or the settings in another tab, can change the address while this page is open.
  useEffect(() => setDraft(address), [address]);

  function store(typed: string): void {
    const { values, faults } = readValues({ helpDeskAddress: typed });
    if (!faults.length) save(() => values);
    else
      notify(
        SECTION,
        <p class="notice" data-verdict="caution">
          {t('helpDeskUnreadable')}
        </p>,
      );
  }

  return (
    <section class="panel" id={SECTION}>
      <h2 id="help-desk-title">{t('helpDeskLabel')}</h2>
      <p id="help-desk-about" class="soft">
        {t('helpDeskAbout')}
      </p>
      {state.policy.helpDeskAddress ? (
        <Locked id="helpDeskAddress">{t('helpDeskSet', { address })}</Locked>
      ) : (
        <input
          id="helpDeskAddress"
          class="field"
          inputMode="email"
          autocomplete="off"
          spellcheck={false}
          placeholder="help@example.com"
          aria-labelledby="help-desk-title"
          aria-describedby="help-desk-about"
          value={draft}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
          onChange={({ currentTarget }) => store(currentTarget.value)}
        />
      )}
      <SectionNotice notice={notice} section={SECTION} />
    </section>
  );
}
