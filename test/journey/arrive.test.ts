import { describe, expect, test } from 'vitest';
import { possibleClicks, recentClicks } from '../../src/journey/way.ts';
import { presentArrival } from '../../src/present/arrival.ts';
import { plainText } from '../../src/present/phrase.ts';
import { english } from '../present/translate.ts';
import { at, atMail, DECEPTIVE, MAIL, startBrowser } from './browser.ts';

const SHORT = 'https://bit.ly/EXAMPLE0000';
const MIMECAST = 'https://protect-eu.mimecast.com/s/AbCdEfGh?domain=github.com';
const FORWARDER = 'https://click.brief.example/ls/click?upn=u001.AAAA';
const OTHER = 'https://other.example/';
const PROMISING = { href: SHORT, text: 'github.com' };

describe('the address on which a tab ends', () => {
  test.each([
    [DECEPTIVE, 'danger'],
    ['https://www.paypal.com@other.example/', 'danger'],
    ['https://www.paypal.com.verify-id.example/ls/click?upn=u001.AAAA', 'danger'],
    ['https://www-paypal-com-verify--id-example.translate.goog/login', 'danger'],
    ['https://paypa1.com/', 'caution'],
    ['https://www.paypal.com/signin', 'clear'],
    ['https://scanner.example/report/invoice.pdf.exe', 'clear'],
    [`https://www.google.com/url?q=${DECEPTIVE}`, 'clear'],
  ])('%s is %s', (href, verdict) => {
    const isStopped = verdict === 'danger';
    expect(atMail().arrive(href)).toMatchObject({ verdict, isStopped, isHeld: isStopped });
  });

  test('a frame reports no arrival', () => {
    const arrival = { by: 'navigation', startedAt: 0, entries: 1, referrer: '' };
    expect(atMail().send({ type: 'arrive', arrival }, { isTopFrame: false, url: DECEPTIVE }).effects).toEqual([]);
  });

  test('an honest page ends the warning about the one before, which the warning page can still read', () => {
    const { verdict, isHeld, journey } = at(DECEPTIVE).arrive('https://news.example/');
    expect([verdict, isHeld, journey.warned.page.href]).toEqual(['clear', false, DECEPTIVE]);
  });

  test.each([
    { checkArrivals: false },
    { pausedSites: ['verify-id.example'] },
    { trustedHosts: ['www.paypal.com.verify-id.example'] },
  ])('%j lets a deceptive page be', (settings) => {
    expect(atMail(settings).arrive(DECEPTIVE)).toMatchObject({ isStopped: false, verdict: 'clear' });
  });

  test('the strict level stops an amber address, but no broken promise', () => {
    const settings = { holdCautions: true };
    expect(atMail(settings).arrive('https://paypa1.com/').isStopped).toBe(true);
    const broken = atMail(settings).follow(OTHER, { href: SHORT, text: 'https://github.com/a' });
    expect(broken).toMatchObject({ verdict: 'caution', isStopped: false });
  });

  test('only a new tab has nowhere to go back to', () => {
    const startAfter = (entries) =>
      startBrowser().newTab().arrive(DECEPTIVE, { entries }).journey.warned.visit.way.start;
    expect([1, 4].map(startAfter)).toEqual([null, { href: 'about:blank', entries: 3 }]);
  });

  test('Back from the warning leaves the stopped page, but Forward into it is warned of', () => {
    expect(at(DECEPTIVE).arrive(DECEPTIVE, { by: 'history' }).effect('leave').start.href).toBe(MAIL);
    expect(at(DECEPTIVE).arrive(DECEPTIVE, { by: 'reload' }).isStopped).toBe(true);
    for (const how of [{ by: 'history' }, {}]) {
      const tab = at(DECEPTIVE);
      tab.arrive(MAIL, { by: 'history' });
      expect(tab.arrive(DECEPTIVE, how).isStopped).toBe(true);
    }
  });

  test('Back to a page that forwards to the stopped one leaves both', () => {
    const tab = at(DECEPTIVE);
    tab.arrive(SHORT, { by: 'history' });
    expect(tab.forward(DECEPTIVE).effect('leave').start.href).toBe(MAIL);
  });

  test('someone who confirmed the link is not stopped, then or later in that tab', () => {
    const tab = atMail();
    expect(tab.follow(DECEPTIVE, {}, true)).toMatchObject({ verdict: 'danger', isStopped: false });
    tab.arrive('https://news.example/');
    expect(tab.arrive(DECEPTIVE).isStopped).toBe(false);
    expect(tab.arrive('https://www.paypal.com.other.example/').isStopped).toBe(true);
  });

  test('going on at an open host vouches for no other tenant', () => {
    const [one, other] = ['a', 'b'].map((name) => `https://www.paypal.com.${name}.weebly.com/`);
    const tab = at(one);
    tab.answer(true);
    expect([one, other].map((href) => tab.arrive(href).isStopped)).toEqual([false, true]);
  });

  test('where the policy allows no going on, an earlier choice does not count', () => {
    const tab = at(DECEPTIVE, { allowGoingOn: false });
    tab.answer(true);
    expect(tab.arrive(DECEPTIVE).isStopped).toBe(true);
  });

  test('a new tab skips the warning only for what its opener went on to', () => {
    const opener = at(DECEPTIVE);
    expect(opener.open().arrive(DECEPTIVE).isStopped).toBe(true);
    opener.answer(true);
    expect(opener.open().arrive(DECEPTIVE).isStopped).toBe(false);
    expect(opener.open().arrive('https://www.paypal.com.other.example/').isStopped).toBe(true);
    const older = opener.open();
    older.arrive(OTHER);
    expect(older.arrive(DECEPTIVE).isStopped).toBe(true);
  });

  test('a warning is recorded with the link that led to it, and an honest page is not', () => {
    expect(atMail().follow(DECEPTIVE, { href: SHORT }).effect('record').warning).toMatchObject({
      page: { href: DECEPTIVE },
      link: SHORT,
      wentOn: false,
    });
    expect(atMail().follow(OTHER, PROMISING).effect('record').warning.link).toBe(SHORT);
    expect(
      atMail()
        .follow(OTHER)
        .effects.map(({ type }) => type),
    ).toEqual(['newPage', 'badge']);
  });
});

describe("a link's promise", () => {
  test.each([
    [{ href: SHORT, text: 'github.com' }, OTHER, 'caution'],
    [{ href: SHORT, text: 'https://github.com/a' }, OTHER, 'caution'],
    [{ href: SHORT, text: 'https://www.lumenwerk.org/a' }, OTHER, 'caution'],
    [{ href: FORWARDER, text: 'https://www.google.com/' }, 'https://sites.google.com/view/a', 'caution'],
    [{ href: SHORT, text: 'Sign in to PayPal' }, OTHER, 'caution'],
    [{ href: SHORT, text: 'Sign in to PayPal' }, 'https://www.paypal.com/', 'clear'],
    [{ href: MIMECAST, text: 'Read more' }, OTHER, 'caution'],
    [{ href: SHORT, text: 'https://github.com/a' }, 'https://github.com/b', 'clear'],
    [{ href: SHORT, text: 'https://twitter.com/a' }, 'https://x.com/a', 'clear'],
    [{ href: MIMECAST, text: 'Read more' }, 'https://docs.github.com/', 'clear'],
    [{ href: SHORT, text: 'Read more' }, OTHER, 'clear'],
    [{ href: SHORT, text: SHORT }, OTHER, 'clear'],
    [{ href: FORWARDER, text: SHORT }, OTHER, 'clear'],
    [{ href: SHORT, text: 'https://github.com/a' }, 'https://login.microsoftonline.com/common', 'clear'],
    [{ href: 'https://unlisted.example/t/1', text: 'github.com' }, OTHER, 'caution'],
    [{ href: OTHER, text: 'Sign in to PayPal' }, OTHER, 'caution'],
  ])('%j, ending on %s, is %s and never stops the page', (link, href, verdict) => {
    expect(atMail().follow(href, link)).toMatchObject({ verdict, isStopped: false });
  });

  function broken(href = OTHER) {
    const tab = atMail();
    tab.follow(href, PROMISING);
    return tab;
  }

  test('says what the link said, and holds while the tab stays on that site', () => {
    const tab = broken();
    const { report } = tab.arrive('https://login.other.example/');
    expect(plainText(presentArrival(english, report).sentences[0])).toMatch(/github\.com.*other\.example/);
    expect(tab.arrive('https://third.example/').verdict).toBe('clear');
  });

  test('comes back with Back and Forward, and not with a typed address', () => {
    const verdictAfter = (how) => {
      const tab = broken();
      tab.arrive(MAIL, { by: 'history' });
      return tab.arrive(OTHER, how).verdict;
    };
    expect([{ by: 'history' }, {}].map(verdictAfter)).toEqual(['caution', 'clear']);
  });

  test('goes with a window that the page opens on its own site', () => {
    expect(broken().open().arrive(OTHER).verdict).toBe('caution');
  });

  test('goes into the new tab that its link opens', () => {
    expect(atMail().click(PROMISING).open().arrive(OTHER).verdict).toBe('caution');
  });

  test.each([
    ['forwards by itself', (tab) => tab.forward(OTHER), 'caution'],
    ['is gone before a slow worker has judged it', (tab) => tab.arrive(OTHER, { startedAt: 0 }), 'caution'],
    ['is left for a typed address', (tab) => tab.arrive(OTHER), 'clear'],
  ])('past a page that %s', (_, leave, verdict) => {
    for (const between of [FORWARDER, 'https://wait.example/']) expect(leave(broken(between)).verdict).toBe(verdict);
  });

  test("is not about a forwarder's own page", () => {
    expect(atMail().follow(FORWARDER, PROMISING).verdict).toBe('clear');
  });

  test('is not called broken when another click can have led there', () => {
    const { verdict, clicks } = atMail().click({ href: OTHER }).click(PROMISING).open().arrive(OTHER);
    expect([verdict, clicks.map(({ link }) => link)]).toEqual(['clear', [SHORT]]);
  });
});

describe('which click led to a page', () => {
  const clicksAfter = (link) => atMail().click(link).browser.clicks;
  const [made] = clicksAfter(PROMISING);
  const NOW = made.at;
  const soon = { startedAt: NOW + 20, by: 'navigation', entries: 2 };

  test.each([
    ['one in the same tab', soon, { tabId: 1 }, true],
    ['one in the tab that opened it', { ...soon, entries: 1 }, { tabId: 2, openerTabId: 1 }, true],
    ['one before a new window', { ...soon, entries: 1 }, { tabId: 2 }, true],
    ['none, if another tab opened it', { ...soon, entries: 1 }, { tabId: 2, openerTabId: 3 }, false],
    ['none, in an older tab', soon, { tabId: 2, openerTabId: 1 }, false],
    ['none, for Back or Forward', { ...soon, by: 'history' }, { tabId: 1 }, false],
    ['none, if it was typed later', { ...soon, startedAt: NOW + 5000 }, { tabId: 1 }, false],
    ['none, if it began before the click', { ...soon, startedAt: NOW - 500 }, { tabId: 1 }, false],
  ])('%s', (_, arrival, tab, isCause) => {
    expect(possibleClicks(arrival, tab, [made])).toEqual(isCause ? [made] : []);
  });

  test('a click within the site promises nothing, and no click is kept for long', () => {
    expect(clicksAfter({ href: 'https://mail.example.org/next', text: 'PayPal' })[0].promise).toBeNull();
    expect(clicksAfter({ href: 'tel:1' })).toEqual([]);
    expect(recentClicks([made], NOW + 1000)).toEqual([made]);
    expect(recentClicks([made], NOW + 120_000)).toEqual([]);
  });
});
