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
  /** The user's settings combined with the policy: the ones that are in force. */
  settings: Settings;
  user: Partial<Settings>;
  policy: Partial<Settings>;
  faults: Fault[];
  policyFaults: Fault[];
}

const KEY = 'settings';
const POLICY_KEY = 'policy';

const readStored = async (key: string): Promise<unknown> => (await browser.storage.local.get(key))[key] ?? {};

/** While Chrome starts, `storage.managed` does not answer. Until it does, a stored copy of the last policy applies. */
let knownPolicy = readStored(POLICY_KEY).catch(() => ({}));
const policyListeners: (() => void)[] = [];

async function askForPolicy(): Promise<void> {
  // Firefox rejects where there is no policy, and a phone's browser may have no such storage.
  const policy = (await browser.storage.managed?.get(null).catch(() => null)) ?? {};
  const before = knownPolicy;
  knownPolicy = Promise.resolve(policy);
  if (JSON.stringify(await before) === JSON.stringify(policy)) return;
  for (const listener of policyListeners) listener();
  // If storage is full, the copy is not kept. The policy then applies only once the browser has delivered it.
  await browser.storage.local.set({ [POLICY_KEY]: policy }).catch(() => {});
}

/**
 * Resolves once `loadSettings` gives the real policy and not the copy. That can take as long as the browser's start.
 */
export const policyArrived = askForPolicy();

export async function loadSettings(): Promise<SettingsState> {
  const stored = await readStored(KEY).catch(String);
  const managed = await knownPolicy;
  const user = isRecord(stored)
    ? readValues(stored)
    : { values: {}, faults: [{ key: KEY, value: JSON.stringify(stored) }] };
  const policy = readPolicy(isRecord(managed) ? managed : {});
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
    const stored = await readStored(KEY);
    const before = isRecord(stored) ? stored : {};
    await browser.storage.local.set({ [KEY]: toStored({ ...before, ...change(readValues(before).values) }) });
  });
}

export function onSettingsChange(listener: () => void): void {
  // Not `storage.onChanged`, which would also fire for every link that is remembered.
  browser.storage.local.onChanged.addListener((changes) => {
    if (KEY in changes) listener();
  });
  browser.storage.managed?.onChanged?.addListener(() => askForPolicy().then(listener));
  policyListeners.push(listener);
}

/** Stops content scripts from reading or changing the settings, in browsers that support it. */
export async function closeSettingsToPages(): Promise<void> {
  const local: { setAccessLevel?(options: { accessLevel: string }): Promise<void> } & object = browser.storage.local;
  await local.setAccessLevel?.({ accessLevel: 'TRUSTED_CONTEXTS' }).catch(() => {});
}
