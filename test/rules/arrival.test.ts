import { describe, expect, test } from 'vitest';
import { presentArrival } from '../../src/present/arrival.ts';
import { plainText } from '../../src/present/phrase.ts';
import {
  accept,
  decideArrival,
  hasEscapedWarning,
  isBackFromWarning,
  NO_ARRIVALS,
  pendingClick,
  possibleCauses,
  recentClicks,
} from '../../src/rules/arrival.ts';
import { judgePage, secretFieldCard } from '../../src/rules/page.ts';
import { DEFAULTS } from '../../src/settings/model.ts';
import { english } from '../present/translate.ts';

const DECEPTIVE = 'https://www.paypal.com.verify-id.example/login';
const SHORT = 'https://bit.ly/EXAMPLE0000';
const MIMECAST = 'https://protect-eu.mimecast.com/s/AbCdEfGh?domain=github.com';
const FORWARDER = 'https://click.brief.example/ls/click?upn=u001.AAAA';
const NOW = 100_000;

function click(link, more = {}) {
  const followed = { link: { page: 'https://mail.example.org/', ...link }, clickedAt: NOW, isConfirmed: false };
  return pendingClick({ ...followed, ...more }, 1, DEFAULTS);
}

function arrive(href, { causes = [], before = NO_ARRIVALS, settings = {} } = {}) {
  const applied = { ...DEFAULTS, ...settings };
  const outcome = decideArrival(href, causes, before, applied, NOW);
  const report = outcome.tab.page && judgePage(outcome.tab.page, applied);
  return { ...outcome, report, verdict: report?.verdict ?? 'clear' };
}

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

  test('an honest page leaves nothing behind, and ends the warning about the one before', () => {
    expect(arrive('https://news.example/', { before: arrive(DECEPTIVE).tab }).tab).toEqual(NO_ARRIVALS);
  });

  test.each([
    { checkArrivals: false },
    { pausedSites: ['verify-id.example'] },
    { trustedHosts: ['www.paypal.com.verify-id.example'] },
  ])('%j lets a deceptive page be', (settings) => {
    expect(arrive(DECEPTIVE, { settings })).toMatchObject({ isStopped: false, tab: NO_ARRIVALS });
  });

  test('Back from the warning passes through the stopped page, but Back from elsewhere is warned of', () => {
    const stopped = arrive(DECEPTIVE);
    expect(isBackFromWarning({ by: 'history' }, stopped.tab, stopped)).toBe(true);
    expect(isBackFromWarning({ by: 'reload' }, stopped.tab, stopped)).toBe(false);
    expect(isBackFromWarning({ by: 'history' }, NO_ARRIVALS, stopped)).toBe(false);
  });

  test('a page that outlasts its warning is noticed, unless the user went on or the tab has left', () => {
    const { tab } = arrive(DECEPTIVE);
    expect(hasEscapedWarning(tab, `${DECEPTIVE}/next`, DEFAULTS)).toBe(true);
    expect(hasEscapedWarning(accept(tab.page, tab), DECEPTIVE, DEFAULTS)).toBe(false);
    expect(hasEscapedWarning(tab, 'https://news.example/', DEFAULTS)).toBe(false);
  });

  test('someone who confirmed the link is not asked again, then or later in that tab', () => {
    const first = arrive(DECEPTIVE, { causes: [click({ href: DECEPTIVE }, { isConfirmed: true })] });
    expect(first).toMatchObject({ verdict: 'danger', isStopped: false });
    const away = arrive('https://news.example/', { before: first.tab });
    expect(arrive(DECEPTIVE, { before: away.tab }).isStopped).toBe(false);
    expect(arrive('https://www.paypal.com.other.example/', { before: away.tab }).isStopped).toBe(true);
  });
});

describe("a link's promise", () => {
  test.each([
    [{ href: SHORT, text: 'github.com' }, 'https://other.example/', 'caution'],
    [{ href: SHORT, text: 'https://github.com/a' }, 'https://other.example/', 'danger'],
    [{ href: SHORT, text: 'https://www.lumenwerk.org/a' }, 'https://other.example/', 'caution'],
    [{ href: FORWARDER, text: 'https://www.google.com/' }, 'https://sites.google.com/view/a', 'danger'],
    [{ href: SHORT, text: 'Sign in to PayPal' }, 'https://other.example/', 'caution'],
    [{ href: SHORT, text: 'Sign in to PayPal' }, 'https://www.paypal.com/', 'clear'],
    [{ href: MIMECAST, text: 'Read more' }, 'https://other.example/', 'caution'],
    [{ href: SHORT, text: 'https://github.com/a' }, 'https://github.com/b', 'clear'],
    [{ href: SHORT, text: 'https://twitter.com/a' }, 'https://x.com/a', 'clear'],
    [{ href: MIMECAST, text: 'Read more' }, 'https://docs.github.com/', 'clear'],
    [{ href: SHORT, text: 'Read more' }, 'https://other.example/', 'clear'],
    [{ href: SHORT, text: SHORT }, 'https://other.example/', 'clear'],
    [{ href: FORWARDER, text: SHORT }, 'https://other.example/', 'clear'],
    [{ href: SHORT, text: 'https://github.com/a' }, 'https://login.microsoftonline.com/common', 'clear'],
    [{ href: 'https://github.com/out', text: 'github.com' }, 'https://other.example/', 'clear'],
  ])('%j, ending on %s, is %s', (link, href, verdict) => {
    expect(arrive(href, { causes: [click(link)] }).verdict).toBe(verdict);
  });

  const promised = click({ href: SHORT, text: 'github.com' });

  test('says what the link said, and holds while the tab stays on that site', () => {
    const { tab } = arrive('https://other.example/', { causes: [promised] });
    const { report } = arrive('https://login.other.example/', { before: tab });
    expect(presentArrival(english, report).sentences.map(plainText)).toEqual([
      'The link said github.com. You are on other.example.',
    ]);
    expect(arrive('https://third.example/', { before: tab }).verdict).toBe('clear');
  });

  test.each([
    ['after a countdown', 5000, 'caution'],
    ['before a slow worker has judged it', -2000, 'caution'],
    ['so late that the user has gone elsewhere', 20_000, 'clear'],
  ])("passes over a wrapper's own page that is left %s", (_, delay, verdict) => {
    const onTheWay = arrive(FORWARDER, { causes: [promised] });
    expect(onTheWay.verdict).toBe('clear');
    const next = { startedAt: NOW + delay, by: 'navigation', isNewTab: false };
    const causes = possibleCauses(next, { tabId: 1 }, [], onTheWay.tab);
    expect(arrive('https://other.example/', { causes, before: onTheWay.tab }).verdict).toBe(verdict);
  });

  test("is broken by a page that only has a forwarder's shape, once it asks for a secret", () => {
    const { page } = arrive(FORWARDER, { causes: [promised] }).tab;
    const { sentences } = secretFieldCard(english, page, FORWARDER, DEFAULTS);
    expect(plainText(sentences[0])).toBe('The link said github.com. You are on brief.example.');
  });

  test('is not called broken when another click can have led there', () => {
    const plain = click({ href: 'https://other.example/' });
    expect(arrive('https://other.example/', { causes: [plain, promised] })).toMatchObject({
      verdict: 'clear',
      cause: plain,
    });
  });
});

describe('which click led to a page', () => {
  const made = click({ href: SHORT, text: 'github.com' });
  const soon = { startedAt: NOW + 20, by: 'navigation', isNewTab: false };

  test.each([
    ['one in the same tab', soon, { tabId: 1 }, true],
    ['one in the tab that opened it', { ...soon, isNewTab: true }, { tabId: 2, openerTabId: 1 }, true],
    ['one before a new window', { ...soon, isNewTab: true }, { tabId: 2 }, true],
    ['none, if another tab opened it', { ...soon, isNewTab: true }, { tabId: 2, openerTabId: 3 }, false],
    ['none, in an older tab', soon, { tabId: 2, openerTabId: 1 }, false],
    ['none, for Back or Forward', { ...soon, by: 'history' }, { tabId: 1 }, false],
    ['none, if it was typed later', { ...soon, startedAt: NOW + 5000 }, { tabId: 1 }, false],
    ['none, if it began before the click', { ...soon, startedAt: NOW - 500 }, { tabId: 1 }, false],
  ])('%s', (_, arrival, tab, isCause) => {
    expect(possibleCauses(arrival, tab, [made], NO_ARRIVALS)).toEqual(isCause ? [made] : []);
  });

  test('a click within the site is not kept, and no click for long', () => {
    expect(click({ href: 'https://mail.example.org/next' })).toBeNull();
    expect(recentClicks([made], NOW + 1000)).toEqual([made]);
    expect(recentClicks([made], NOW + 120_000)).toEqual([]);
  });
});
