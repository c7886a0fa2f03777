import { describe, expect, test } from 'vitest';
import { pageAddress } from '../../src/core/url/page.ts';
import { plainText } from '../../src/present/phrase.ts';
import { presentSiteLine } from '../../src/present/site-line.ts';
import { accept, NO_PAGES } from '../../src/rules/arrival.ts';
import { decideField, signInSite, wantsLine } from '../../src/rules/field.ts';
import { DEFAULTS } from '../../src/settings/model.ts';
import { english } from '../present/translate.ts';
import { arrive, click } from './tab.ts';

const SHOP = 'https://harbour-roofing.example/a';
const DECEPTIVE = 'https://www.paypal.com.verify-id.example/login';

const byLink = (href, text = 'Read more') => arrive(href, { clicks: [click({ href, text })] }).pages;

/** `stop`, `ask`, `nothing`, or the host that the line names. */
function atField(href, { title = 'Sign in', secret = 'password', frame, pages = byLink(href), ...settings } = {}) {
  const facts = { secret, tab: { href, title }, frame, pages };
  const applied = { ...DEFAULTS, ...settings };
  const outcome = decideField(facts, applied);
  if (outcome.does !== 'allow') return outcome.does;
  return !outcome.isWarned && wantsLine(outcome.address, facts, applied) ? outcome.address.hostKey : 'nothing';
}

describe('a warning', () => {
  test('needs nothing remembered', () => {
    expect(atField(DECEPTIVE, { pages: NO_PAGES })).toBe('stop');
    expect(atField(SHOP, { pages: NO_PAGES, title: 'PayPal' })).toBe('ask');
  });

  test('comes from a saved attachment’s title too', () => {
    const file = 'file:///home/jo/invoice.html';
    expect(['Sign in to Microsoft', 'Rota'].map((title) => atField(file, { pages: NO_PAGES, title }))).toEqual([
      'ask',
      'nothing',
    ]);
  });

  test('comes from what the link said, also on a page that has a forwarder’s shape', () => {
    expect(atField(SHOP, { pages: byLink(SHOP, 'Open in DocuSign') })).toBe('ask');
    const forwarder = 'https://click.brief.example/ls/click?upn=u001.AAAA';
    expect(atField(forwarder, { pages: byLink(forwarder, 'github.com') })).toBe('ask');
  });

  test('does not come from a link’s caution that single sign-on has since explained', () => {
    const [sso, text] = ['https://sso.harbourline.com/', 'https://harbourline.slack.com/archives/a'];
    const clicks = [click({ href: 'https://click.brief.example/ls/click?upn=u001.AAAA', text })];
    expect(atField(sso, { pages: arrive(sso, { clicks }).pages })).toBe('sso.harbourline.com');
    expect(atField(SHOP, { pages: arrive(SHOP, { clicks }).pages })).toBe('ask');
  });

  test('comes from a frame’s own address and title', () => {
    expect(atField(SHOP, { frame: { href: DECEPTIVE, title: '' }, secret: 'card' })).toBe('ask');
    expect(atField(SHOP, { frame: { href: 'https://kx7.example/', title: 'PayPal' } })).toBe('ask');
  });

  test('is not repeated after going on, unless a policy forbids that for a red one', () => {
    const pages = accept(byLink(DECEPTIVE), ['verify-id.example']);
    expect(atField(DECEPTIVE, { pages })).toBe('nothing');
    expect(atField(SHOP, { pages, frame: { href: DECEPTIVE, title: '' }, allowGoingOn: false })).toBe('ask');
  });

  test('still holds the typing after a confirmed link', () => {
    const { pages } = arrive(DECEPTIVE, { clicks: [click({ href: DECEPTIVE }, { isConfirmed: true })] });
    expect(atField(DECEPTIVE, { pages })).toBe('ask');
  });
});

describe('the calm line', () => {
  test.each([
    ['after a link', {}, true],
    ['after another site', { pages: arrive(SHOP, { referrer: 'https://news.example/' }).pages }, true],
    ['in a tab from outside', { pages: arrive(SHOP, { entries: 1 }).pages }, true],
    ['on a typed address', { pages: arrive(SHOP).pages }, false],
    ['on one of My sites', { protectedSites: ['harbour-roofing.example'] }, false],
    ['on a trusted host', { trustedHosts: ['harbour-roofing.example'] }, false],
    ['on a paused site', { pausedSites: ['harbour-roofing.example'] }, false],
    ['when it is turned off', { nameSite: false }, false],
    ['when cards are turned off', { showCard: 'never' }, false],
  ])('%s', (_, facts, shows) => {
    expect(atField(SHOP, facts)).toBe(shows ? 'harbour-roofing.example' : 'nothing');
  });

  test.each([
    ['https://www.paypal.com/signin', 'nothing'],
    ['http://192.168.0.1/', 'nothing'],
    ['https://rota.sharepoint.com/', 'rota.sharepoint.com'],
  ])('on %s names %s', (href, named) => expect(atField(href)).toBe(named));

  test('names the shop around a payment or 3-D Secure frame, and a stranger’s frame that wants a password', () => {
    const frame = { href: 'https://acs.issuer.example/', title: 'Barclays' };
    expect(['card', 'code'].map((secret) => atField(SHOP, { frame, secret }))).toEqual(
      Array(2).fill('harbour-roofing.example'),
    );
    expect(atField(SHOP, { frame: { ...frame, title: 'Sign in' } })).toBe('acs.issuer.example');
  });

  test('says how the tab came, and who can publish there', () => {
    const news = { by: 'link', from: 'mail.example.org', isFirst: true };
    const { headline, sentences } = presentSiteLine(english, pageAddress('https://a.rota.pages.dev/'), news);
    expect([headline, ...sentences].map(plainText)).toEqual([
      'You are on rota.pages.dev',
      'First sign-in here.',
      'A link on mail.example.org led here.',
      'Anyone can publish here. Cloudflare only hosts the page.',
    ]);
  });
});

test.each([
  ['https://login.shop.example/', 'shop.example'],
  ['https://a.rota.weebly.com/', 'rota.weebly.com'],
  ['https://sites.google.com/view/a', null],
])('a sign-in at %s is remembered as %s', (href, site) => expect(signInSite(pageAddress(href))).toBe(site));
