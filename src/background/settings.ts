import { loadSettings } from '../platform/settings/store.ts';
import type { Settings } from '../settings/model.ts';

const load = async () => (await loadSettings()).settings;

/** Asked for as the worker wakes, so that they are there by the time of its first message. */
let loaded = load();

export const currentSettings = () => loaded;

export function reloadSettings(): Promise<Settings> {
  loaded = load();
  return loaded;
}
