import { expect, test } from 'vitest';
import { plainText } from '../../src/present/phrase.ts';
import { answerFor } from '../../src/rules/answer.ts';
import { DEFAULTS } from '../../src/settings/model.ts';
import { english } from '../present/translate.ts';

const PAGE = 'https://mail.example/inbox';
const OWN = 'https://www.mail.example/help';
const HONEST = 'https://shop.example/';
const CAUTION = 'https://paypal-login.example.net/';
const DECEPTIVE = 'https://www.paypal.com.other.example/';
const wrapped = (href) => `https://www.google.com/url?q=${href}`;

const answer = (href, { shown, isTouch, deceptiveKeys, tabUrl = PAGE, ...settings } = {}) =>
  answerFor(english, { link: { href, page: PAGE }, shown, isTouch, deceptiveKeys }, tabUrl, {
    ...DEFAULTS,
    ...settings,
  });

test.each([
  ['all', [OWN, HONEST, CAUTION, DECEPTIVE]],
  ['leaving', [HONEST, CAUTION, DECEPTIVE]],
  ['warnings', [CAUTION, DECEPTIVE]],
  ['never', []],
])('with showCard set to %s, the links with a card are %j', (showCard, expected) => {
  expect([OWN, HONEST, CAUTION, DECEPTIVE].filter((href) => answer(href, { showCard }).card)).toEqual(expected);
});

test.each([
  ['javascript:void 0', false],
  ['about:blank', false],
  ['blob:https://mail.example/1', false],
  ['blob:https://other.example/1', true],
  ['mailto:jo@mail.example', true],
  ['https://bit.ly/abc', true],
  [wrapped(OWN), true],
  ['http://shop.example:99999/', true],
])('%s counts as leaving the site: %s', (href, leaves) => {
  expect(answer(href).card !== null).toBe(leaves);
});

test('only a warning skips the delay', () => {
  expect([HONEST, CAUTION, DECEPTIVE].map((href) => answer(href, { cardDelay: 900 }).delay)).toEqual([900, 0, 0]);
});

test('only a deceptive link is held, with or without a card, unless the guard is off', () => {
  expect([OWN, HONEST, CAUTION, DECEPTIVE].filter((href) => answer(href).hold)).toEqual([DECEPTIVE]);
  expect(answer(DECEPTIVE, { showCard: 'never' }).hold.card.label).toBe('Deceptive link');
  expect(answer(DECEPTIVE, { guard: false })).toMatchObject({ hold: null, mayHold: false });
});

test('under a finger an amber link is held too, and every link has a card for a long press', () => {
  const links = [OWN, HONEST, CAUTION, DECEPTIVE];
  const touched = (href, settings) => answer(href, { isTouch: true, ...settings });
  expect(links.filter((href) => touched(href).hold)).toEqual([CAUTION, DECEPTIVE]);
  expect(links.filter((href) => touched(href).card && touched(href).delay === 0)).toEqual(links);
  expect(touched(CAUTION, { guard: false, showCard: 'never' })).toMatchObject({ hold: null, card: null });
});

test('where the administrator allows no going on, a red question says so and an amber one keeps its way on', () => {
  const hold = (href, shown) => answer(href, { shown, allowGoingOn: false, holdCautions: true }).hold;
  for (const red of [hold(DECEPTIVE), hold('https://other.example/', HONEST)]) {
    expect(red.on).toBeUndefined();
    expect([red.advice, red.question]).toEqual(Array(2).fill(expect.stringContaining('Your administrator')));
  }
  expect(plainText(hold(CAUTION).on)).toBe('example.net');
});

test('where the administrator allows no going on, a second link to a red link’s destination offers none either', () => {
  const deceptiveKeys = [answer(DECEPTIVE).deceptiveKey];
  const second = (allowGoingOn) => answer('https://other.example/', { deceptiveKeys, allowGoingOn }).hold;
  expect(plainText(second(true).on)).toBe('other.example');
  expect(second(false).on).toBeUndefined();
});

test('only a neutral card that nobody asked for keeps off a page’s controls', () => {
  const skips = (href, more) => answer(href, more).skipsControls;
  expect(skips(HONEST)).toBe(true);
  expect([skips(CAUTION), skips(HONEST, { isTouch: true }), skips(HONEST, { showCard: 'all' })]).toEqual([
    false,
    false,
    false,
  ]);
});

test('a link swapped for another site is held, unless that host is trusted', () => {
  const swap = (settings) => answer('https://other.example/', { shown: HONEST, ...settings }).hold;
  expect(swap().card.label).toBe('The link changed as you chose it');
  expect(swap({ trustedHosts: ['other.example'] })).toBeNull();
});

test('a deceptive link swapped for the page’s redirector is held as what it was', () => {
  const { hold } = answer('https://mail.example/out?id=7', { shown: DECEPTIVE });
  expect(plainText(hold.card.headline)).toBe('Goes to other.example, not paypal.com');
});

test('pausing follows the tab’s site, not the frame’s', () => {
  const pausedSites = ['mail.example'];
  expect(answer(DECEPTIVE, { pausedSites })).toMatchObject({ card: null, hold: null, mayHold: false });
  expect(answer(DECEPTIVE, { pausedSites, tabUrl: 'https://news.example/' }).hold).not.toBeNull();
});

test('a wrapper’s address is not direct, even before it names a target', () => {
  expect([HONEST, wrapped(HONEST), wrapped('')].map((href) => answer(href).isDirect)).toEqual([true, false, false]);
});

test('nor is a forwarder’s, since its query can be changed to lead anywhere', () => {
  expect(answer('https://shop.example/out.php?url=https://other.example/').isDirect).toBe(false);
});

test('cautions are held on request, but only while the guard is on', () => {
  const held = (settings) => [HONEST, CAUTION].filter((href) => answer(href, settings).hold);
  expect(held({ holdCautions: true })).toEqual([CAUTION]);
  expect(held({ holdCautions: true, guard: false })).toEqual([]);
});

const ask = (link, deceptiveKeys, settings) =>
  answerFor(english, { link: { ...link, page: PAGE }, deceptiveKeys }, PAGE, { ...DEFAULTS, ...settings });

test.each([
  [true, 'https://other.example/a', 'https://www.other.example/b'],
  [true, 'https://other.example/a', wrapped('https://other.example/b')],
  [false, 'https://other.example/a', HONEST],
  [true, 'https://sites.google.com/view/a', 'https://sites.google.com/view/a#top'],
  [false, 'https://sites.google.com/view/a', 'https://sites.google.com/view/b'],
  [false, 'https://www.paypal.com@github.com/a', 'https://github.com/b'],
  [false, 'https://www.paypal.com@mail.example/a', 'https://mail.example/b'],
])('it is %s that a deceptive link to %s gets %s held too', (expected, deceptive, other) => {
  const { deceptiveKey } = ask({ href: deceptive, text: 'https://www.paypal.com/' });
  expect(deceptiveKey).not.toBeNull();
  expect(ask({ href: other }, [deceptiveKey]).hold !== null).toBe(expected);
});

test('a shared destination is a warning at once, unless its host is trusted', () => {
  const link = { href: 'https://other.example/' };
  expect(ask(link, ['other.example'])).toMatchObject({ delay: 0, card: { verdict: 'caution', isWarning: true } });
  expect(ask(link, ['other.example'], { trustedHosts: ['other.example'] }).hold).toBeNull();
});

test('of several addresses the worst counts, and honest ones get no card that could name the wrong one', () => {
  expect(ask({ href: HONEST, alternatives: [CAUTION, DECEPTIVE] }).hold.card.verdict).toBe('danger');
  expect(ask({ href: HONEST, alternatives: ['https://other.example/'] })).toMatchObject({ card: null, hold: null });
});
