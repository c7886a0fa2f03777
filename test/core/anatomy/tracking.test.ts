import { expect, test } from 'vitest';
import { anatomyOf } from '../../../src/core/anatomy/index.ts';
import { analyze } from '../../../src/core/index.ts';

const clean = (href) => anatomyOf(analyze(href)).cleanLink;

test.each([
  ['https://shop.example/a?utm_source=x&id=7&fbclid=y#top', 'https://shop.example/a?id=7#top'],
  ['https://shop.example/?UTM_Medium=x&utm%5Fterm=y', 'https://shop.example/'],
  ['https://shop.example/?q=a+b%20c%2fd&&flag&e=&gclid=1&q=%FC', 'https://shop.example/?q=a+b%20c%2fd&&flag&e=&q=%FC'],
  ['https://www.youtube.com/watch?v=abc&si=xyz&t=10', 'https://www.youtube.com/watch?v=abc&t=10'],
  ['https://www.google.com/url?q=https%3A%2F%2Fshop.example%2F%3Fid%3D1%26mc_eid%3D2', 'https://shop.example/?id=1'],
  ['https://shop.example/?utm_source=x;id=1', 'https://shop.example/?id=1'],
  ['https://shop.example/?id=1;utm_source=x;y&b=2', 'https://shop.example/?id=1&b=2'],
  ['https://shop.example/?id=1&amp;utm_source=x', 'https://shop.example/?id=1'],
  ['https://www.google.com/url?q=https://bit.ly/abc', 'https://bit.ly/abc'],
  [
    'https://www.google.com/url?q=https://web.archive.org/web/2009/http://a.example/',
    'https://web.archive.org/web/2009/http://a.example/',
  ],
])('%s is cleaned to %s', (href, cleaned) => {
  expect(clean(href)).toBe(cleaned);
});

test.each([
  'https://shop.example/?',
  'https://shop.example/?si=1&tag=red&utmost=2',
  'https://shop.example/#/view?utm_source=x',
  'https://amazon.github.io/?tag=v1',
  'https://web.archive.org/web/20090101000000/http://gone.example/?utm_source=x',
  'mailto:info@shop.example?utm_source=x',
])('%s has nothing to clean', (href) => {
  expect(clean(href)).toBe(href);
});

test.each([
  'https://eur01.safelinks.protection.outlook.com/?data=05%7Cjo%40mail.example&url=https%3A%2',
  'https://u1.ct.sendgrid.net/ls/click?upn=abc',
])('%s has no clean link, since it names its reader and hides its destination', (href) => {
  expect(clean(href)).toBeNull();
});
