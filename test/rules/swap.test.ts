import { expect, test } from 'vitest';
import { analyze } from '../../src/core/index.ts';
import { pageAddress } from '../../src/core/url/page.ts';
import { leadsElsewhere } from '../../src/rules/swap.ts';

const SHOP = 'https://shop.example/';

test.each([
  [true, SHOP, 'https://other.example/'],
  [true, SHOP, 'https://bit.ly/abc'],
  [true, 'https://sites.google.com/view/shop', 'https://other.example/'],
  [true, `/url?q=${SHOP}`, 'https://other.example/'],
  [false, '/help', 'https://other.example/'],
  [true, SHOP, 'https://www.google.com/url?q=https://other.example/'],
  [true, SHOP, 'https://sites.google.com/view/shop'],
  [true, 'https://one.github.io/', 'https://two.github.io/'],
  [false, SHOP, 'https://www.shop.example/?ref=1'],
  [false, SHOP, `https://l.facebook.com/l.php?u=${SHOP}`],
  [false, SHOP, 'https://www.google.com/goto?url=CAESabc'],
  [false, 'https://twitter.com/a', 'https://x.com/a'],
  [false, '#', 'https://other.example/'],
  [false, 'javascript:void 0', 'https://other.example/'],
  [false, SHOP, 'blob:https://www.google.com/1'],
])('on a search page it is %s that %s, swapped to %s, leads elsewhere', (expected, shown, now) => {
  const page = 'https://www.google.com/search?q=shop';
  expect(leadsElsewhere(analyze(shown, { page }), analyze(now, { page }), pageAddress(page))).toBe(expected);
});
