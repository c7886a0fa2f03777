import { recallLookUps } from '../platform/look-ups.ts';
import { loadSettings, policyArrived } from '../platform/settings/store.ts';
import { isKeptApart, recallWarnings } from '../platform/warnings.ts';
import type { TabSettings } from '../rules/judge.ts';
import { standingWarnings } from '../rules/warnings.ts';
import type { Settings } from '../settings/model.ts';

const load = async () => (await loadSettings()).settings;

/** Asked for as the worker wakes, so that they are there by the time of its first message. */
let loaded = load();
let lookUps = recallLookUps();
let warnings = loadWarnings();

/** Their pages are judged here once, and not for each link. */
async function loadWarnings() {
  const [settings, normal, apart] = await Promise.all([loaded, recallWarnings(false), recallWarnings(true)]);
  return { normal: standingWarnings(normal, settings), apart: standingWarnings(apart, settings) };
}

export const currentSettings = () => loaded;

/** For a decision that cannot be taken back. It waits for the real policy, so no page may wait for it. */
export const confirmedSettings = () => policyArrived.then(load);

export function reloadSettings(): Promise<Settings> {
  loaded = load();
  reloadWarnings();
  return loaded;
}

export function reloadLookUps(): void {
  lookUps = recallLookUps();
}

export function reloadWarnings(): void {
  warnings = loadWarnings();
}

export async function tabSettings(tabId: number): Promise<TabSettings> {
  const { normal, apart } = await warnings;
  const warned = (normal.length || apart.length) && (await isKeptApart(tabId)) ? apart : normal;
  return { ...(await loaded), resolved: (await lookUps)[tabId], warned };
}
