// What a change to the settings did, so that it can be told to the user and undone.
import { CHOICE_KEYS, type ChoiceKey, DEFAULTS, isLocked, LIST_KEYS, type ListKey, type Settings } from './model.ts';

export type ChoiceChange = { [Key in ChoiceKey]: { key: Key; from: Settings[Key]; to: Settings[Key] } }[ChoiceKey];

export interface ListChange {
  key: ListKey;
  added: string[];
  removed: string[];
}

export type Change = ChoiceChange | ListChange;

function without(sites: string[], others: string[]): string[] {
  const unwanted = new Set(others);
  return sites.filter((site) => !unwanted.has(site));
}

/** What storing `update` over the user's settings changes. */
export function changesOf(user: Partial<Settings>, update: Partial<Settings>): Change[] {
  const before = { ...DEFAULTS, ...user };
  const after = { ...before, ...update };
  const choices = CHOICE_KEYS.map((key) => ({ key, from: before[key], to: after[key] }) as ChoiceChange);
  const lists = LIST_KEYS.map((key) => ({
    key,
    added: without(after[key], before[key]),
    removed: without(before[key], after[key]),
  }));
  return [
    ...choices.filter(({ from, to }) => from !== to),
    ...lists.filter(({ added, removed }) => added.length > 0 || removed.length > 0),
  ];
}

/** The locked settings for which an imported file asks something other than what applies. */
export function lockedOut(imported: Partial<Settings>, policy: Partial<Settings>): (ChoiceKey | ListKey)[] {
  return changesOf(policy, imported)
    .filter((change) => isLocked(change.key, policy) && ('to' in change || change.added.length > 0))
    .map(({ key }) => key);
}

/** The update that takes `changes` back. Entries that were added since, as from the popup, stay. */
export function undo(changes: Change[], user: Partial<Settings>): Partial<Settings> {
  const reverted = changes.map((change) => {
    if ('from' in change) return [change.key, change.from];
    const kept = without(user[change.key] ?? [], change.added);
    return [change.key, [...new Set([...kept, ...change.removed])]];
  });
  return Object.fromEntries(reverted);
}
