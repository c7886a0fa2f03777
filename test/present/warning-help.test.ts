import { expect, test } from 'vitest';
import { pageReport } from '../../src/present/help-desk.ts';
import { plainText } from '../../src/present/phrase.ts';
import { reasonsWhy, remedies } from '../../src/present/warning-help.ts';
import { judgePage } from '../../src/rules/page.ts';
import { DEFAULTS } from '../../src/settings/model.ts';
import { english } from './translate.ts';

const asking = { secret: 'password', title: 'Sign in to your Microsoft account' };
const judged = (href) => judgePage({ href, promise: null, asking }, DEFAULTS);
const FALSE_PAGE = judged('https://harbour-roofing.com/login');

test.each([
  ['password', [/password/]],
  ['card', [/card/]],
  ['code', [/one-time code/]],
  ['phrase', [/recovery phrase/]],
  [undefined, [/password/, /card/, /one-time code/, /recovery phrase/]],
])('the remedies after typing a secret of kind %s', (secret, titles) => {
  expect(remedies(english, FALSE_PAGE, secret).map(({ title }) => title)).toEqual(
    titles.map((title) => expect.stringMatching(title)),
  );
});

test('a password is to be changed at the real site, which is named only if Whereto knows it', () => {
  const firstStep = (report) => plainText(remedies(english, report, 'password')[0].steps[0]);
  expect(firstStep(FALSE_PAGE)).toContain('microsoft.com');
  expect(firstStep(judged('https://www.unheard-of.com@other.example/'))).not.toContain('unheard-of');
  expect(firstStep(null)).toContain('from a bookmark');
});

test('the reasons name the site, and the moment', () => {
  const why = (report, isQuestion) => reasonsWhy(english, report, isQuestion).map(plainText).join(' ');
  expect(why(FALSE_PAGE, true)).toMatch(/harbour-roofing\.com.*never reads what you type/);
  expect(why(null, false)).toMatch(/^Whereto stops a page/);
});

test.each([
  'https://harbour-roofing.com/login?user=marlow&s=tulip#tulip',
  'https://harbour-roofing.com/login#marlow@example.org',
  'https://jo:tulip@harbour-roofing.com/login;jsessionid=tulip',
])("a page's report holds nothing private or clickable: %s", (href) => {
  const text = pageReport(english, judged(href), 'https://mail.example.org/marlow/inbox?sid=tulip');
  expect(text).toMatch(/Page: hxxps:.*harbour-roofing\[\.\]com\/login.*\nLinked from: mail\[\.\]example\[\.\]org\n/);
  expect(text).not.toMatch(/marlow|tulip|https:/);
});
