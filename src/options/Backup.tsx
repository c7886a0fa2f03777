import { useRef, useState } from 'preact/hooks';
import type { MessageKey } from '../_locales/keys.ts';
import { code } from '../present/visible.ts';
import { exportSettings, type Imported, importSettings, LARGEST_FILE, type Refusal } from '../settings/file.ts';
import { t } from '../ui/text.ts';
import { Words } from '../ui/Words.tsx';
import { Faults } from './Faults.tsx';
import type { Form } from './form.tsx';

const REFUSALS: Record<Refusal, MessageKey> = {
  'too-large': 'importTooLarge',
  empty: 'importEmpty',
  'not-json': 'importNotJson',
  'not-settings': 'importNotSettings',
  newer: 'importNewer',
};

function ImportOutcome({ imported }: { imported: Imported }) {
  if (!('refusal' in imported)) {
    return imported.faults.length ? (
      <Faults title="faultsImported" faults={imported.faults} />
    ) : (
      <p role="status">{t('imported')}</p>
    );
  }
  return (
    <p class="notice" data-verdict="danger" role="alert">
      {t(REFUSALS[imported.refusal])} {imported.detail && <Words phrase={[code(imported.detail, 200)]} />}
    </p>
  );
}

export function Backup({ state, save }: Form) {
  const picker = useRef<HTMLInputElement>(null);
  const [imported, setImported] = useState<Imported>();

  function download() {
    const href = URL.createObjectURL(new Blob([exportSettings(state.user)], { type: 'application/json' }));
    Object.assign(document.createElement('a'), { href, download: 'whereto-settings.json' }).click();
  }

  async function upload(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    const read = importSettings(new Uint8Array(await file.slice(0, LARGEST_FILE + 1).arrayBuffer()));
    // Otherwise the browser sends no event when the same file is chosen again.
    input.value = '';
    setImported('refusal' in read || (await save(() => read.settings)) ? read : undefined);
  }

  return (
    <section class="panel" id="backup">
      <h2>{t('backupTitle')}</h2>
      <p class="soft">{t('backupAbout')}</p>
      <div class="buttons">
        <button type="button" id="export" class="button" onClick={download}>
          {t('export')}
        </button>
        <button type="button" id="import" class="button" onClick={() => picker.current?.click()}>
          {t('import')}
        </button>
        <input
          type="file"
          hidden
          ref={picker}
          accept=".json,.txt,application/json"
          onChange={(event) => upload(event.currentTarget)}
        />
      </div>
      {imported && <ImportOutcome imported={imported} />}
    </section>
  );
}
