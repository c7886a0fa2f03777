// What the controls of the settings share: the live settings, saving, and the notice about the user's last action.
import type { ComponentChild } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { changeSettings, loadSettings, onSettingsChange, type SettingsState } from '../platform/settings/store.ts';
import type { Settings } from '../settings/model.ts';
import { useLive } from '../ui/mount.ts';
import { t } from '../ui/text.ts';

export interface Form {
  state: SettingsState;
  /** Resolves to whether the change was stored. The user is told either way. */
  save(change: (user: Partial<Settings>) => Partial<Settings>): Promise<boolean>;
  /** The page has one notice, which the next action replaces, so none is ever out of date. */
  notice: { section: string; content: ComponentChild } | undefined;
  notify(section: string, content: ComponentChild): void;
}

interface SaveOutcome {
  failure?: string;
}

const SAVED_MS = 2000;

export function useForm(firstState: SettingsState): { form: Form; outcome: SaveOutcome | undefined } {
  const state = useLive(firstState, loadSettings, onSettingsChange);
  const [outcome, setOutcome] = useState<SaveOutcome>();
  const [notice, setNotice] = useState<Form['notice']>();
  useEffect(() => {
    const timer = outcome && !outcome.failure ? setTimeout(setOutcome, SAVED_MS, undefined) : undefined;
    return () => clearTimeout(timer);
  }, [outcome]);

  const save: Form['save'] = async (change) => {
    const failure = await changeSettings(change).catch((error) =>
      t('saveFailed', { reason: String(error?.message ?? error) }),
    );
    setOutcome(failure ? { failure } : {});
    if (!failure) setNotice(undefined);
    return !failure;
  };
  const notify: Form['notify'] = (section, content) => {
    // "Saved" beside a notice that something was refused would contradict it.
    setOutcome(undefined);
    setNotice({ section, content });
  };
  return { form: { state, save, notice, notify }, outcome };
}

/** Always in the page, since screen readers announce only what appears in a region that they already know. */
export const SectionNotice = ({ notice, section }: Pick<Form, 'notice'> & { section: string }) => (
  <div class="section-notice" role="status">
    {notice?.section === section && notice.content}
  </div>
);

export const SaveStatus = ({ outcome }: { outcome: SaveOutcome | undefined }) => (
  <div class="toast" role="status">
    {outcome && (
      <p class="notice" data-verdict={outcome.failure ? 'danger' : 'clear'}>
        {outcome.failure ?? t('saved')}
      </p>
    )}
  </div>
);
