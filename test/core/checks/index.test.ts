import { expect, test } from 'vitest';
import { analyze } from '../../../src/core/index.ts';
import { LISTED_DOMAINS } from '../sites/listed.ts';

const through = (href) => `https://www.google.com/url?q=${encodeURIComponent(href)}`;

test.each([
  ['https://www.spiegel.de&a=b@example.net/', 'www.spiegel.de'],
  ['https://a.pаypal.com/', 'а'],
  ['https://bücher.rnicrosoft.com/', 'rn'],
  ['https://a.www.paypal.com.example.net/', 'www.paypal.com'],
  ['https://example.net/b%C3%BCro/a.pdf.exe', '.exe'],
])('%s marks %s', (href, expected) => {
  const { link, findings } = analyze(href);
  const parts = { user: link.user, host: link.hostUnicode, path: decodeURIComponent(link.path) };
  expect(findings[0].marks.map(({ part, start, end }) => parts[part].slice(start, end))).toEqual([expected]);
});

test('a finding says where on the route it is', () => {
  const wrapped = through('https://paypa1.com/');
  expect(analyze(wrapped).findings).toMatchObject([{ hop: 1, site: 'paypa1.com', imitated: 'paypal.com' }]);
  expect(analyze(wrapped.replace('//', '//ebay.com@')).findings).toMatchObject([{ hop: 0 }, { hop: 1 }]);
});

test('what lies behind a proxy, a claim or a mail link is checked too', () => {
  const site = 'paypa1.com';
  for (const href of [
    `https://${site}.mcas.ms/`,
    `https://protect-eu.mimecast.com/s/a?domain=${site}`,
    `mailto:a@${site}`,
  ]) {
    expect(analyze(href).findings).toMatchObject([{ id: 'look-alike', site }]);
  }
});

test.each([
  ['an unknown destination', 'https://bit.ly/a', 'https://paypal.com'],
  ['the same site', 'https://sites.google.com/a', 'https://google.com'],
  ['a note', 'https://lumenwerk.de', 'lumenwerk.org'],
  ['a wrapper that leads to the named site', through('https://ebay.com').replace('//', '//ebay.com@'), ''],
])('nothing counts as imitated for %s', (_, href, text) => {
  expect(analyze(href, { text }).findings).toMatchObject([{ imitated: null }]);
});

test('text and host that borrow the same name make one finding, and two tricks make two', () => {
  const idsOf = (text) => analyze('https://pаypal.com', { text }).findings.map(({ id }) => id);
  expect(idsOf('https://paypal.com')).toEqual(['homograph']);
  expect(idsOf('https://ebay.com')).toEqual(['homograph', 'text-mismatch']);
});

test('a mild homograph does not hide a worse trick in the same host', () => {
  expect(analyze('https://paypal.com.mαster.example.net').findings).toMatchObject([
    { id: 'embedded-site', severity: 'danger' },
    { id: 'homograph', severity: 'caution' },
  ]);
});

test('of nine tricks, the eight worst are reported', () => {
  const innermost = 'https://ebay.com@3405803783/a.pdf.exe';
  const href = ['paypal.com', 'amazon.com', 'netflix.com', 'dhl.de'].reduce(
    (inner, site) => through(inner).replace('//', `//${site}@`),
    innermost,
  );
  const { findings } = analyze(`${href}#\u202E`, { text: 'https://apple.com' });
  expect(findings.map(({ severity }) => severity)).toEqual([...Array(7).fill('danger'), 'caution']);
});

test('no finding names a homograph in its misleading form', () => {
  const { findings } = analyze('https://pаypal.com', { text: 'https://ebay.com' });
  expect(findings.map(({ site }) => site)).toEqual(['xn--pypal-4ve.com', 'xn--pypal-4ve.com']);
});

test.each([
  ['https://a:hunter2.de@example.net', ''],
  ['https://paypal.com:hunter2@example.net', ''],
  ['https://hunter2%40paypal.com@example.net', ''],
  ['mailto:hunter2@example.net', 'hunter2@paypal.com'],
])('the findings for %s hold no password or mailbox', (href, text) => {
  const { findings } = analyze(href, { text });
  expect(findings).toHaveLength(1);
  expect(JSON.stringify(findings)).not.toContain('hunter2');
});

test.each([
  'HTTPS://WWW.Lumenwerk.ORG/login?a',
  ' www.lumenwerk.org. ',
  '*.lumenwerk.org',
  'me@lumenwerk.org',
  '"lumenwerk.org",',
  'first.last@lumenwerk.org',
  'lumenwerk[.]org',
])('a site is protected when typed as %j, among junk', (entry) => {
  const protect = [null, 7, '', 'no site', 'com', '[', entry];
  expect(analyze('https://lurnenwerk.org', { protect }).findings).toMatchObject([{ imitated: 'lumenwerk.org' }]);
  expect(analyze('https://login.lumenwerk.org', { protect }).findings).toEqual([]);
});

test('a protected name may be in Unicode, and the list may change between calls', () => {
  const protect = ['example.org'];
  expect(analyze('https://backerei-kuhn.de', { protect }).verdict).toBe('clear');
  protect[0] = 'Bäckerei-Kühn.de';
  expect(analyze('https://bäckerei-kühn.de.example.net', { protect }).verdict).toBe('danger');
  expect(analyze('https://bäckerei-kühn.de', { protect }).verdict).toBe('clear');
  expect(analyze('https://backerei-kuhn.de', { protect }).findings).toMatchObject([{ imitated: 'bäckerei-kühn.de' }]);
});

test('every listed site is clear itself, and is guarded', () => {
  const domains = LISTED_DOMAINS;
  const unless = (verdict, link) => domains.filter((domain) => analyze(...link(domain)).verdict !== verdict);
  expect(unless('clear', (domain) => [`https://login.${domain}`, { text: `https://login.${domain}` }])).toEqual([]);
  expect(unless('danger', (domain) => [`https://${domain}.example.net`])).toEqual([]);
  expect(unless('danger', (domain) => [`https://${domain}@example.net`])).toEqual([]);
  expect(unless('danger', (domain) => ['https://example.net', { text: `https://${domain}` }])).toEqual([]);
});

test.each(['a.', 'paypal-login-', '%20'])('findings stay small for 2 MB of %j', (unit) => {
  const long = unit.repeat(900_000 / unit.length);
  const host = unit === '%20' ? 'example' : long;
  const { findings } = analyze(`https://www.ebay.com${long}@${host}a.net/`, {
    text: `www.a.de/${long}`,
    download: long,
  });
  expect(findings.length).toBeGreaterThan(0);
  expect(JSON.stringify(findings).length).toBeLessThan(3000);
});
