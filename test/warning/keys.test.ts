import { expect, test } from 'vitest';
import { decideKey, kindOf, TYPING_PAUSE_MS } from '../../src/warning/keys.ts';

const CONTROLS = ['back', 'go-on', 'typed', 'report', 'why'];
const FAST = 120;
const SLOW = TYPING_PAUSE_MS + 1;

/** The controls that keys press on a question that opened at time 0. A number sets the gap before the keys after it. */
function pressed(keys, isRepeat = false) {
  const presses = [];
  let typing = { typedAt: 0, isArmed: false };
  let [at, gap, focus] = [0, 0, 0];
  for (const key of keys) {
    if (typeof key === 'number') {
      gap = key;
      continue;
    }
    at += gap;
    const control = CONTROLS[focus % CONTROLS.length];
    const decision = decideKey(typing, { kind: kindOf({ key }), at, isRepeat, isOnWayOn: control === 'go-on' });
    typing = decision.typing;
    if (decision.counts && key === 'Tab') focus++;
    if (decision.counts && ['Enter', ' '].includes(key)) presses.push(control);
  }
  return presses;
}

const sequences = (steps, length) =>
  length ? sequences(steps, length - 1).flatMap((start) => steps.map((step) => [...start, ...step])) : [[]];

test('no keys of a sign-in go on, at any mix of speeds', () => {
  const steps = ['a', 'Tab', 'Enter', ' ', 'ArrowDown'].flatMap((key) => [FAST, SLOW].map((gap) => [gap, key]));
  const controls = new Set(sequences(steps, 5).flatMap((keys) => pressed(keys)));
  expect([...controls].sort()).toEqual(['back', 'report', 'typed', 'why']);
});

test('fast keys press nothing, however long they last', () => {
  const signIn = [...'jo@example.org', 'Tab', 'Shift', ...'Correct horse', 'Enter', 'Tab', 'Tab', 'Enter', ' '];
  expect(pressed([FAST, ...signIn])).toEqual([]);
  expect(pressed([SLOW, 'j', FAST, ...signIn])).toEqual([]);
});

test('a held key presses nothing', () => {
  expect(pressed([SLOW, 'Enter', 'Enter'], true)).toEqual([]);
});

test('after a pause, Enter goes back, and the right arrow and Enter go on', () => {
  expect(pressed([SLOW, 'Enter'])).toEqual(['back']);
  expect(pressed([SLOW, 'Tab', FAST, 'ArrowRight', 'Enter'])).toEqual(['go-on']);
  expect(pressed([SLOW, 'Tab', FAST, 'Enter', 'ArrowRight', ' '])).toEqual(['go-on']);
});

test('the arrow counts only on the way on, and only for the next key', () => {
  expect(pressed([SLOW, 'ArrowRight', 'Tab', 'Enter'])).toEqual([]);
  expect(pressed([SLOW, 'Tab', 'ArrowRight', 'a', 'Enter'])).toEqual([]);
});

test("the browser's shortcuts are not typing", () => {
  expect([kindOf({ key: 'w', ctrlKey: true }), kindOf({ key: 'Tab', ctrlKey: true })]).toEqual(['other', 'other']);
});
