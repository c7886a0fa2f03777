import { describe, expect, test } from 'vitest';
import { at, atMail, CLAIM, DECEPTIVE, MAIL, SHOP } from './browser.ts';

function asked(tab = at(SHOP)) {
  tab.enter({ title: CLAIM });
  return tab;
}

const types = ({ effects }) => effects.map(({ type }) => type);

describe('an open question', () => {
  test('holds the frames before it opens, and is recorded', () => {
    expect(types(at(SHOP).enter({ title: CLAIM }))).toEqual(['hold', 'ask', 'badge', 'record']);
  });

  test('comes forward at every key or press, but not for the page’s own doings', () => {
    const tab = asked();
    expect(tab.press()).toMatchObject({ does: 'ask', isHeld: true });
    expect(tab.enter({ title: 'Harmless' })).toMatchObject({ effects: [], isHeld: true });
  });

  test('does not open for a tab in the background, until the user is there', () => {
    const tab = at(SHOP);
    const source = { isInFront: false };
    expect(tab.enter({ title: CLAIM, source })).toMatchObject({ does: 'nothing', isHeld: true });
    expect([tab.press(source).does, tab.press().does]).toEqual(['nothing', 'ask']);
  });

  test('outlasts the site’s own navigations, and not the site', () => {
    const tab = asked();
    expect(tab.forward(`${SHOP}/next`).isHeld).toBe(true);
    expect(tab.arrive(MAIL).isHeld).toBe(false);
  });

  test('lets go once the site is paused', () => {
    const tab = asked();
    tab.browser.settings.pausedSites = ['harbour-roofing.example'];
    expect(tab.press().effects).toEqual([{ type: 'hold', isHeld: false }]);
  });

  test('takes the place of a warning that the page has kept from showing', () => {
    const tab = at(DECEPTIVE);
    expect(tab.press().does).toBe('nothing');
    tab.browser.now += 2000;
    expect(tab.press().does).toBe('ask');
  });

  test('closes with its page’s tab, which leaves nothing behind', () => {
    const tab = asked().click({ href: MAIL });
    const { effects, journey, clicks } = tab.send({ type: 'close' });
    expect([effects, journey.visits, clicks]).toEqual([[{ type: 'closeQuestion', showsPage: false }], [], []]);
  });
});

describe('going back', () => {
  test('accepts nothing, and holds the page for as long as it is there', () => {
    const tab = asked();
    expect(tab.answer(false)).toMatchObject({ isHeld: true, journey: { accepted: [] } });
    tab.arrive(MAIL, { by: 'history' });
    tab.follow(SHOP);
    expect(tab.enter({ title: CLAIM }).does).toBe('ask');

    const stopped = at(DECEPTIVE);
    expect(stopped.answer(false).effects).toEqual([]);
    expect(stopped.arrive(DECEPTIVE).isStopped).toBe(true);
  });

  test('is one step where that ends on the link’s page, and else goes there directly', () => {
    const start = { href: MAIL };
    expect(asked().answer(false).effect('leave')).toMatchObject({ start, isOneStep: true });
    const padded = asked();
    padded.entries += 3;
    padded.press();
    expect(padded.answer(false).effect('leave')).toMatchObject({ start, isOneStep: false });
  });

  test('closes a new tab', () => {
    const tab = atMail().click({ href: SHOP }).open();
    tab.arrive(SHOP);
    expect(asked(tab).answer(false).effects).toEqual([
      { type: 'leave', start: null, isOneStep: false },
      { type: 'closeQuestion', showsPage: false },
    ]);
  });
});

describe('going on', () => {
  test('releases the page before it is shown, and lasts for that site in that tab', () => {
    const tab = asked();
    expect(tab.answer(true).effects).toMatchObject([
      { type: 'hold', isHeld: false },
      { type: 'closeQuestion', showsPage: true },
      { type: 'record', warning: { link: SHOP, wentOn: true } },
    ]);
    expect(tab.arrive(`${SHOP}/next`).verdict).toBe('caution');
    expect(tab.enter({ title: CLAIM })).toMatchObject({ does: 'nothing', isHeld: false });
    const other = tab.browser.newTab();
    other.arrive(SHOP);
    expect(other.enter({ title: CLAIM }).does).toBe('ask');
  });

  test('covers one tenant of a shared host', () => {
    const tab = asked(at('https://sites.google.com/view/one'));
    tab.answer(true);
    const doesAt = (path) => {
      tab.arrive(`https://sites.google.com/view/${path}`);
      return tab.enter({ title: CLAIM }).does;
    };
    expect(['one/next', 'two'].map(doesAt)).toEqual(['nothing', 'ask']);
  });

  test('covers the site that was asked about, though the page has since sent the tab to another', () => {
    const tab = asked();
    const { warned } = tab.journey;
    tab.forward('https://third.example/');
    expect(asked(tab).answer(true, warned).isHeld).toBe(true);
  });

  test('does not cover a deceptive frame', () => {
    const tab = asked();
    tab.answer(true);
    expect(tab.enter({ frame: { href: DECEPTIVE } }).does).toBe('ask');
  });

  test('counts for nothing where a policy forbids it', () => {
    expect(asked(at(SHOP, { allowTypingAnyway: false })).answer(true).isHeld).toBe(true);
    const tab = at(SHOP, { allowGoingOn: false });
    tab.enter({ frame: { href: DECEPTIVE } });
    expect(tab.answer(true).isHeld).toBe(true);
  });
});
