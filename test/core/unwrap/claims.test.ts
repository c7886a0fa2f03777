import { expect, test } from 'vitest';
import { analyze } from '../../../src/core/index.ts';
import { base64, base64url, pct, proofpoint2 } from './encoders.ts';
import { routeOf } from './route.ts';

const HOST = 'www.paypal.com.example.net';
const BAD = `https://${HOST}/login`;
const GOOGLE = 'https://www.google.com/url?';
const V3 = 'https://urldefense.com/v3/__';

test.each([
  ['a second value', `${GOOGLE}q=${BAD}&q=1`],
  ['an honest target first', `${GOOGLE}q=https://a.example/&url=${pct(BAD)}`],
  ['a misspelt name', `https://www.googleadservices.com/pagead/aclk?ADURL=${BAD}`],
  ['a misspelt path', `https://www.bing.com//ck/a?u=a1${base64url(BAD)}`],
  ['another port', `https://www.google.com:8443/url?q=${BAD}`],
  ['half an escape', `https://urldefense.com/v2/url?u=${proofpoint2(BAD)}-2`],
  ['broken base64', `https://www.bing.com/ck/a?u=a1${base64url(BAD)}AAA`],
  ['a missing trailer', V3 + BAD],
  ['a second trailer', `${V3}https://www*paypal.com.example.net/__;Lg!!x$/__;!!y$`],
  ['a further segment', `https://secure-web.cisco.com/1A/${pct('https://a.example/')}/${pct(BAD)}`],
  ['a label that differs', `https://a.protection.sophos.com/?d=a.example&u=${base64(BAD)}`],
  ['a repeated option', 'https://www-paypal-com-example-net.translate.goog/?_x_tr_sch=http&_x_tr_sch=https'],
  ['a backslash', `${GOOGLE}q=${pct(`https://${HOST}\\@a.example/`)}`],
  ['too many wrappers', 'https://href.li/?'.repeat(20) + BAD],
  ['a wrapper inside a conflict', `${GOOGLE}q=1&q=${pct(`https://www.bing.com/ck/a?u=a1${base64url(BAD)}`)}`],
  ['a flood of parameters', `${GOOGLE}${'a=1&'.repeat(5000)}q=${pct(BAD)}`],
  ["a gateway's label", `https://protect-eu.mimecast.com/s/AbC?domain=${HOST}`],
  ['a forwarder', `https://brief.example/out?url=${BAD}&url=https://a.example/`],
  ['a flooded forwarder', `https://brief.example/out?${'a=1&'.repeat(5000)}url=${BAD}`],
])('%s does not hide a deceptive target', (_, href) => {
  expect(routeOf(href).claims.map(({ address }) => address.host)).toContain(HOST);
  expect(analyze(href).verdict).toMatch(/caution|danger/);
});

test('a parameter that is added to a short link is no claim', () => {
  expect(routeOf(`https://bit.ly/AbC?url=${BAD}`).claims).toEqual([]);
});

test.each([
  ['wrappers', 'https://href.li/?'.repeat(100) + BAD],
  ['values', `${GOOGLE}${Array.from({ length: 40 }, (_, n) => `q=https://a${n}.example/&`).join('')}q=${BAD}`],
  ['parameters', `https://www.bing.com/ck/a?${'a=1&'.repeat(5000)}u=a1${base64url(BAD)}`],
])('a link with too many %s to read is not clear', (_, href) => {
  expect(routeOf(href).hasUnreadClaims).toBe(true);
  expect(analyze(href).verdict).toMatch(/caution|danger/);
});

test('a conflict between honest targets raises no alarm', () => {
  expect(analyze(`${GOOGLE}q=https://a.example/&url=https://b.example/`)).toMatchObject({
    verdict: 'clear',
    hidden: { reason: 'conflict' },
  });
});
