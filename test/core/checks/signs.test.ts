// Invented pages, model-labelled, that show whose they are in more than their title. excuses.test.ts has the honest ones.
import { expect, test } from 'vitest';
import { analyze } from '../../../src/core/index.ts';
import { realSite } from '../../../src/present/findings.ts';

const SITE = 'lindenhof.com/a/';
const judge = (href, signs, protect) =>
  analyze(`https://${href}`, { asking: { secret: 'password', title: 'a93f0c71', ...signs }, protect });

test.for([
  ['logo', 'paypal.com', { logo: 'PayPal Logo' }],
  ['logo', 'microsoft.com', { logo: 'microsoft_logo_ee5c8d9fb6248c93.svg' }],
  ['logo', 'intesasanpaolo.com', { logo: 'logoIntesaSanpaolo@2x.png' }],
  ['logo', 'sbisec.co.jp', { logo: 'SBI証券' }],
  ['logo', 'elster.de', { logo: 'ELSTER - Ihr Online-Finanzamt', links: ['https://www.elster.de/'] }],
  ['heading', 'coinbase.com', { heading: 'Sign in to Coinbase' }],
  ['copyright', 'etsy.com', { copyright: '© 2025 Etsy, Inc.' }],
  ['copyright', 'amazon.com', { copyright: '© 1996-2025, Amazon.com, Inc. or its affiliates' }],
  ['copyright', 'rakuten.co.jp', { copyright: 'Copyright (C) Rakuten Group, Inc. All Rights Reserved.' }],
  ['icon', 'microsoft.com', { icon: 'https://aadcdn.msauth.net/shared/favicon.ico' }],
  ['icon', 'spotify.com', { icon: 'https://accounts.scdn.co/images/favicon.ico' }],
  ['links', 'microsoft.com', { links: ['https://www.microsoft.com/', 'https://privacy.microsoft.com/'] }],
  ['title', 'mercari.com', { title: 'メルカリ スマホでかんたん フリマアプリ' }],
])('the %s gives away a copy of %s', ([place, reference, signs]) => {
  expect(judge(SITE, signs).findings).toMatchObject([{ id: 'page-claim', severity: 'caution', place, reference }]);
  expect(judge(`www.${reference}/`, signs).findings).toEqual([]);
});

test.for([
  ['microsoft.com', '/common/oauth2/v2.0/authorize', { title: 'Bei Ihrem Konto anmelden' }],
  ['microsoft.com', '/9f1c0b7e-52a4-4f19-9c77-a81d3e60b2f5/oauth2/authorize', { title: 'アカウントにサインイン' }],
  ['microsoft.com', '/a', { title: 'S\u200Bign in to your account', heading: 'Enter password' }],
  ['google.com', '/v3/signin/identifier', { title: 'Sign in' }],
])('two stock signs of %s count together: %s', ([reference, path, signs]) => {
  expect(judge(`login.kq7.com${path}`, signs).findings).toMatchObject([{ place: 'stock', reference }]);
});

test.for([
  ['kq7.top/', { title: 'Sign in to your account', heading: 'Welcome back' }],
  [SITE, { icon: 'https://www.google.com/s2/favicons?domain=lindenhof.com' }],
  [SITE, { icon: 'https://pbs.twimg.com/profile_images/1/a.png' }],
  [SITE, { links: ['https://policies.google.com/', 'https://www.google.com/'] }],
  [SITE, { heading: 'Inloggen met DigiD', logo: 'DigiD' }],
  [SITE, { logo: 'btn_google_signin_dark.png' }],
  [SITE, { copyright: 'Powered by Stripe' }],
  [SITE, { copyright: '© 2025 Lindenhof. Apple and iPhone are trademarks of Apple Inc.' }],
  ['lindenhof.com/ap/signin', { title: 'Lindenhof Sign-In' }],
  ['lindenhof.com/a/Z2NwLWV1cm9wZS13ZXN0?t=8c1f77aa90c1f77aa9', {}],
  [SITE, { icon: 'no address', links: ['', 'javascript:x()'], logo: '.png', copyright: '©' }],
])('%s with %j is clear', ([href, signs]) => {
  expect(judge(href, signs).findings).toEqual([]);
});

test.for([
  { logo: 'Pellman Foods logo' },
  { heading: 'Sign in to Pellman Foods' },
  { copyright: '© 2025 Pellman Foods Ltd' },
  { icon: 'https://www.pellmanfoods.com/favicon.ico' },
])('%j is a false claim to be one of the user’s sites, but only elsewhere', (signs) => {
  const findingsOn = (href) => judge(href, signs, ['pellmanfoods.com']).findings;
  expect(findingsOn(SITE)).toMatchObject([{ id: 'page-claim', reference: 'pellmanfoods.com' }]);
  expect([findingsOn('sso.pellmanfoods.com/'), findingsOn('pellmanfoods.onelogin.com/')]).toEqual([[], []]);
});

test('nobody is sent to a site that is known only from the page’s own links', () => {
  const { findings } = judge('kq7.top/', { title: 'Maple Bank', links: ['https://www.maplebank.com/'] });
  expect(findings).toMatchObject([{ id: 'page-claim', reference: 'maplebank.com', isUnlisted: true }]);
  expect(realSite(findings)).toBeNull();
});

const ENCODED = btoa('anna.berg@example.org');

test.for([
  `#${ENCODED}`,
  `#M${ENCODED}`,
  `?${ENCODED}`,
  `?e=${ENCODED}`,
  `*${ENCODED}`,
  `#${btoa('anna%40example.org')}`,
])('%s carries a mail address in base64', (rest) =>
  expect(judge(SITE + rest).findings).toMatchObject([{ id: 'addressed-page', isEncoded: true }]),
);
