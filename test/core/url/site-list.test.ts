import { expect, test } from 'vitest';
import { readSite, readSiteList } from '../../../src/core/url/site-list.ts';

test.each([
  ['HTTPS://WWW.Example.ORG/Login?a=1,2;3', ['example.org']],
  ['\uFEFF"example.org",\u00A0*.example.net;\r\n- <www.example.com.>', ['example.org', 'example.net', 'example.com']],
  ['https://example.org/,https://example.net/', ['example.org', 'example.net']],
  ['bäcker.de、ｅｘａｍｐｌｅ．ｊｐ，xn--bcker-gra.de', ['xn--bcker-gra.de', 'example.jp']],
  ['hxxps://example[.]org jo@example.net', ['example.org', 'example.net']],
  [
    'tenant.github.io example.org:8080 192.168.0.1 localhost http://intranet/',
    ['tenant.github.io', 'example.org', '192.168.0.1', 'localhost', 'intranet'],
  ],
])('%j names %j', (text, sites) => {
  expect(readSiteList(text, 'site')).toEqual({ sites, unreadable: [] });
});

test.each([
  'first.last@lumenwerk.org',
  'mailto:first.last@lumenwerk.org',
  'lumenwerk[.]org',
  'hxxps[://]www.lumenwerk[dot]org/a',
  '【lumenwerk.org】',
  '「https://www.lumenwerk.org/」',
  '[lumenwerk.org]',
  'ｈｔｔｐｓ：／／ｌｕｍｅｎｗｅｒｋ．ｏｒｇ／',
  ' lumen\u200Bwerk.org。',
])('%j is lumenwerk.org', (entry) => {
  expect(readSite(entry)).toBe('lumenwerk.org');
});

test('an IPv6 address keeps its brackets', () => {
  expect(readSiteList('[::1], http://[2001:db8::1]:8080/').sites).toEqual(['[::1]', '[2001:db8::1]']);
});

test('a host entry keeps its subdomain', () => {
  expect(readSiteList('https://Shop.Example.org/a', 'host').sites).toEqual(['shop.example.org']);
});

test.each(['bank', 'co.uk', 'a..b', '12', 'https://', 'a!b.example', 'https://bank.example@other.example/'])(
  '%j is named as unreadable',
  (entry) => {
    expect(readSiteList(`example.org ${entry}`, 'site')).toEqual({ sites: ['example.org'], unreadable: [entry] });
  },
);
