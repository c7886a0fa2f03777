// Every cell of the severity table, each through a link that reaches it with no excuse.
import { describe, expect, test } from 'vitest';
import { analyzePage, rulingsOn } from '../../src/core/analyze.ts';
import { analyze } from '../../src/core/index.ts';
import { promiseOf } from '../../src/core/promise.ts';

const [D, C, n, _] = ['danger', 'caution', 'note', null];
const SENDGRID = 'https://u1.ct.sendgrid.net/ls/click?upn=abc';

const TEXTS = {
  url: 'https://www.paypal.com/offers',
  domain: 'paypal.com',
  unlisted: 'lindenhof.com',
  name: 'Sign in to PayPal',
};

const rulingOn = (href, context, form) => rulingsOn(href, context).find(({ claim }) => claim.form === form);

test.for([
  ['disguise', D, 'https://paypal.com.example.net/'],
  ['likeness', C, 'https://paypa1.com/'],
  ['misplaced', C, 'https://example.net/wp-content/a.html', { asking: { secret: 'password' } }],
  ['remark', n, 'ftp://anonymous@example.net/'],
])('the form %s is a %s', ([form, severity, href, context]) => {
  expect(rulingOn(href, context, form)).toMatchObject({ severity, excuse: null });
});

describe.for([
  ['url', [_, C, D, D, D, C]],
  ['domain', [_, n, C, C, C, _]],
  ['unlisted', [_, n, n, C, C, _]],
  ['name', [_, _, _, _, C, _]],
])('the form %s', ([form, severities]) => {
  const name = form === 'unlisted' ? 'lindenhof' : 'paypal';
  const addresses = [
    ['own', `https://shop.${name}.com/`],
    // Two sites of one organisation, since a link within one site is not read for names.
    ['page', 'https://www.amazon.de/'],
    ['namesake', `https://${name}.gr/`],
    ['known', 'https://www.ebay.com/'],
    ['foreign', 'https://example.net/'],
    ['no-site', 'tel:123'],
  ];

  test.for(addresses.map((row, column) => [...row, severities[column]]))('on %s', ([ownership, href, severity]) => {
    const ruling = rulingOn(href, { text: TEXTS[form], page: 'https://www.amazon.com/' }, form);
    expect(ruling).toMatchObject({ ownership, concealment: null, severity, excuse: null });
  });
});

describe.for([
  ['https://www.paypal.com/signin', 'url', [C, C, D]],
  ['paypal.com/signin', 'domain', [C, C, D]],
  [TEXTS.url, 'url', [n, C, C]],
  [TEXTS.domain, 'domain', [n, C, C]],
  [TEXTS.unlisted, 'unlisted', [n, n, n]],
  [TEXTS.name, 'name', [_, C, C]],
])('the text %s', ([text, form, [tracker, hidden, forwarder]]) => {
  test.for([
    ['tracker', tracker, SENDGRID],
    ['hidden', hidden, SENDGRID, true],
    ['hidden', hidden, 'https://bit.ly/abc'],
    ['forwarder', forwarder, 'https://example.net/redirect?url=https%3A%2F%2Fexample.org%2F'],
  ])('behind %s is %s', ([concealment, severity, href, noArrivalCheck]) => {
    expect(rulingOn(href, { text, noArrivalCheck }, form)).toMatchObject({ concealment, severity, excuse: null });
  });
});

test('a forwarder of the page’s own site is no worse than a plain link there', () => {
  const href = 'https://example.net/redirect?url=https%3A%2F%2Fexample.org%2F';
  const ruling = rulingOn(href, { text: TEXTS.domain, page: 'https://example.net/' }, 'domain');
  expect(ruling).toMatchObject({ ownership: 'page', concealment: 'forwarder', severity: n });
});

test.for([
  ['Open in DocuSign', ['clear', 'caution']],
  ['https://www.paypal.com/signin', ['caution', 'caution']],
])('on arriving and at a field, the earlier link %s gives %s', ([text, verdicts]) => {
  const promise = promiseOf(analyze(SENDGRID, { text }), { text });
  const verdictAt = (asking) => analyzePage('https://example.net/', { asking }, promise).verdict;
  expect([verdictAt(undefined), verdictAt({ secret: 'password' })]).toEqual(verdicts);
});
