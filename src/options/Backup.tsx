import { useRef } from 'preact/hooks';
import type { MessageKey } from '../_locales/keys.ts';
import { changesOf, lockedOut, undo } from '../settings/changes.ts';
import { exportSettings, importSettings, LARGEST_FILE, type Refused } from '../settings/file.ts';
import { withoutLocked } from '../settings/model.ts';
import { hasWarning } from '../settings/pasted-sites.ts';
import { t } from '../ui/text.ts';
import { type Form, SectionNotice } from './form.tsx';
import { SETTING_NAMES } from './labels.ts';
import { Changes, Faults, Locked, Problem, spelled } from './notices.tsx';

const SECTION = 'backup';

const REFUSALS: Record<Refused['refusal'], MessageKey> = {
  'too-large': 'importTooLarge',
  empty: 'importEmpty',
  'not-json': 'importNotJson',
  'not-settings': 'importNotSettings',
  newer: 'importNewer',
  'nothing-readable': 'importNothingReadable',
};

function Refusal({ refusal, line, faults }: Refused) {
  if (faults) return <Faults title={REFUSALS[refusal]} faults={faults} />;
  return (
    <p class="notice" data-verdict="danger">
      {t(REFUSALS[refusal])} {line && t('importLine', { line })}
    </p>
  );
}

export function Backup({ state, save, notice, notify }: Form) {
  const picker = useRef<HTMLInputElement>(null);
  const importButton = useRef<HTMLButtonElement>(null);

  function download() {
    const href = URL.createObjectURL(new Blob([exportSettings(state.user)], { type: 'application/json' }));
    Object.assign(document.createElement('a'), { href, download: 'whereto-settings.json' }).click();
  }

  async function upload(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    const bytes = new Uint8Array(await file.slice(0, LARGEST_FILE + 1).arrayBuffer());
    // Otherwise the browser sends no event when the same file is chosen again.
    input.value = '';
    const imported = importSettings(bytes, state.user);
    if ('refusal' in imported) return notify(SECTION, <Refusal {...imported} />);

    const update = withoutLocked(imported.settings, state.policy);
    const changes = changesOf(state.user, update);
    const locked = lockedOut(imported.settings, state.policy).map((key) => t(SETTING_NAMES[key]));
    // One of "My sites" counts as genuine, so someone else's file could silence the warnings about an imitation.
    const warned = changes
      .flatMap((change) => (change.key === 'protectedSites' ? change.added : []))
      .filter((site) => hasWarning(site, state.settings.protectedSites));
    if (!(await save(() => update))) return;
    const onUndo = () => save((user) => undo(changes, user)).then(() => importButton.current?.focus());
    notify(
      SECTION,
      <>
        <Changes title={changes.length > 0 ? 'imported' : 'importedNoChange'} changes={changes} onUndo={onUndo} />
        {locked.length > 0 && <Locked>{`${t('importLocked')} ${locked.join(' · ')}`}</Locked>}
        <Problem title="importWarned" values={warned.map(spelled)} />
        <Faults title="faultsImported" faults={imported.faults} />
      </>,
    );
  }

  return (
    <section class="panel" id={SECTION}>
      <h2>{t('backupTitle')}</h2>
      <p class="soft">{t('backupAbout')}</p>
      <div class="buttons">
        <button type="button" id="export" class="button" onClick={download}>
          {t('export')}
        </button>
        <button type="button" id="import" class="button" ref={importButton} onClick={() => picker.current?.click()}>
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
      <SectionNotice notice={notice} section={SECTION} />
    </section>
  );
}
