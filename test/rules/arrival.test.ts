import { describe, expect, test } from 'vitest';
import { presentArrival } from '../../src/present/arrival.ts';
import { plainText } from '../../src/present/phrase.ts';
import { accept, NO_PAGES } from '../../src/rules/arrival.ts';
import { siteKey } from '../../src/rules/page.ts';
import { possibleClicks, recentClicks } from '../../src/rules/way.ts';
import { english } from '../present/translate.ts';
import { arrive, click, MAIL, NOW } from './tab.ts';

const DECEPTIVE = 'https://www.paypal.com.verify-id.example/login';
const SHORT = 'https://bit.ly/EXAMPLE0000';
const MIMECAST = 'https://protect-eu.mimecast.com/s/AbCdEfGh?domain=github.com';
const FORWARDER = 'https://click.brief.example/ls/click?upn=u001.AAAA';
const OTHER = 'https://other.example/';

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
    expect(arrive(href)).toMatchObject({ verdict, isStopped: verdict === 'danger' });
  });

  test('an honest page ends the warning about the one before, which the warning page can still read', () => {
    const { verdict, pages } = arrive('https://news.example/', { before: arrive(DECEPTIVE).pages });
    expect([verdict, pages.stopped.href]).toEqual(['clear', DECEPTIVE]);
  });

  test.each([
    { checkArrivals: false },
    { pausedSites: ['verify-id.example'] },
    { trustedHosts: ['www.paypal.com.verify-id.example'] },
  ])('%j lets a deceptive page be', (settings) => {
    expect(arrive(DECEPTIVE, { settings })).toMatchObject({ isStopped: false, verdict: 'clear' });
  });

  test('the strict level stops an amber address, but no broken promise', () => {
    const settings = { holdCautions: true };
    expect(arrive('https://paypa1.com/', { settings }).isStopped).toBe(true);
    const clicks = [click({ href: SHORT, text: 'https://github.com/a' })];
    expect(arrive(OTHER, { clicks, settings })).toMatchObject({ verdict: 'caution', isStopped: false });
  });

  test('only a new tab has nowhere to go back to', () => {
    expect(arrive(DECEPTIVE, { entries: 1 }).pages.stopped.way.start).toBeNull();
    expect(arrive(DECEPTIVE, { entries: 4 }).pages.stopped.way.start).toEqual({ href: 'about:blank', entries: 3 });
  });

  test('Back from the warning leaves the stopped page, but Forward into it is warned of', () => {
    const { pages } = arrive(DECEPTIVE);
    expect(arrive(DECEPTIVE, { before: pages, by: 'history' }).isTrap).toBe(true);
    expect(arrive(DECEPTIVE, { before: pages, by: 'reload' }).isTrap).toBe(false);
    const atMail = arrive(MAIL, { before: pages, by: 'history' }).pages;
    expect(arrive(DECEPTIVE, { before: atMail, by: 'history' })).toMatchObject({ isStopped: true, isTrap: false });
    expect(arrive(DECEPTIVE, { before: atMail })).toMatchObject({ isStopped: true, isTrap: false });
  });

  test('Back to a page that forwards to the stopped one leaves both', () => {
    const atShort = arrive(SHORT, { before: arrive(DECEPTIVE).pages, by: 'history' }).pages;
    expect(arrive(DECEPTIVE, { before: atShort, isForwarded: true }).isTrap).toBe(true);
  });

  test('someone who confirmed the link is not stopped, then or later in that tab', () => {
    const first = arrive(DECEPTIVE, { clicks: [click({ href: DECEPTIVE }, { isConfirmed: true })] });
    expect(first).toMatchObject({ verdict: 'danger', isStopped: false });
    const before = arrive('https://news.example/', { before: first.pages }).pages;
    expect(arrive(DECEPTIVE, { before }).isStopped).toBe(false);
    expect(arrive('https://www.paypal.com.other.example/', { before }).isStopped).toBe(true);
  });

  test('going on at an open host vouches for no other host of its site', () => {
    const [one, other] = ['a', 'b'].map((name) => `https://www.paypal.com.${name}.weebly.com/`);
    const before = accept(NO_PAGES, [siteKey(one)]);
    expect([one, other].map((href) => arrive(href, { before }).isStopped)).toEqual([false, true]);
  });

  test('where the policy allows no going on, an earlier choice does not count', () => {
    const before = accept(NO_PAGES, [siteKey(DECEPTIVE)]);
    expect(arrive(DECEPTIVE, { before, settings: { allowGoingOn: false } }).isStopped).toBe(true);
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
    expect(arrive(href, { clicks: [click(link)] })).toMatchObject({ verdict, isStopped: false });
  });

  const promised = click({ href: SHORT, text: 'github.com' });
  const broken = arrive(OTHER, { clicks: [promised] }).pages;

  test('says what the link said, and holds while the tab stays on that site', () => {
    const { report } = arrive('https://login.other.example/', { before: broken });
    expect(plainText(presentArrival(english, report).sentences[0])).toMatch(/github\.com.*other\.example/);
    expect(arrive('https://third.example/', { before: broken }).verdict).toBe('clear');
  });

  test('comes back with Back and Forward', () => {
    const before = arrive(MAIL, { before: broken, by: 'history' }).pages;
    expect(arrive(OTHER, { before, by: 'history' }).verdict).toBe('caution');
    expect(arrive(OTHER, { before }).verdict).toBe('clear');
  });

  test('goes with a window that the page opens on its own site', () => {
    expect(arrive(OTHER, { opener: broken, entries: 1 }).verdict).toBe('caution');
  });

  test.each([
    ['forwards by itself', { isForwarded: true }, 'caution'],
    ['is gone before a slow worker has judged it', { startedAt: NOW - 2000 }, 'caution'],
    ['is left for a typed address', {}, 'clear'],
  ])('past a page that %s', (_, how, verdict) => {
    for (const between of [FORWARDER, 'https://wait.example/']) {
      const before = arrive(between, { clicks: [promised] }).pages;
      expect(arrive(OTHER, { before, ...how }).verdict).toBe(verdict);
    }
  });

  test("is not about a forwarder's own page", () => {
    expect(arrive(FORWARDER, { clicks: [promised] }).verdict).toBe('clear');
  });

  test('is not called broken when another click can have led there', () => {
    const plain = click({ href: OTHER });
    expect(arrive(OTHER, { clicks: [plain, promised] })).toMatchObject({ verdict: 'clear', click: plain });
  });
});

describe('which click led to a page', () => {
  const made = click({ href: SHORT, text: 'github.com' });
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
    expect(click({ href: 'https://mail.example.org/next', text: 'PayPal' }).promise).toBeNull();
    expect(click({ href: 'tel:1' })).toBeNull();
    expect(recentClicks([made], NOW + 1000)).toEqual([made]);
    expect(recentClicks([made], NOW + 120_000)).toEqual([]);
  });
});
