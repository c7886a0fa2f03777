// What look-ups have found, for each tab. All tabs share one small entry, which the worker keeps in memory.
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
