import { expect, test } from 'vitest';
import { analyze } from '../../../src/core/index.ts';
import { identityOf, sameOwner } from '../../../src/core/sites/owner.ts';
import { isOpenHost } from '../../../src/core/url/open-hosts.ts';

const at = (host) => analyze(`https://${host}/`).link;

test.each([
  ['www.example.org', 'shop.example.org', true],
  ['twitter.com', 'x.com', true],
  ['www.amazon.de', 'amazon.co.jp', true],
  ['www.amazon.com.be', 'amazon.com', true],
  ['other.com.be', 'amazon.com', false],
  ['www.hmrc.gov.uk', 'www.leeds.gov.uk', false],
  ['anna.github.io', 'www.anna.github.io', true],
  ['anna.github.io', 'bert.github.io', false],
  ['github.com', 'anna.github.io', false],
  ['paypal.com', 'paypal.top', false],
  ['example.org', 'example.net', false],
  ['mail.google.com', 'sites.google.com', false],
  ['a.sharepoint.com', 'b.sharepoint.com', false],
  ['paypal.com', 'www-paypal-com.translate.goog', false],
])('%s and %s have one owner: %s', (a, b, expected) => {
  expect(sameOwner(at(a), at(b))).toBe(expected);
  expect(sameOwner(at(b), at(a))).toBe(expected);
});

test('links without a host have no owner', () => {
  expect(sameOwner(analyze('tel:1').link, analyze('tel:1').link)).toBe(false);
});

test.each([
  ['sites.google.com', true],
  ['firm.sharepoint.com', true],
  ['shop.pages.dev', true],
  ['www.google.com', false],
  ['notsharepoint.com', false],
])('anyone can publish on %s: %s', (host, expected) => {
  expect(isOpenHost(at(host))).toBe(expected);
});

test.each([
  ['https://www.example.org/a', 'https://shop.example.org/b', true],
  ['https://twitter.com/a', 'https://x.com/b', true],
  ['https://a.weebly.com/', 'https://b.weebly.com/', false],
  ['https://sites.google.com/view/one', 'https://sites.google.com/view/one/next?a', true],
  ['https://sites.google.com/view/one', 'https://sites.google.com/view/two', false],
  ['https://sites.google.com/u/0/d/one', 'https://sites.google.com/u/0/d/two', false],
  ['https://storage.googleapis.com/one/a.html', 'https://storage.googleapis.com/one/b.html', true],
  ['https://storage.googleapis.com/one/a.html', 'https://storage.googleapis.com/two/a.html', false],
  [
    'https://forms.office.com/Pages/ResponsePage.aspx?id=1',
    'https://forms.office.com/Pages/ResponsePage.aspx?id=2',
    false,
  ],
  ['file:///tmp/a.html', 'file:///tmp/a.html#top', true],
  ['file:///tmp/a.html', 'file:///tmp/b.html', false],
])('%s and %s have one identity: %s', (a, b, expected) => {
  expect(identityOf(analyze(a).link) === identityOf(analyze(b).link)).toBe(expected);
});
