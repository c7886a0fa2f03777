import { expect, test } from 'vitest';
import { readPastedSites } from '../../src/settings/pasted-sites.ts';

const read = (text, key = 'protectedSites', mySites = []) =>
  readPastedSites(text, key, mySites).map(({ kind, site, typed }) =>
    kind === 'site' ? site : `${kind}: ${site ?? typed}`,
  );

const wrapped = (target) =>
  `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(target)}&data=05%7C02&reserved=0`;

test.each([
  'maplebank.com',
  'customer.service@maplebank.com',
  'paul.net@maplebank.com',
  '<mailto:help@maplebank.com?subject=Hello>',
  '【maplebank.com】',
  '「https://www.maplebank.com/login」',
  '公式サイト：https://www.maplebank.com/です。',
  'ｍａｐｌｅｂａｎｋ．ｃｏｍ',
  'www.maplebank.com<https://www.maplebank.com>',
  '[Bank](https://www.maplebank.com/)',
  'hxxps://maplebank [.] com',
  '*.maplebank.com',
  '• "maplebank.com",',
  wrapped('https://www.maplebank.com/login'),
])('%j is maplebank.com', (text) => {
  expect(read(text)).toEqual(['maplebank.com']);
});

test.each([
  ['【kaedebank.co.jp】', ['kaedebank.co.jp']],
  ['お名前.com、bäcker.de', ['xn--t8jx73hngb.com', 'xn--bcker-gra.de']],
  [
    'bit.ly maple.zip http://intranet 192.168.0.1 localhost',
    ['bit.ly', 'maple.zip', 'intranet', '192.168.0.1', 'localhost'],
  ],
  ['Maple Bank, N.A.', ['unreadable: Maple Bank', 'unknown-ending: n.a']],
  ['maplebank.con\r\nco.uk', ['unknown-ending: maplebank.con', 'unreadable: co.uk']],
  ['www.maplebank.co.jpp', ['unknown-ending: co.jpp']],
  ['https://bit.ly/3abcDEF', ['hidden: https://bit.ly/3abcDEF']],
  [wrapped('https://bit.ly/3abcDEF'), [`hidden: ${wrapped('https://bit.ly/3abcDEF')}`]],
  ['https://maplebank.com@other.com/', ['unreadable: https://maplebank.com@other.com/']],
  ['www.paypal.com.verify-id.com', ['warned: verify-id.com']],
  ['paypa1.com', ['warned: paypa1.com']],
  ['https://www.google.com/url?q=https://paypa1.com', ['warned: paypa1.com']],
  ['maplebank.com, map1ebank.com, maplebank.org', ['maplebank.com', 'warned: map1ebank.com', 'maplebank.org']],
  [
    `${wrapped('https://maplebank.com/')}\nlumenwerk.org\nbäcker.de/brot`,
    ['maplebank.com', 'lumenwerk.org', 'xn--bcker-gra.de'],
  ],
  [`${wrapped('https://maplebank.com/')}\n${wrapped('https://lumenwerk.org/')}`, ['maplebank.com', 'lumenwerk.org']],
  ['https://maplebank.com\nlumenwerk.org/?a=1&b=2', ['maplebank.com', 'lumenwerk.org']],
  ['https://eur01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fwww.ma', ['cut: www.ma']],
  ['https://www.google.com/url?q=https://www.ma\nplebank.com', ['cut: www.ma', 'cut: plebank.com']],
])('%j gives %j', (text, expected) => {
  expect(read(text)).toEqual(expected);
});

test.each(['map1ebank.com', 'help@map1ebank.com', wrapped('https://www.map1ebank.com/')])(
  '%j is judged with the sites already listed',
  (text) => {
    expect(read(text)).toEqual(['map1ebank.com']);
    expect(read(text, 'protectedSites', ['maplebank.com'])).toEqual(['warned: map1ebank.com']);
  },
);

test.each(['\n', '\r\n', ' \n  ', '\n> '])('a wrapped link broken anywhere by %j is mended', (lineBreak) => {
  const link = wrapped('https://www.maplebank.com/login');
  for (let width = 20; width < link.length; width++) {
    const text = link.match(new RegExp(`.{1,${width}}`, 'g')).join(lineBreak);
    expect(read(text), text).toEqual(['maplebank.com']);
  }
});

test.each([
  ['Lloyds Bank', ['lloydsbank.com']],
  ['lloyds', ['guessed: lloydsbank.com']],
  ['U.S. Bank', ['usbank.com']],
  ['三井住友銀行', ['smbc.co.jp']],
  [
    'Wells Fargo,PayPal; Maple Bank, lumenwerk.org',
    ['wellsfargo.com', 'paypal.com', 'unreadable: Maple Bank', 'lumenwerk.org'],
  ],
  ['Lloyds Bank plc', ['guessed: lloydsbank.com']],
  ['Orange', ['guessed: orange.com']],
  ['my bank', ['unreadable: my bank']],
  ['PayPal Fan Club Hamburg', ['unreadable: PayPal Fan Club Hamburg']],
])('the name %j gives %j', (text, expected) => {
  expect(read(text)).toEqual(expected);
});

test('a name does not tell which host to trust', () => {
  expect(read('Lloyds Bank', 'trustedHosts')).toEqual(['unreadable: Lloyds Bank']);
});

test('a host without warnings keeps its subdomain, and may well look deceptive', () => {
  expect(read(wrapped('https://www.paypal.com.verify-id.com/'), 'trustedHosts')).toEqual([
    'www.paypal.com.verify-id.com',
  ]);
});
