import type { Settings } from '../platform/settings/model.ts';
import type { SettingsState } from '../platform/settings/store.ts';

/** What every part of the options page is given. */
export interface Form {
  state: SettingsState;
  /** Resolves to whether the change was stored. The user is told either way. */
  save(change: (own: Partial<Settings>) => Partial<Settings>): Promise<boolean>;
}
