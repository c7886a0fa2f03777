import { describe, expect, test } from 'vitest';
import { pageAddress } from '../../src/core/url/page.ts';
import { signInSite } from '../../src/journey/form.ts';
import { plainText } from '../../src/present/phrase.ts';
import { presentSiteLine } from '../../src/present/site-line.ts';
import { english } from '../present/translate.ts';
import { at, atMail, CLAIM, DECEPTIVE, MAIL, PASSWORD, SHOP, startBrowser, USER } from './browser.ts';

const FORWARDER = 'https://click.brief.example/ls/click?upn=u001.AAAA';
const CARD = { type: 'text', autocomplete: 'cc-number' };
const CODE = { type: 'text', autocomplete: 'one-time-code' };

/** A tab whose arrival was never reported. */
const unseenAt = (href) => Object.assign(startBrowser().newTab(), { href });

function afterLink(href, link) {
  const tab = atMail();
  tab.follow(href, link);
  return tab;
}

describe('a warning', () => {
  test('needs nothing remembered', () => {
    expect(unseenAt(DECEPTIVE).enter()).toMatchObject({ does: 'stop', isHeld: true });
    expect(unseenAt(SHOP).enter({ title: 'PayPal' })).toMatchObject({ does: 'ask', isHeld: true });
  });

  test('comes from a saved attachment’s title too', () => {
    const does = (title) => unseenAt('file:///home/jo/invoice.html').enter({ title }).does;
    expect(['Sign in to Microsoft', 'Rota'].map(does)).toEqual(['ask', 'nothing']);
  });

  test('comes from a title whose name stands behind invisible padding', () => {
    expect(at(SHOP).enter({ title: '\u200b \u2800'.repeat(400) + CLAIM }).does).toBe('ask');
  });

  test('comes from what the link said, also on a page that has a forwarder’s shape', () => {
    expect(afterLink(SHOP, { text: 'Open in DocuSign' }).enter().does).toBe('ask');
    expect(afterLink(FORWARDER, { text: 'github.com' }).enter().does).toBe('ask');
  });

  test('does not come from a link’s caution that single sign-on has since explained', () => {
    const link = { href: FORWARDER, text: 'https://harbourline.slack.com/archives/a' };
    expect(afterLink('https://sso.harbourline.com/', link).enter().does).toBe('sso.harbourline.com');
    expect(afterLink(SHOP, link).enter().does).toBe('ask');
  });

  test('comes from a frame’s own address and title, and from the title around it', () => {
    expect(at(SHOP).enter({ frame: { href: DECEPTIVE }, fields: [CARD] }).does).toBe('ask');
    expect(at(SHOP).enter({ frame: { href: 'https://kx7.example/', title: 'PayPal' } }).does).toBe('ask');
    expect(at(SHOP).enter({ frame: { href: 'https://kx7.example/' }, title: CLAIM }).does).toBe('ask');
  });

  test('is about the opener, in a window that a script wrote', () => {
    const written = Object.assign(at(SHOP).open(), { href: 'about:blank' });
    expect(written.enter({ title: CLAIM }).journey.warned.page.href).toBe(SHOP);
  });

  test('still holds the typing after a confirmed link', () => {
    const tab = atMail();
    tab.follow(DECEPTIVE, {}, true);
    expect(tab.enter().does).toBe('ask');
  });

  test('does not come on a paused site', () => {
    expect(at(SHOP, { pausedSites: ['harbour-roofing.example'] }).enter({ title: CLAIM }).effects).toEqual([]);
  });
});

describe('the page is judged, not the field', () => {
  test.each([
    ['the user name above a password', { fields: [USER, PASSWORD] }, 'ask'],
    ['a keypad', { move: 'button' }, 'ask'],
    ['the name on a card', { fields: [{ type: 'text', autocomplete: 'cc-name' }] }, 'ask'],
    ['a form with no secret', { fields: [USER] }, 'nothing'],
    ['no move yet', { move: 'none' }, 'nothing'],
  ])('%s', (_, form, does) => {
    expect(at(SHOP).enter({ title: CLAIM, ...form })).toMatchObject({ does, isSuspect: true, isHeld: does === 'ask' });
  });

  test('the other signs are wanted only for a secret, and before the site is named', () => {
    const enter = (field) => at(SHOP).enter({ fields: [field], hasAllSigns: false });
    expect([CARD, USER].map(enter)).toMatchObject([{ needsSigns: true, does: 'nothing' }, { does: 'nothing' }]);
    expect(enter(USER).needsSigns).toBeUndefined();
  });

  test('an honest page is not suspect, until its claim changes', () => {
    const tab = at(SHOP);
    expect(tab.enter().isSuspect).toBeFalsy();
    expect(tab.enter({ title: CLAIM }).does).toBe('ask');
  });

  test('a claim in the first step lasts while the tab stays on the site, and goes with its windows', () => {
    const tab = at(SHOP);
    tab.enter({ title: CLAIM, fields: [USER] });
    const opened = tab.open();
    opened.arrive(`${SHOP}/window`);
    expect(opened.enter().does).toBe('ask');
    tab.arrive(`${SHOP}/password`);
    expect(tab.enter().does).toBe('ask');
    tab.arrive('https://third.example/');
    expect(tab.enter().isHeld).toBe(false);
  });

  test('a frame’s claim in the first step counts for that frame, and for a password only', () => {
    const tab = at(SHOP);
    const frame = { href: 'https://kx7.example/' };
    tab.enter({ frame: { ...frame, title: 'PayPal' }, fields: [USER] });
    expect([tab.enter(), tab.enter({ frame, fields: [CARD] })].map(({ isHeld }) => isHeld)).toEqual([false, false]);
    expect(tab.enter({ frame }).does).toBe('ask');
  });

  test.each([
    ['a search', { fields: [{ type: 'text', name: 'q' }] }],
    ['a press beside a newsletter’s box', { fields: [USER], move: 'elsewhere' }],
  ])('%s on a page about a brand is no first step', (_, form) => {
    const tab = at(SHOP);
    tab.enter({ title: 'PayPal', ...form });
    tab.arrive(`${SHOP}/account`);
    expect(tab.enter().isHeld).toBe(false);
  });
});

describe('remembering a sign-in', () => {
  const ON = { rememberSignIns: true };
  const remembered = (tab, form) => tab.enter({ type: 'send', ...form }).effect('rememberSignIn')?.site;

  test('learns the site of a secret that is sent', () => {
    expect(remembered(at(SHOP, ON), { fields: [USER, PASSWORD] })).toBe('harbour-roofing.example');
  });

  test.each([
    ['unasked', at(SHOP), {}],
    ['in a private window', at(SHOP, ON, { isPrivate: true }), {}],
    ['from a form with no secret', at(SHOP, ON), { fields: [USER] }],
    ['on a shared host', at('https://sites.google.com/view/a', ON), {}],
    ['on a paused site', at(SHOP, { ...ON, pausedSites: ['harbour-roofing.example'] }), {}],
  ])('learns nothing %s', (_, tab, form) => expect(remembered(tab, form)).toBeUndefined());

  test('learns nothing from a false page, even after going on', () => {
    const tab = at(SHOP, ON);
    tab.enter({ title: CLAIM });
    tab.answer(true);
    expect(remembered(tab)).toBeUndefined();
  });
});

describe('the calm line', () => {
  function reached(how) {
    const tab = startBrowser().newTab();
    tab.arrive(SHOP, how);
    return tab;
  }

  test.each([
    ['after a link', at(SHOP), true],
    ['after another site', reached({ entries: 2, referrer: MAIL }), true],
    ['in a tab from outside', reached({ entries: 1 }), true],
    ['on a typed address', reached({ entries: 2 }), false],
    ['on one of My sites', at(SHOP, { protectedSites: ['harbour-roofing.example'] }), false],
    ['on a trusted host', at(SHOP, { trustedHosts: ['harbour-roofing.example'] }), false],
    ['on a paused site', at(SHOP, { pausedSites: ['harbour-roofing.example'] }), false],
    ['when it is turned off', at(SHOP, { nameSite: false }), false],
    ['when cards are turned off', at(SHOP, { showCard: 'never' }), false],
  ])('%s', (_, tab, shows) => {
    expect(tab.enter().does).toBe(shows ? 'harbour-roofing.example' : 'nothing');
  });

  test('shows at the secret, once a visit, and the page cannot use it up', () => {
    const tab = at(SHOP);
    const forms = [{ fields: [USER, PASSWORD] }, { move: 'none' }, { isByUser: false }, {}, {}];
    expect(forms.map((form) => tab.enter(form).named !== undefined)).toEqual([false, false, true, true, false]);
  });

  test('is foretold from elsewhere in its form, exactly when it is going to show', () => {
    const tab = at(SHOP);
    const foretold = [{ move: 'none' }, { fields: [USER, PASSWORD] }].map((form) => tab.enter(form).namedNext);
    expect(tab.enter({ fields: [USER] }).namedNext).toBeUndefined();
    const { named } = tab.enter();
    expect(named.address.hostKey).toBe('harbour-roofing.example');
    expect(foretold).toEqual([named, named]);

    const ahead = { move: 'none' };
    const without = {
      'once it has shown': tab.enter(ahead),
      'on a false page': at(SHOP).enter({ ...ahead, title: CLAIM }),
      'on a familiar site': at('https://www.paypal.com/signin').enter(ahead),
      'when it is turned off': at(SHOP, { nameSite: false }).enter(ahead),
      'in a frame': at(SHOP).enter({ ...ahead, frame: { href: SHOP, title: 'Sign in' } }),
    };
    for (const [name, { namedNext }] of Object.entries(without)) expect(namedNext, name).toBeUndefined();
  });

  test.each([
    ['https://www.paypal.com/signin', 'nothing'],
    ['http://192.168.0.1/', 'nothing'],
    ['https://rota.sharepoint.com/', 'rota.sharepoint.com'],
  ])('on %s names %s', (href, named) => expect(at(href).enter().does).toBe(named));

  test('names the shop around a payment or 3-D Secure frame, and a stranger’s frame that wants a password', () => {
    const frame = { href: 'https://acs.issuer.example/', title: 'Barclays' };
    for (const field of [CARD, CODE]) {
      expect(at(SHOP).enter({ frame, fields: [field] }).does).toBe('harbour-roofing.example');
    }
    expect(at(SHOP).enter({ frame: { ...frame, title: 'Sign in' } }).does).toBe('acs.issuer.example');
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
