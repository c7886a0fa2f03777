import type { SettingsState } from '../platform/settings/store.ts';
import type { Settings } from '../settings/model.ts';

/** What every part of the options page is given. */
export interface Form {
  state: SettingsState;
  /** Resolves to whether the change was stored. The user is told either way. */
  save(change: (own: Partial<Settings>) => Partial<Settings>): Promise<boolean>;
}
