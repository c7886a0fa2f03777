import type { Settings } from '../platform/settings/model.ts';
import { loadSettings } from '../platform/settings/store.ts';

let loaded: Promise<Settings> | undefined;

export function currentSettings(): Promise<Settings> {
  loaded ??= loadSettings().then(({ settings }) => settings);
  return loaded;
}

export function reloadSettings(): Promise<Settings> {
  loaded = undefined;
  return currentSettings();
}
