import { expect, test } from 'vitest';
import { changesOf, lockedOut, undo } from '../../src/settings/changes.ts';
import { withoutLocked } from '../../src/settings/model.ts';

const USER = { cardDelay: 0, protectedSites: ['a.example', 'b.example'], pausedSites: ['p.example'] };
const UPDATE = { cardDelay: 0, guard: false, protectedSites: ['b.example', 'c.example'] };

test('only what differs is a change', () => {
  expect(changesOf(USER, UPDATE)).toEqual([
    { key: 'guard', from: true, to: false },
    { key: 'protectedSites', added: ['c.example'], removed: ['a.example'] },
  ]);
});

test('undoing keeps what was added in the meantime', () => {
  const later = { ...USER, ...UPDATE, protectedSites: [...UPDATE.protectedSites, 'later.example'] };
  expect(undo(changesOf(USER, UPDATE), later)).toEqual({
    guard: true,
    protectedSites: ['b.example', 'later.example', 'a.example'],
  });
});

test('under a policy, an import stores no locked value, and names those in which it differs', () => {
  const policy = { guard: true, showCard: 'all', allowExemptions: false, protectedSites: ['work.example'] };
  const open = { cardDelay: 0, protectedSites: ['a.example'] };
  const imported = { ...open, guard: false, showCard: 'all', trustedHosts: ['t.example'], pausedSites: [] };
  expect(withoutLocked(imported, policy)).toEqual(open);
  expect(lockedOut(imported, policy)).toEqual(['guard', 'trustedHosts']);
});
