import { useEffect, useState } from 'preact/hooks';
import { changeSettings, loadSettings, onSettingsChange, type SettingsState } from '../platform/settings/store.ts';
import type { Settings } from '../settings/model.ts';
import { useLive } from '../ui/mount.ts';
import { t } from '../ui/text.ts';

/** What every control of the settings is given. */
export interface Form {
  state: SettingsState;
  /** Resolves to whether the change was stored. The user is told either way. */
  save(change: (user: Partial<Settings>) => Partial<Settings>): Promise<boolean>;
}

interface SaveOutcome {
  failure?: string;
}

const SAVED_MS = 2000;

/** The live settings, a way to change them, and how the last change went. */
export function useForm(firstState: SettingsState): { form: Form; outcome: SaveOutcome | undefined } {
  const state = useLive(firstState, loadSettings, onSettingsChange);
  const [outcome, setOutcome] = useState<SaveOutcome>();
  useEffect(() => {
    const timer = outcome && !outcome.failure ? setTimeout(setOutcome, SAVED_MS, undefined) : undefined;
    return () => clearTimeout(timer);
  }, [outcome]);

  const save: Form['save'] = async (change) => {
    const failure = await changeSettings(change).catch((error) =>
      t('saveFailed', { reason: String(error?.message ?? error) }),
    );
    setOutcome(failure ? { failure } : {});
    return !failure;
  };
  return { form: { state, save }, outcome };
}

export const SaveStatus = ({ outcome }: { outcome: SaveOutcome | undefined }) => (
  <div class="toast" role="status">
    {outcome && (
      <p class="notice" data-verdict={outcome.failure ? 'danger' : 'clear'}>
        {outcome.failure ?? t('saved')}
      </p>
    )}
  </div>
);
