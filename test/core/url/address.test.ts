import { describe, expect, test } from 'vitest';
import { analyze } from '../../../src/core/index.ts';

const pair = (name, value) => ({ name, value });

test('a link is split into its parts', () => {
  expect(analyze('http://gast@www.example.org:56789/a;id=80%2079/c.txt?t=win&s=a+b#%C3%9Cber').link).toMatchObject({
    scheme: 'http',
    user: 'gast',
    host: 'www.example.org',
    site: 'example.org',
    port: 56789,
    path: '/a;id=80%2079/c.txt',
    pathParams: [pair('id', '80 79')],
    query: [pair('t', 'win'), pair('s', 'a b')],
    fragment: 'Über',
  });
});

test.each([
  ['http://www.cosmos.co.jp/', { site: 'cosmos.co.jp', suffix: 'co.jp', isTenant: false }],
  ['HTTPS://WWW.Example.ORG./A', { host: 'www.example.org.', site: 'example.org', path: '/A' }],
  ['https://a.tenant.github.io/', { site: 'tenant.github.io', isTenant: true }],
  ['https://github.io/', { site: 'github.io', isTenant: false }],
  ['http://intranet/', { site: 'intranet', suffix: null }],
  ['http://0xcb.0.0161.7/', { site: '203.0.113.7', isIp: true }],
  ['http://[2001:db8::1]:8443/', { host: '[2001:db8::1]', site: '[2001:db8::1]', isIp: true, port: 8443 }],
  ['https://bäcker.de/', { host: 'xn--bcker-gra.de', hostUnicode: 'bäcker.de' }],
  ['telnet://Host.Example.ORG', { host: 'Host.Example.ORG', site: 'example.org', port: 23 }],
  ['ssh://www.bäcker.de', { site: 'xn--bcker-gra.de' }],
  ['https://a_b!.example.org/', { site: 'example.org' }],
  ['https://ein-server.de\\@www.spiegel.de/', { user: null, site: 'ein-server.de' }],
  ['https://server.de/', { port: 443, fragment: null }],
  ['https://server.de/#', { fragment: '' }],
  ['gopher://example.org/1', { port: 70 }],
  ['news:comp.lang.c', { host: null, port: null, path: 'comp.lang.c' }],
  ['data:text/html;base64,AAAA', { pathParams: [] }],
])('%s', (href, parts) => {
  expect(analyze(href).link).toMatchObject(parts);
});

test.each([
  ['https://example.com/?a=1&a=2&b=&c=x=y', [pair('a', '1'), pair('a', '2'), pair('b', ''), pair('c', 'x=y')]],
  ['https://example.com/?rate=100%&x=%zz', [pair('rate', '100%'), pair('x', '%zz')]],
  ['https://example.com/?key%3dvalue&p=1%2B1', [pair('key=value', ''), pair('p', '1+1')]],
  ['https://example.com/?p_%25E6=%E5%B8%AE', [pair('p_%E6', '帮')]],
  ['https://example.com/?x=%EF%BF%BD', [pair('x', '%EF%BF%BD')]],
  ['mailto:a@example.com?subject=1+1', [pair('subject', '1+1')]],
])('the query of %s is decoded once', (href, query) => {
  expect(analyze(href).link.query).toEqual(query);
});

describe('relative links', () => {
  const page = 'http://www.example.jp/home/astro/moon.html';
  test.each([
    ['../index.html', undefined, 'http://www.example.jp/home/index.html'],
    ['//ein-server.de/x', undefined, 'http://ein-server.de/x'],
    ['http:sun.html', undefined, 'http://www.example.jp/home/astro/sun.html'],
    ['login', 'https://ein-server.de/a/', 'https://ein-server.de/a/login'],
    ['login', '/b/', 'http://www.example.jp/b/login'],
    ['login', 'http://[', 'http://www.example.jp/home/astro/login'],
  ])('%s with the base %s', (href, base, resolved) => {
    expect(analyze(href, { page, base }).link.href).toBe(resolved);
  });

  test('a page address that is no URL leaves a complete link readable', () => {
    expect(analyze('ftp://example.org/', { page: 'inbox' }).link.site).toBe('example.org');
  });
});

test.each([
  ['', 'empty'],
  ['../index.html', 'relative'],
  ['http://', 'no-host'],
  ['http://a^b.example/', 'bad-host'],
  ['http://1.2.3.456/', 'bad-host'],
  ['http://server.de:99999/', 'bad-port'],
  [null, 'unreadable'],
])('%j is invalid: %s', (href, problem) => {
  expect(analyze(href)).toMatchObject({ verdict: 'invalid', link: null, destination: null, problem });
});

test('a padded link is judged by its host, and still has all its parts', () => {
  const report = analyze(`https://www.paypal.com.example.net/a;id=7?${'a=%41&'.repeat(100_000)}#%42`);
  expect(report.verdict).toBe('danger');
  const { pathParams, query, fragment } = JSON.parse(JSON.stringify(report.link));
  expect([pathParams, query.length, query.at(-1), fragment]).toEqual([[pair('id', '7')], 100_000, pair('a', 'A'), 'B']);
});
