import { expect, test } from 'vitest';
import * as visits from '../../src/content/visit.ts';

// The transitions only compare links, so any two values will do.
const [A, B] = ['a', 'b'];
const LATER = visits.FOCUS_SCROLL_MS + 1;
const NEUTRAL = { card: { isWarning: false }, delay: 500 };
const WARNING = { card: { isWarning: true }, delay: 0 };

const pointed = visits.pointerMoved(undefined, A, false, 0);
const tabbed = visits.tabbedTo(A, 0);
const shows = (visit, now = LATER) =>
  [NEUTRAL, WARNING].map((answer) => Boolean(visits.cardToShow(visit, answer, now)));

test('a warning shows at once, and a neutral card after its delay', () => {
  expect(shows(pointed, 499)).toEqual([false, true]);
  expect(shows(pointed, 500)).toEqual([true, true]);
  expect([undefined, null, { card: null }].map((answer) => visits.cardToShow(pointed, answer, LATER))).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('moving within a link continues its visit, and another link begins a new one', () => {
  expect(visits.isSameVisit(pointed, visits.pointerMoved(pointed, A, false, 9))).toBe(true);
  expect(visits.pointerMoved(pointed, B, false, 9)).toMatchObject({ link: B, startedAt: 9 });
});

test('each kind of visit ends only when its own device leaves', () => {
  expect([pointed, tabbed].map((visit) => visits.pointerMoved(visit, undefined, false, 9))).toEqual([
    undefined,
    tabbed,
  ]);
  expect([pointed, tabbed].map(visits.focusLeft)).toEqual([pointed, undefined]);
});

test('a press or a click dismisses only a neutral card, and typing any', () => {
  expect(shows(visits.pressed(pointed, A, 'pointer', 9))).toEqual([false, true]);
  expect(shows(visits.gaveWay(pointed))).toEqual([false, true]);
  expect(shows(visits.gaveWay(visits.dismissed(pointed)))).toEqual([false, false]);
  expect(visits.pressed(tabbed, undefined, 'pointer', 9)).toBeUndefined();
});

test('a press keeps the visit, and lasts while the button is down', () => {
  const pressed = visits.pressed(pointed, A, 'pointer', 9);
  expect(visits.isSameVisit(pointed, pressed)).toBe(true);
  expect([true, false].map((isDown) => visits.pointerMoved(pressed, A, isDown, 10).isPressed)).toEqual([true, false]);
});

test('a dismissed card stays away under the pointer, but pointing brings back one that was tabbed to', () => {
  const again = (visit) => shows(visits.pointerMoved(visits.dismissed(visit), A, false, 9));
  expect([pointed, tabbed].map(again)).toEqual([
    [false, false],
    [true, true],
  ]);
});

test('scrolling ends a visit, unless it brings the focus into view', () => {
  expect(visits.scrolled(pointed, 9)).toBeUndefined();
  expect(visits.scrolled(tabbed, 9)).toBe(tabbed);
  expect(shows(visits.scrolled(tabbed, LATER))).toEqual([false, false]);
});

test('a link that comes under a still pointer is visited, unless the keyboard is in use', () => {
  const comes = (visit, tabbedAt) => visits.movedUnderPointer(visit, B, tabbedAt, LATER)?.link;
  expect(comes(undefined, -Infinity)).toBe(B);
  expect(comes(visits.dismissed(tabbed), 0)).toBe(B);
  expect(comes(tabbed, 0)).toBe(A);
  expect(comes(undefined, LATER - 5)).toBeUndefined();
});

test('a finger gets a card only by a long press, and the card stays after it until a click or a scroll', () => {
  const touched = visits.pressed(undefined, A, 'touch', 0);
  expect(shows(touched, visits.LONG_PRESS_MS - 1)).toEqual([false, false]);
  expect(visits.pointerLeft(touched, visits.LONG_PRESS_MS - 1)).toBeUndefined();
  const lifted = visits.focusLeft(visits.pointerLeft(touched, visits.LONG_PRESS_MS));
  expect(shows(lifted)).toEqual([true, true]);
  expect(shows(visits.gaveWay(lifted))).toEqual([false, true]);
  expect(visits.scrolled(lifted, LATER)).toBeUndefined();
});
