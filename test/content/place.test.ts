import { expect, test } from 'vitest';
import { cornerOf, roomBeside, spotBeside, spotClearOf } from '../../src/content/place.ts';

const box = (left, top, width, height) => ({ left, top, right: left + width, bottom: top + height });
const SIZE = { width: 300, height: 100 };
/** The part of a tall frame that its pane shows. */
const AREA = box(0, 1000, 800, 400);

test.each([
  ['below a link', box(50, 1100, 80, 20), undefined, box(50, 1128, 300, 100)],
  ['above one near the end of what is visible', box(50, 1370, 80, 20), undefined, box(50, 1262, 300, 100)],
  ['inside the right edge', box(750, 1100, 40, 20), undefined, box(492, 1128, 300, 100)],
  ['at the pointer on a wide link', box(0, 1100, 800, 20), 500, box(350, 1128, 300, 100)],
  ['beside a tall link', box(50, 900, 80, 600), undefined, box(138, 1292, 300, 100)],
])('a warning stands %s', (_, link, x, expected) => {
  expect(spotBeside(link, SIZE, AREA, true, x)).toEqual(expected);
});

test.each([
  ['after the line, and ends where that does', box(50, 1200, 200, 20), box(258, 1120, 300, 100)],
  ['before a line that reaches the right edge', box(400, 1200, 380, 20), box(92, 1120, 300, 100)],
  ['above a line that fills the width', box(10, 1200, 780, 20), box(10, 1092, 300, 100)],
])('a neutral card stands %s', (_, line, expected) => {
  expect(spotBeside(line, SIZE, AREA, false)).toEqual(expected);
});

test('a neutral card never hangs below its line, where menus open', () => {
  expect(spotBeside(box(10, 1010, 780, 20), SIZE, AREA, false)).toBeUndefined();
});

test('a link that fills the area leaves only a corner', () => {
  expect(spotBeside(AREA, SIZE, AREA, true)).toBeUndefined();
  expect(roomBeside(AREA, AREA)).toBeUndefined();
  expect(cornerOf(AREA, SIZE)).toEqual(box(8, 1292, 300, 100));
});

test('a card may be as high as the larger room above or below its link', () => {
  expect(roomBeside(box(50, 1100, 80, 20), AREA)).toBe(272);
  expect(roomBeside(box(50, 1300, 80, 20), AREA)).toBe(292);
});

const LINE = { width: 300, height: 60 };
const FIELD = box(20, 300, 320, 30);
const FORM = box(10, 200, 340, 200);
const HEADING = box(20, 160, 320, 30);

test.each([
  ['beside the form', box(0, 0, 1000, 700), [], { left: 358, top: 296 }],
  ['past text that is beside the form', box(0, 0, 1000, 700), [box(360, 280, 500, 200)], { left: 358, top: 208 }],
  ['above the heading in a narrow window', box(0, 0, 360, 700), [], { top: 88 }],
  ['below a password manager’s list, where the top is full', box(0, 150, 360, 500), [], { top: 518 }],
])('the line stands %s', (_, area, text, expected) => {
  expect(spotClearOf(FIELD, FORM, [FIELD, HEADING, ...text], LINE, area)).toMatchObject(expected);
});

test('on a full page the line covers text far from the field, and not the form', () => {
  const content = [box(0, 0, 360, 150), HEADING, FORM];
  expect(spotClearOf(FIELD, FORM, content, LINE, box(0, 0, 360, 400)).bottom).toBeLessThan(HEADING.top);
});

test('over a frame that fills the window, the line takes a corner', () => {
  const spot = spotClearOf(AREA, AREA, [AREA], LINE, AREA);
  expect([spot.left, spot.bottom]).toEqual([8, 1396]);
});
