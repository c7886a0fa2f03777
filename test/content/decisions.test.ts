import { expect, test } from 'vitest';
import { covers, mustStop, nextStep } from '../../src/content/decisions.ts';

const HREF = 'https://shop.example/cart';
const CLEAR = { hold: null, mayHold: true, isDirect: true };
const HELD = { ...CLEAR, hold: {} };

test.each([
  [true, 'the same address, before any answer', undefined, HREF],
  [false, 'the same address, after a failure', null, HREF],
  [true, 'a longer query', CLEAR, `${HREF}?_gl=1`],
  [false, 'a longer query, before any answer', undefined, `${HREF}?_gl=1`],
  [false, 'a wrapper’s longer query', { ...CLEAR, isDirect: false }, `${HREF}?q=1`],
  [false, 'a held link’s longer query', HELD, `${HREF}?_gl=1`],
  [false, 'another host', CLEAR, 'https://other.example/cart'],
  [true, 'another host, with the guard off', { ...CLEAR, mayHold: false }, 'https://other.example/'],
])('it is %s that a question covers %s', (expected, _, answer, href) => {
  expect(covers({ link: { href: HREF }, answer }, href)).toBe(expected);
});

test('a click is stopped to be held, or to wait if it can be repeated', () => {
  const stops = (href, isRepeatable) => [HELD, CLEAR, undefined].map((answer) => mustStop(href, answer, isRepeatable));
  expect(stops(HREF, true)).toEqual([true, false, true]);
  expect(stops(HREF, false)).toEqual([true, false, false]);
  expect(stops('javascript:go()', true)).toEqual([false, false, false]);
});

test.each([
  ['replay', {}],
  ['replay', { isForm: true }],
  ['open-address', { hasSameTarget: false }],
  ['open-address', { isInPage: false }],
  ['judge-again', { isForm: true, hasSameTarget: false }],
  ['gone', { isForm: true, isInPage: false }],
  ['needs-click', { isRepeatable: false }],
  ['needs-click', { isForm: true, lacksActivation: true }],
  ['gone', { lacksActivation: true, isInPage: false }],
])('the next step is %s with %j', (expected, differences) => {
  const usual = { isForm: false, isInPage: true, hasSameTarget: true, isRepeatable: true, lacksActivation: false };
  expect(nextStep({ ...usual, ...differences })).toBe(expected);
});
