import { expect, test } from 'vitest';
import { analyze } from '../../../src/core/index.ts';
import { mayLookUp, nextLookUp } from '../../../src/core/unwrap/look-up.ts';
import { pct } from './encoders.ts';
import { addressOf } from './route.ts';

const SHORT = 'https://bit.ly/AbC';
const TRACKER = 'https://click.brief.example/ls/click?upn=AbC';
const END = 'https://example.org/a';
const gateway = (target) => `https://eur01.safelinks.protection.outlook.com/?url=${pct(target)}`;

test.each([
  [SHORT, true],
  [TRACKER, true],
  ['https://protect-eu.mimecast.com/s/AbC', true],
  [END, false],
  ['https://bit.ly/', false],
  [gateway(END), false],
  ['https://www-example-org.lib.idm.oclc.org/', false],
  ['microsoft-edge:https://', false],
])('whether a look-up may ask %s is %s', (href, may) => {
  expect(mayLookUp(addressOf(href))).toBe(may);
});

test('a look-up asks hop by hop, and never the destination', () => {
  const next = (resolved) => nextLookUp(analyze(gateway(SHORT), { resolved }))?.href;
  expect(next({})).toBe(SHORT);
  expect(next({ [SHORT]: TRACKER })).toBe(TRACKER);
  expect(next({ [SHORT]: TRACKER, [TRACKER]: END })).toBeUndefined();
});

test('the report says which hops were looked up', () => {
  expect(analyze(gateway(SHORT), { resolved: { [SHORT]: TRACKER, [TRACKER]: END } })).toMatchObject({
    wrappers: [
      { role: 'redirect', isLookedUp: false },
      { role: 'shortener', isLookedUp: true },
      { role: 'tracker', name: 'click.brief.example', isLookedUp: true },
    ],
    destination: { href: END },
    hidden: null,
    forwards: null,
  });
});

test("an answer is judged, and replaces a forwarder's claim", () => {
  const href = `https://brief.example/out?url=${END}`;
  expect(analyze(href, { resolved: { [href]: 'https://www.paypal.com@example.net/' } })).toMatchObject({
    verdict: 'danger',
    destination: { site: 'example.net' },
  });
});

test.each([
  ['/b', 'https://click.brief.example/b'],
  ['//example.org/a', END],
  ['mailto:a@example.org', 'mailto:a@example.org'],
])('the answer %s leads to %s', (location, href) => {
  expect(analyze(`${TRACKER}#top`, { resolved: { [TRACKER]: location } }).destination.href).toBe(href);
});

test.each([
  ['javascript:alert(1)', 'malformed'],
  ['https://', 'malformed'],
  [SHORT, 'too-deep'],
])('the answer %s ends the look-up as %s', (location, reason) => {
  const report = analyze(SHORT, { resolved: { [SHORT]: location } });
  expect(report.hidden.reason).toBe(reason);
  expect(nextLookUp(report)).toBeNull();
});

test.each([null, 'text', 7, { [SHORT]: 7 }])('%j is no answer', (resolved) => {
  expect(analyze(SHORT, { resolved }).hidden.reason).toBe('opaque');
});
