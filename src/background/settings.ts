import { recallLookUps } from '../platform/look-ups.ts';
import { loadSettings, policyArrived } from '../platform/settings/store.ts';
import type { TabSettings } from '../rules/judge.ts';
import type { Settings } from '../settings/model.ts';

const load = async () => (await loadSettings()).settings;

/** Asked for as the worker wakes, so that they are there by the time of its first message. */
let loaded = load();
let lookUps = recallLookUps();

export const currentSettings = () => loaded;

/** For a decision that cannot be taken back. It waits for the real policy, so no page may wait for it. */
export const confirmedSettings = () => policyArrived.then(load);

export function reloadSettings(): Promise<Settings> {
  loaded = load();
  return loaded;
}

export function reloadLookUps(): void {
  lookUps = recallLookUps();
}

export async function tabSettings(tabId: number): Promise<TabSettings> {
  return { ...(await loaded), resolved: (await lookUps)[tabId] };
}
