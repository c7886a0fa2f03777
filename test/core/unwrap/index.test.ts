import { expect, test } from 'vitest';
import { pct } from './encoders.ts';
import { endOf, routeOf } from './route.ts';

const TARGET = 'https://example.org/';
const safeLink = (target, rest = '') => `https://eur01.safelinks.protection.outlook.com/?url=${pct(target)}${rest}`;

test('an ordinary link is its own destination', () => {
  expect(routeOf(TARGET)).toEqual({
    wrappers: [],
    destination: expect.objectContaining({ href: TARGET }),
    hidden: null,
    forwards: null,
    claims: [],
    hasUnreadClaims: false,
  });
});

test('each hop has its name and role, and an opaque one comes last', () => {
  expect(routeOf(safeLink('https://example-org.translate.goog/')).wrappers[1]).toMatchObject({ role: 'proxy' });
  expect(routeOf(safeLink('https://bit.ly/AbC'))).toMatchObject({
    wrappers: [
      { name: 'Microsoft Safe Links', role: 'redirect' },
      { name: 'Bitly', role: 'shortener', address: { href: 'https://bit.ly/AbC' } },
    ],
    destination: null,
    hidden: { reason: 'opaque', claim: null },
  });
});

test('the destination is also given as it was spelled', () => {
  expect(routeOf(safeLink(safeLink('http://3405803783/a')))).toMatchObject({
    destination: { host: '203.0.113.7' },
    written: 'http://3405803783/a',
  });
});

test.each([
  ['&data=ann%40example.org&sdata=x', ['data']],
  ['&D%41TA=a&data=b', ['data']],
  ['&amp;data=a', ['amp;data']],
  ['', []],
])('the private parameters of %j are %j', (rest, names) => {
  expect(routeOf(safeLink(TARGET, rest)).wrappers[0].privateParams).toEqual(names);
});

test.each([
  ['domain=Example.org', 'example.org'],
  ['domain=b%C3%BCcher.example', 'xn--bcher-kva.example'],
  ['domain=a.example&DOMAIN=b.example', null],
  ['domain=a.example@b.example', null],
  ['domain=verified+safe', null],
  ['', null],
])("Mimecast's %j claims %j", (query, claim) => {
  expect(routeOf(`https://protect-us.mimecast.com/s/AbC?${query}`).hidden).toEqual({ reason: 'opaque', claim });
});

test('ten wrappers are followed and no more', () => {
  const nested = (depth) => 'https://href.li/?'.repeat(depth) + TARGET;
  expect(endOf(nested(10))).toBe(TARGET);
  expect(endOf(nested(11))).toBe('too-deep');
  expect(routeOf(nested(100_000)).wrappers).toHaveLength(11);
});

test.each([
  ['https://www.google.com/url?', 'q=/&', '', 'conflict'],
  ['https://www.google.com/url?q=https://', '%E5%90%8D%E5%80%A4', '', 'malformed'],
  ['https://urldefense.com/v3/__https://a.example/', '__;', '', 'malformed'],
  ['https://urldefense.com/v3/__https://a.example/', '__;!', '', 'conflict'],
  ['https://urldefense.com/v3/__https://a.example/', '*', '__;!', 'malformed'],
  ['https://www.bing.com/ck/a?u=a1', 'AAAA', '', 'malformed'],
  ['https://r.search.yahoo.com', '/RU=a', '/', 'conflict'],
])('2 MB of %s%s… are answered', (start, unit, end, answer) => {
  expect(endOf(start + unit.repeat(2_000_000 / unit.length) + end)).toBe(answer);
});
