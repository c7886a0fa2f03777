import { expect, test } from 'vitest';
import { analyze } from '../../src/core/index.ts';
import { presentArrival } from '../../src/present/arrival.ts';
import { plainText } from '../../src/present/phrase.ts';
import { presentSummary } from '../../src/present/summary.ts';
import { english } from './translate.ts';

const words = (present, href, context) => {
  const { headline, through, sentences } = present(english, analyze(href, context));
  return [plainText(headline), ...(through ? [through] : []), ...sentences.map(plainText)];
};

test('a false title is named, with the site to open instead', () => {
  const asking = { secret: 'password', title: 'Sign in to your Microsoft account' };
  expect(words(presentArrival, 'https://harbour-roofing.com/a/', { asking })).toEqual([
    'This page calls itself Microsoft, but it is on harbour-roofing.com',
    "Whereto does not know that as one of Microsoft's sites. Scams work like this.",
    'To sign in, open microsoft.com yourself.',
  ]);
});

test('a page on a brand’s own open host is not called unknown to that brand', () => {
  const asking = { secret: 'password', title: 'Sign in to your Google account' };
  expect(words(presentArrival, 'https://sites.google.com/view/a', { asking }).slice(0, 2)).toEqual([
    'This page calls itself Google, but it is on sites.google.com',
    "Anyone can publish there, so the page need not be Google's. Scams work like this.",
  ]);
});

test('a warning ends with a next step', () => {
  expect(words(presentSummary, 'https://paypa1.com/').at(-1)).toBe(
    'Scams use links like this. To sign in, open paypal.com yourself.',
  );
  expect(words(presentArrival, 'https://paypa1.com/').at(-1)).toBe(
    'This may be a scam. To sign in, open paypal.com yourself.',
  );
});

test('the user is never sent to a site that only the link names', () => {
  expect(words(presentSummary, 'https://example.net/', { text: 'www.kq7-bank.com' }).at(-1)).toMatch(/do not open it/);
  expect(words(presentArrival, 'https://www.kq7-bank.com.example.net/').at(-1)).toMatch(/Do not type a password/);
});

test('a hidden destination is explained, and its service is named once', () => {
  expect(words(presentSummary, 'https://bit.ly/abc')).toEqual([
    'Destination hidden by bit.ly',
    expect.stringMatching(/^This is a short link/),
  ]);
  expect(words(presentSummary, 'https://u1.ct.sendgrid.net/ls/click?upn=abc')).toEqual([
    'Destination hidden by sendgrid.net',
    expect.stringMatching(/^This link records your click/),
  ]);
});
