import { describe, expect, test } from 'vitest';
import { promiseIn } from '../../src/core/promise.ts';
import { pageAddress } from '../../src/core/url/page.ts';
import { linkReport } from '../../src/present/help-desk.ts';
import { answerFor } from '../../src/rules/answer.ts';
import { judge } from '../../src/rules/judge.ts';
import { isOnWarnedSite } from '../../src/rules/warned.ts';
import { addWarning, standingWarnings } from '../../src/rules/warnings.ts';
import { DEFAULTS } from '../../src/settings/model.ts';
import { english } from '../present/translate.ts';

const FALSE_PAGE = 'https://harbour-roofing.example/login';
const DECEPTIVE = 'https://www.paypal.com.verify-id.example/login';
const SHORT = 'https://bit.ly/3abcDEF';
const asking = { secret: 'password', title: 'Sign in to your Microsoft account' };

const warning = (href, more = {}) => ({
  page: { href, promise: null, asking },
  link: null,
  at: 1,
  wentOn: false,
  ...more,
});
const keep = (...warnings) => warnings.reduce(addWarning, []);

function after(past, changes = {}) {
  const settings = { ...DEFAULTS, ...changes };
  const warned = standingWarnings(keep(past), settings);
  return { ...settings, warned };
}

function verdictAfter(past, href) {
  const settings = after(past);
  expect(settings.warned).toHaveLength(1);
  return judge({ href }, settings).verdict;
}

describe('the list', () => {
  test('has one entry for a page, which a later warning adds to', () => {
    const arrival = { page: { href: `${FALSE_PAGE}#top`, promise: null }, link: 'https://t.co/abc', at: 3 };
    const kept = keep(
      warning(FALSE_PAGE, { link: SHORT, wentOn: true }),
      warning(DECEPTIVE),
      warning(FALSE_PAGE, arrival),
    );
    expect(kept).toHaveLength(2);
    expect(kept[0]).toMatchObject({ page: { asking }, at: 3, wentOn: true, links: ['//t.co/abc', '//bit.ly/3abcDEF'] });
  });

  test('keeps the last twenty, and one site cannot push out the others', () => {
    const many = (name) => Array.from({ length: 30 }, (_, index) => warning(name(index)));
    const ofSites = keep(...many((index) => `https://site-${index}.example/`));
    expect([ofSites.length, ofSites[0].page.href]).toEqual([20, 'https://site-29.example/']);
    expect(keep(warning(DECEPTIVE), ...many((index) => FALSE_PAGE + index))).toHaveLength(6);
  });

  test('stays small for huge addresses, which keep their host and still match', () => {
    const padding = 'a'.repeat(200_000);
    const past = warning(`https://www.paypal.com:${padding}@other.example/${padding}`, { link: `${SHORT}?${padding}` });
    const kept = keep(past);
    expect(JSON.stringify(kept).length).toBeLessThan(10_000);
    expect(new URL(kept[0].page.href).host).toBe('other.example');
    expect(verdictAfter(past, past.link)).toBe('danger');
  });
});

describe('a link after a warning', () => {
  test.each([
    [FALSE_PAGE, SHORT, 'caution'],
    [FALSE_PAGE, 'http://bit.ly/3abcDEF#x', 'caution'],
    [FALSE_PAGE, `https://www.google.com/url?q=${SHORT}`, 'caution'],
    [FALSE_PAGE, FALSE_PAGE, 'caution'],
    [FALSE_PAGE, 'https://www.harbour-roofing.example/other', 'caution'],
    [FALSE_PAGE, 'https://bit.ly/other', 'clear'],
    [DECEPTIVE, SHORT, 'danger'],
    [DECEPTIVE, 'https://verify-id.example/', 'caution'],
    ['https://one.github.io/login', 'https://one.github.io/', 'caution'],
    ['https://one.github.io/login', 'https://two.github.io/login', 'clear'],
    ['https://sites.google.com/view/one', 'https://sites.google.com/view/one', 'caution'],
    ['https://sites.google.com/view/one', 'https://sites.google.com/view/two', 'clear'],
    ['https://sites.google.com/view/one', 'https://www.google.com/search?q=a', 'clear'],
    ['https://www.paypal.com@en.wikipedia.org/', 'https://en.wikipedia.org/?title=a', 'clear'],
    ['https://www.paypal.com@shop.example/', 'https://shop.example/', 'clear'],
  ])('about %s: %s is %s', (page, href, verdict) => {
    expect(verdictAfter(warning(page, { link: SHORT }), href)).toBe(verdict);
  });

  test('a false link to an honest site does not count against the rest of it', () => {
    const page = { href: FALSE_PAGE, promise: promiseIn('https://www.paypal.com/signin', {}) };
    expect(verdictAfter(warning(FALSE_PAGE, { page }), FALSE_PAGE)).toBe('caution');
    expect(verdictAfter(warning(FALSE_PAGE, { page }), 'https://harbour-roofing.example/')).toBe('clear');
  });

  test('a page cannot have a well-known site blamed for where it sent the tab', () => {
    const link = 'https://www.paypal.com/signin';
    expect(verdictAfter(warning(DECEPTIVE, { link }), link)).toBe('clear');
  });

  const past = warning(FALSE_PAGE, { link: SHORT });

  test('its report gives the warning', () => {
    const report = linkReport(english, judge({ href: SHORT }, after(past)), { href: SHORT });
    expect(report).toContain('warned that a page on harbour-roofing[.]example could be taken for microsoft[.]com');
  });

  test('an amber one gets a card but no hold, and no card within the warned site', () => {
    const answer = (href, page) =>
      answerFor(english, { link: { href, page }, isTouch: href === SHORT }, page, after(past, { holdCautions: true }));
    expect(answer(SHORT, 'https://mail.example/')).toMatchObject({ card: { isWarning: true }, hold: null });
    expect(answer(`${FALSE_PAGE}/help`, FALSE_PAGE)).toMatchObject({ card: null, hold: null });
  });

  test('trusting the site lifts the warning', () => {
    expect(judge({ href: SHORT }, after(past, { trustedHosts: ['harbour-roofing.example'] })).verdict).toBe('clear');
  });

  test('no part of the warned site can be vouched for', () => {
    const { warned } = after({ ...past, wentOn: true });
    expect(isOnWarnedSite(pageAddress('https://www.harbour-roofing.example/'), warned)).toBe(true);
    expect(isOnWarnedSite(pageAddress('https://shop.example/'), warned)).toBe(false);
  });
});
