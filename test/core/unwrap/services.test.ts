import { expect, test } from 'vitest';
import { ANY_CODE } from '../../../src/core/unwrap/format.ts';
import { recognise } from '../../../src/core/unwrap/recognise.ts';
import { GOOGLE_ENDINGS } from '../../../src/core/unwrap/services/google-domains.ts';
import { allFormats } from '../../../src/core/unwrap/services/index.ts';
import { OPAQUE, READABLE } from './forms.ts';
import { addressOf, endOf, routeOf } from './route.ts';

const TARGET = 'https://www.example.org/a?b=1';
const sample = (pattern) => pattern.replace('*', 'a1').replace('<tld>', 'co.uk');
const SHORT_HOSTS = allFormats()
  .filter((format) => format.role === 'shortener' && format.path === ANY_CODE)
  .flatMap((format) => format.hosts);
const SHORT_LINKS = SHORT_HOSTS.map((host) => `https://${sample(host)}/AbC123?url=${TARGET}`);
const CASES = [...READABLE.map((wrap) => wrap(TARGET)), ...OPAQUE, ...SHORT_LINKS];

test('every format has a case', () => {
  const used = new Set(CASES.map((href) => recognise(addressOf(href))?.service));
  expect(
    allFormats()
      .filter((format) => !used.has(format))
      .map(({ name, path }) => `${name} ${path}`),
  ).toEqual([]);
});

test('every host pattern can be found in the index, and no name is shared by two shorteners', () => {
  const patterns = allFormats().flatMap((format) => format.hosts);
  expect(patterns.filter((host) => !/^(?:[a-z\d.-]*\*[a-z\d-]*\.)?[a-z\d.-]+\.(?:[a-z]+|<tld>)$/.test(host))).toEqual(
    [],
  );
  expect(patterns.filter((host) => /\bgoogle\.[a-z]/.test(host))).toEqual([]);
  expect(SHORT_HOSTS).toEqual([...new Set(SHORT_HOSTS)]);
});

test.each(OPAQUE)('%s is opaque', (href) => {
  expect(routeOf(href)).toMatchObject({
    wrappers: [{ address: { href } }],
    destination: null,
    hidden: { reason: 'opaque' },
  });
});

test('a short link is opaque whatever is added to it, and the home page is none', () => {
  expect(SHORT_LINKS.filter((href) => endOf(href) !== 'opaque')).toEqual([]);
  const homes = SHORT_HOSTS.map((host) => `https://${sample(host)}/?utm_source=a`);
  expect(homes.map(endOf)).toEqual(homes);
});

test.each([
  ['as a subdomain', (url) => (url.hostname += '.example.net')],
  [
    'with a letter before its domain',
    (url) => (url.hostname = url.hostname.replace(/[^.]+\.(?:com?\.)?[^.]+$/, 'x$&')),
  ],
  ['as a user name', (url) => Object.assign(url, { username: url.hostname, hostname: 'example.net' })],
  ['with an empty label', (url) => (url.hostname += '..')],
  ['under another scheme', (url) => (url.protocol = 'ftp:')],
])("no wrapper's host is believed %s", (_, change) => {
  const imitations = CASES.map((href) => {
    const url = new URL(href);
    change(url);
    return url.href;
  });
  expect(imitations.filter((href) => routeOf(href).wrappers.length)).toEqual([]);
});

test.each([
  ['a final dot', (url) => (url.hostname += '.')],
  ['a user name', (url) => (url.username = 'www.example.com')],
])('%s leaves it the same server', (_, change) => {
  for (const wrap of READABLE) {
    const url = new URL(wrap(TARGET));
    change(url);
    expect(endOf(url.href), url.href).toBe(TARGET);
  }
});

test('on another port, nothing is known', () => {
  const moved = CASES.map((href) => Object.assign(new URL(href), { port: '8443' }).href);
  expect(moved.filter((href) => endOf(href) !== 'opaque')).toEqual([]);
});

test("each of Google's domains redirects", () => {
  expect(
    [...GOOGLE_ENDINGS].filter((ending) => endOf(`https://www.google.${ending}/url?q=${TARGET}`) !== TARGET),
  ).toEqual([]);
});
