import { expect, test } from 'vitest';
import { readPastedSites } from '../../src/settings/pasted-sites.ts';

const read = (text, key = 'protectedSites') =>
  readPastedSites(text, key).map(({ kind, site, typed }) => (kind === 'site' ? site : `${kind}: ${site ?? typed}`));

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
  ['www.paypal.com.verify-id.com', ['deceptive: verify-id.com']],
])('%j gives %j', (text, expected) => {
  expect(read(text)).toEqual(expected);
});

test('a host without warnings keeps its subdomain, and may well look deceptive', () => {
  expect(read(wrapped('https://www.paypal.com.verify-id.com/'), 'trustedHosts')).toEqual([
    'www.paypal.com.verify-id.com',
  ]);
});
