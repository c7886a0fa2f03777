import { expect, test } from 'vitest';
import { changesOf, undo } from '../../src/settings/changes.ts';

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
