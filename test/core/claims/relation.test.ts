import { describe, expect, test } from 'vitest';
import { analyze } from '../../../src/core/index.ts';

const SEARCH = 'https://www.google.com/search?q=a';
const verdict = (href, text, page = 'https://mail.example.org/') => analyze(href, { text, page }).verdict;

describe('a name in the host and a name in the text get one answer', () => {
  test.each([
    ['paypal.org', 'clear'],
    ['paypal.gr', 'clear'],
    ['paypal.tk', 'caution'],
    ['paypal.top', 'caution'],
    // A tenant's suffix ends in a country's, but anyone can take the name.
    ['paypal.github.io', 'caution'],
    ['paypal.myspreadshop.de', 'caution'],
  ])('%s is %s', (site, expected) => {
    expect([verdict(`https://login.${site}/`), verdict(`https://${site}/`, 'Sign in to PayPal')]).toEqual([
      expected,
      expected,
    ]);
  });

  test('the user has listed all of their own sites, so those have no namesakes', () => {
    expect(analyze('https://lumenwerk.com/login', { protect: ['lumenwerk.org'] }).verdict).toBe('caution');
  });

  test('a top-level domain is a brand’s only where it is not for sale', () => {
    expect(verdict('https://home.barclays/', 'Sign in to Barclays')).toBe('clear');
    expect(verdict('https://kx7.ing/', 'Sign in to ING')).toBe('caution');
  });
});

describe('an honest arrangement holds for every check, and only in its place', () => {
  test.each([
    ['https://www.dcp.edu.gov.on.ca/', undefined, 'clear'],
    ['https://www.paypal.com.gov.tk/', undefined, 'danger'],
    ['https://www.paypal.com@www.gov.on.ca/', undefined, 'danger'],
    ['https://www.jreast.co.jp.e.abc.hp.transer.com/', undefined, 'clear'],
    ['https://paypal-login.apple.com.edgekey.net/', undefined, 'clear'],
    ['https://www.apple.com.edgekey.net/', 'https://www.paypal.com/', 'danger'],
    ['https://www.nature.com.ezproxy.uio.no/', undefined, 'caution'],
    ['https://www.paypal.com.libproxy.kx7.example/', undefined, 'caution'],
    ['https://gitlab.firm.example/users/sign_in', 'Sign in to GitLab', 'clear'],
    ['https://gitlab.firm.example/users/sign_in', 'https://gitlab.com/users/sign_in', 'danger'],
    ['https://gitlab.pages.dev/users/sign_in', 'Sign in to GitLab', 'caution'],
    ['https://gitlab.firm.example/users/sign_in', 'Sign in to PayPal', 'caution'],
    ['https://sso.firm.example/app/office365/a/sso/wsfed/passive', 'Sign in', 'clear'],
    ['https://firm.sharepoint.com/', 'Sign in to SharePoint', 'clear'],
    ['https://drive.google.com/file/d/1/view', 'Sign in to Google Drive', 'caution'],
    ['https://www.leeds.gov.uk/', 'https://www.hmrc.gov.uk/', 'clear'],
  ])('%s with the text %j is %s', (href, text, expected) => {
    expect(verdict(href, text)).toBe(expected);
  });

  test('a search engine writes its own results, but not the mail that it shows', () => {
    const [href, text] = ['https://www.google.com/goto?url=CAES', 'Log in https://www.paypal.com › signin'];
    expect([verdict(href, text, SEARCH), verdict(href, text, 'https://mail.google.com/mail/')]).toEqual([
      'clear',
      'caution',
    ]);
  });
});

test.each([
  ['https://help.example/Log-in-to-Facebook', undefined, 'clear'],
  ['https://help.example/Log-in-to-Facebook', 'Log in to Facebook - HelpDesk Weekly', 'clear'],
  ['https://help.example/learn/facebook-login', undefined, 'clear'],
  ['https://help.example/facebook-login', 'Facebook sign-ins explained', 'clear'],
  ['https://help.example/Log-in-to-Facebook', 'Log in to Facebook', 'caution'],
  ['https://help.example/facebook-login', undefined, 'caution'],
  ['https://help.example/paypal/login.php', undefined, 'caution'],
  ['https://help.example/secure-paypal-login.php', undefined, 'caution'],
  ['https://sites.google.com/view/verify-paypal-account', undefined, 'caution'],
])('an article’s slug is no claim: %s with the text %j is %s', (href, text, expected) => {
  expect(verdict(href, text, SEARCH)).toBe(expected);
});

test.each([
  ['ticketmaster.co', 'clear'],
  ['ticketmaster.cm', 'caution'],
  ['dmv.gov-bmvqt.cc', 'caution'],
  ['www.ohio.gov-bmvqt.cc', 'danger'],
  ['portail.net-entreprises.fr', 'clear'],
  ['www.com-pass.example', 'clear'],
  ['817204-coinbase.com', 'caution'],
  ['coinbase817204.com', 'caution'],
  ['vinted.order-58213.cfd', 'caution'],
  ['coinbase-2026.com', 'clear'],
  ['817204-coinbase.cdn.example', 'clear'],
  ['sg-account-review.com', 'clear'],
  ['zürich.ch', 'clear'],
  ['zúrich.ch', 'caution'],
])('%s is %s', (host, expected) => {
  expect(verdict(`https://${host}/`)).toBe(expected);
});

test.each(['https://share.google/AbC', 'https://search.app/AbC', 'https://www.google.de/share.google?q=AbC'])(
  '%s is a short link',
  (href) => expect(analyze(href)).toMatchObject({ verdict: 'clear', destination: null }),
);
