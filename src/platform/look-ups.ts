// What look-ups have found, for each tab. It is one small entry, so that the worker can keep all of it at hand.
import browser from 'webextension-polyfill';
import type { Redirects } from '../rules/judge.ts';
import { session } from './session.ts';

const KEY = 'look-ups';
const MOST_HOPS_IN_TAB = 100;

export type LookUps = Record<number, Redirects>;

export const recallLookUps = async () => ((await session.get(KEY))[KEY] ?? {}) as LookUps;

const change = (work: (before: LookUps) => LookUps | null): Promise<void> =>
  navigator.locks.request(KEY, async () => {
    const after = work(await recallLookUps());
    if (after) await session.set({ [KEY]: after });
  });

export const rememberLookUp = (tabId: number, found: Redirects) =>
  change((before) => {
    const hops = Object.entries({ ...before[tabId], ...found }).slice(-MOST_HOPS_IN_TAB);
    return { ...before, [tabId]: Object.fromEntries(hops) };
  });

export const forgetLookUps = (tabId: number) => change(({ [tabId]: gone, ...others }) => (gone ? others : null));

export function onLookUpsChange(listener: () => void): void {
  session.onChanged.addListener((changes) => {
    if (KEY in changes) listener();
  });
}

// The popup closes while the browser asks for the permission, so the user's request must outlast the popup.
const WAITING = 'look-up-waiting';
const LONGEST_WAIT_MS = 60_000;

interface Waiting {
  href: string;
  since: number;
}

export const setWaitingLookUp = (href: string) => session.set({ [WAITING]: { href, since: Date.now() } });

export const clearWaitingLookUp = () => session.remove(WAITING);

/** The link that the user has just asked about, if the browser's question came in between. */
export async function waitingLookUp(): Promise<string | null> {
  const waiting = (await session.get(WAITING))[WAITING] as Waiting | undefined;
  return waiting && Date.now() - waiting.since < LONGEST_WAIT_MS ? waiting.href : null;
}

/** For the worker. The popup carries on with the look-up once it is open again. */
export function reopenPopupWhenPermitted(): void {
  browser.permissions.onAdded.addListener(async () => {
    // It fails where the popup has stayed open, and is not needed there.
    if (await waitingLookUp()) await browser.action.openPopup().catch(() => {});
  });
}
