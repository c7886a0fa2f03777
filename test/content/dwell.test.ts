import { expect, test } from 'vitest';
import * as dwells from '../../src/content/dwell.ts';

// The transitions only compare links, so any two values will do.
const [A, B] = ['a', 'b'];
const LATER = dwells.FOCUS_SCROLL_MS + 1;
const NEUTRAL = { card: { isWarning: false }, delay: 500 };
const WARNING = { card: { isWarning: true }, delay: 0 };

const pointed = dwells.pointerMoved(undefined, A, false, 0);
const tabbed = dwells.tabbedTo(A, 0);
const shows = (dwell, now = LATER) =>
  [NEUTRAL, WARNING].map((answer) => Boolean(dwells.cardToShow(dwell, answer, now)));

test('a warning shows at once, and a neutral card after its delay', () => {
  expect(shows(pointed, 499)).toEqual([false, true]);
  expect(shows(pointed, 500)).toEqual([true, true]);
  expect([undefined, null, { card: null }].map((answer) => dwells.cardToShow(pointed, answer, LATER))).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('moving within a link continues its dwell, and another link begins a new one', () => {
  expect(dwells.isSameDwell(pointed, dwells.pointerMoved(pointed, A, false, 9))).toBe(true);
  expect(dwells.pointerMoved(pointed, B, false, 9)).toMatchObject({ link: B, startedAt: 9 });
});

test('each kind of dwell ends only when its own device leaves', () => {
  expect([pointed, tabbed].map((dwell) => dwells.pointerMoved(dwell, undefined, false, 9))).toEqual([
    undefined,
    tabbed,
  ]);
  expect([pointed, tabbed].map(dwells.focusLeft)).toEqual([pointed, undefined]);
});

test('a press or a click dismisses only a neutral card, and typing any', () => {
  expect(shows(dwells.pressed(pointed, A, 'pointer', 9))).toEqual([false, true]);
  expect(shows(dwells.gaveWay(pointed))).toEqual([false, true]);
  expect(shows(dwells.gaveWay(dwells.dismissed(pointed)))).toEqual([false, false]);
  expect(dwells.pressed(tabbed, undefined, 'pointer', 9)).toBeUndefined();
});

test('a press keeps the dwell, and lasts while the button is down', () => {
  const pressed = dwells.pressed(pointed, A, 'pointer', 9);
  expect(dwells.isSameDwell(pointed, pressed)).toBe(true);
  expect([true, false].map((isDown) => dwells.pointerMoved(pressed, A, isDown, 10).isPressed)).toEqual([true, false]);
});

test('a dismissed card stays away under the pointer, but pointing brings back one that was tabbed to', () => {
  const again = (dwell) => shows(dwells.pointerMoved(dwells.dismissed(dwell), A, false, 9));
  expect([pointed, tabbed].map(again)).toEqual([
    [false, false],
    [true, true],
  ]);
});

test('scrolling ends a dwell, unless it brings the focus into view', () => {
  expect(dwells.scrolled(pointed, 9)).toBeUndefined();
  expect(dwells.scrolled(tabbed, 9)).toBe(tabbed);
  expect(shows(dwells.scrolled(tabbed, LATER))).toEqual([false, false]);
});

test('a link that comes under a still pointer is visited, unless the keyboard is in use', () => {
  const comes = (dwell, tabbedAt) => dwells.movedUnderPointer(dwell, B, tabbedAt, LATER)?.link;
  expect(comes(undefined, -Infinity)).toBe(B);
  expect(comes(dwells.dismissed(tabbed), 0)).toBe(B);
  expect(comes(tabbed, 0)).toBe(A);
  expect(comes(undefined, LATER - 5)).toBeUndefined();
});

test('a finger gets a card only by a long press, and the card stays after it until a click or a scroll', () => {
  const touched = dwells.pressed(undefined, A, 'touch', 0);
  expect(shows(touched, dwells.LONG_PRESS_MS - 1)).toEqual([false, false]);
  expect(dwells.pointerLeft(touched, dwells.LONG_PRESS_MS - 1)).toBeUndefined();
  const lifted = dwells.focusLeft(dwells.pointerLeft(touched, dwells.LONG_PRESS_MS));
  expect(shows(lifted)).toEqual([true, true]);
  expect(shows(dwells.gaveWay(lifted))).toEqual([false, true]);
  expect(dwells.scrolled(lifted, LATER)).toBeUndefined();
  // However slow the next touch of that link is, it is a tap.
  expect(shows(dwells.pressed(lifted, A, 'touch', 0))).toEqual([false, false]);
});
