import browser from 'webextension-polyfill';
import {
  combine,
  type Fault,
  isRecord,
  readPolicy,
  readValues,
  type Settings,
  toStored,
} from '../../settings/model.ts';

export interface SettingsState {
  /** What applies. */
  settings: Settings;
  user: Partial<Settings>;
  policy: Partial<Settings>;
  faults: Fault[];
  policyFaults: Fault[];
}

const KEY = 'settings';

const readStored = async (): Promise<unknown> => (await browser.storage.local.get(KEY))[KEY] ?? {};

export async function loadSettings(): Promise<SettingsState> {
  const [stored, managed] = await Promise.all([
    readStored().catch(String),
    // Firefox rejects where there is no policy.
    browser.storage.managed.get(null).catch(() => ({})),
  ]);
  const user = isRecord(stored)
    ? readValues(stored)
    : { values: {}, faults: [{ key: KEY, value: JSON.stringify(stored) }] };
  const policy = readPolicy(managed);
  return {
    settings: combine(user.values, policy.values),
    user: user.values,
    policy: policy.values,
    faults: user.faults,
    policyFaults: policy.faults,
  };
}

/** Changes only the keys that `change` returns. Rejects, with nothing changed, if the browser cannot store them. */
export async function changeSettings(change: (user: Partial<Settings>) => Partial<Settings>): Promise<void> {
  // The popup and the options page can both be open, and neither must undo the other.
  await navigator.locks.request(KEY, async () => {
    const stored = await readStored();
    const before = isRecord(stored) ? stored : {};
    await browser.storage.local.set({ [KEY]: toStored({ ...before, ...change(readValues(before).values) }) });
  });
}

export function onSettingsChange(listener: () => void): void {
  // Not `storage.onChanged`, which would also fire for every link that is remembered.
  browser.storage.local.onChanged.addListener(listener);
  browser.storage.managed.onChanged?.addListener(listener);
}

/** Stops content scripts from reading or changing the settings, in browsers that support it. */
export async function closeSettingsToPages(): Promise<void> {
  const local: { setAccessLevel?(options: { accessLevel: string }): Promise<void> } & object = browser.storage.local;
  await local.setAccessLevel?.({ accessLevel: 'TRUSTED_CONTEXTS' }).catch(() => {});
}
