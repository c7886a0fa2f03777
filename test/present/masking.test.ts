import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withoutEmails } from '../../src/present/emails.ts';
import { stringsIn, views } from './explain.ts';

const SAFE_LINK = 'https://eur01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fshop.example%2F&data=05%7Chunter2';
const viaGoogle = (href) => `https://www.google.com/url?q=${encodeURIComponent(href)}`;

test.each([
  'https://jo:hunter2@shop.example/',
  'https://jo;hunter2@shop.example/',
  'https://www.paypal.com:hunter2@shop.example/',
  'https://shop.example/?password=hunter2',
  'https://shop.example/#/login?pwd=hunter2',
  'https://shop.example/?next=ftp%3A%2F%2Fjo%3Ahunter2%40files.example%2F',
  '/login?password=hunter2',
  'jo:hunter2@shop.example/a',
  SAFE_LINK,
  viaGoogle(SAFE_LINK),
  viaGoogle('https://jo:hunter2@shop.example/'),
])('the secret in %s is masked everywhere until asked for', (href) => {
  const { card, explanation, helpDesk } = views(href, { page: 'https://mail.example/' });
  expect(stringsIn([card, explanation, helpDesk], 'secret').join('')).not.toContain('hunter2');
  expect(stringsIn(explanation).join('')).toContain('hunter2');
});

const SECRET = 'Hunter2xq';
const NAMES = 'password user[password] user%5Bpassword%5D j_password Kennwort pin token access_token txtPwd api_key';
const base64 = (text) => Buffer.from(text).toString('base64url');

/** A secret has something after it, so that masking only its start would not pass. */
const secret = fc
  .constantFrom('', 'a%26', 'a%23', 'a%40', 'a+', 'a%20', 'a%2F', 'a=', 'x'.repeat(700))
  .map((start) => start + SECRET);
const planted = fc
  .tuple(fc.constantFrom(...NAMES.split(' ')), secret)
  .chain(([name, value]) =>
    fc.constantFrom(
      `https://a.example/?${name}=${value}`,
      `https://a.example/?x=1&amp;${name}=${value}&y=2`,
      `https://a.example/?x=1;${name}=${value}`,
      `https://a.example/login;jsessionid=1;${name}=${value}`,
      `https://a.example/#${name}=${value}`,
      `https://a.example/#/login?${name}=${value}`,
      `https://a.example/#!/login;${name}=${value}`,
      `https://a.example/?j=${encodeURIComponent(JSON.stringify({ [name]: value }))}`,
      `https://a.example:99999/?${name}=${value}`,
      `https://a.example/reset-password/${SECRET}`,
      `https://a.example/#/reset/${SECRET}`,
      `https://bob:${value}@a.example/`,
      `https://bob:${value}@a.example:99999/`,
      `https://bob:a/${SECRET}@a.example/`,
      `ftp://bob;${value}@a.example/`,
      `https://www.paypal.com:${value}@a.example/`,
      `app://open?${name}=${value}`,
      `mailto:jo@a.example?body=https://a.example/?${name}=${SECRET}`,
      `javascript:open('/?${name}=${SECRET}')`,
    ),
  );
const WRAPS = [
  viaGoogle,
  (href) => `https://b.example/?next=${encodeURIComponent(href)}`,
  (href) => `https://b.example/go/${encodeURIComponent(href)}`,
  (href) => `https://b.example/#/to?u=${encodeURIComponent(href)}`,
  (href) => `https://b.example/?state=${base64(href)}`,
  (href) => `https://www.bing.com/ck/a?u=a1${base64(href)}`,
  (href) => `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(href)}&data=05`,
  (href) =>
    `https://urldefense.proofpoint.com/v2/url?u=${encodeURIComponent(href).replaceAll('-', '%2D').replaceAll('_', '%5F').replaceAll('%2F', '_').replaceAll('%', '-')}&d=1`,
];
const wrapped = fc
  .tuple(planted, fc.array(fc.constantFrom(...WRAPS), { maxLength: 2 }))
  .map(([href, wraps]) => wraps.reduce((inner, wrap) => wrap(inner), href));
const PLACES = [
  (href) => views(href),
  (href) => views(href, { text: href }),
  (href) => views('https://c.example/', { text: `Open ${href} now` }),
  (href) => views('https://c.example/', { page: href }),
  (href) => views('#top', { page: href }),
  (href) => views('next.html', { page: 'https://c.example/', base: href }),
];

test('a secret that is planted anywhere in a link, its text or its page is in no view and no report', () => {
  const isMasked = (href, place) => {
    const { report, ...shown } = place(href);
    // A piece of an encoded secret would be as bad as the secret.
    const text = stringsIn(shown, 'secret').join('');
    for (const form of [SECRET, ...[0, 1, 2].map((shift) => base64(SECRET.slice(shift)).slice(0, 8))])
      expect(text).not.toContain(form);
  };
  fc.assert(fc.property(wrapped, fc.constantFrom(...PLACES), isMasked), { seed: 1994, numRuns: 600 });
});

test('a gateway’s data about the reader is masked in a text that repeats the link', () => {
  const { report, ...shown } = views(SAFE_LINK, { text: SAFE_LINK });
  expect(stringsIn(shown, 'secret').join('')).not.toContain('hunter2');
});

test('a link cannot hide its host by making it look like a secret', () => {
  const { card, helpDesk } = views('https://a;pin=1.evil.example/?password=evil.example');
  expect(stringsIn(card).join('')).toContain('a;pin=1.evil.example');
  expect(helpDesk).toContain('hxxps://a;pin=1[.]evil[.]example/?password=••••••');
});

test('a broken link loses its password in a report too', () => {
  expect(views('https://jo:hunter2@shop.example:99999/').helpDesk).toContain('hxxps://jo:••••••@shop[.]example:99999/');
});

test.each([
  'https://shop.example/?e=jo.doe%40mail.example',
  'https://shop.example/?jo.doe@mail.example',
  'https://shop.example/?r=%2Fa%3Fe%3Djo.doe%2540mail.example',
  'https://shop.example/unsubscribe/jo.doe%40mail.example/',
  'https://shop.example/#jo.doe@mail.example',
])('the e-mail address in %s stays off the card', (href) => {
  const { card, explanation } = views(href);
  expect(stringsIn(card).join('')).not.toContain('jo.doe');
  expect(stringsIn(explanation).join('')).toContain('Holds an e-mail address');
});

test.each(['/logo@2x.png', '/@name', '/react@18.2.0/index.js', 'welcome-to-the-shop'])(
  '%s is no e-mail address',
  (text) => {
    expect(withoutEmails(text)).toBe(text);
  },
);
