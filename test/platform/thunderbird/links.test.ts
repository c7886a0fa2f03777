import { expect, test } from 'vitest';
import { draftFor, messageLink, openerFor } from '../../../src/platform/thunderbird/links.ts';
import { answerFor } from '../../../src/rules/answer.ts';
import { DEFAULTS } from '../../../src/settings/model.ts';
import { english } from '../../present/translate.ts';

const MESSAGE = 'imap://ann@imap.provider.example:993/fetch%3EUID%3E/INBOX%3E7';

const getsCard = (href) =>
  answerFor(english, { link: messageLink({ href, page: MESSAGE }, 'sender.example') }, undefined, DEFAULTS).card !==
  null;

test('neither the sender nor the mail server is a message’s own site', () => {
  expect(getsCard('https://sender.example/')).toBe(true);
  expect(getsCard('https://www.provider.example/')).toBe(true);
});

test('a link within the message gets no card, and the account’s name is not kept', () => {
  expect(getsCard(`${MESSAGE}#end`)).toBe(false);
  expect(JSON.stringify(messageLink({ href: `${MESSAGE}#end`, page: MESSAGE, base: MESSAGE }))).not.toContain('ann@');
});

test.for([
  ['https://shop.example/', 'browser'],
  [' HTTP://shop.example/', 'browser'],
  ['mailto:help@shop.example', 'composer'],
  ['tel:+15550100', 'program'],
  ['ftp://files.example/', 'program'],
  ['data:text/html,<h1>Sign in</h1>', null],
  ['blob:https://shop.example/1', null],
  ['view-source:https://shop.example/', null],
  ['moz-extension://id/options.html', null],
  ['web+shop:cart', null],
  ['file:///etc/hosts', null],
  [MESSAGE, null],
  ['https://', null],
])('%s is opened by: %s', ([href, opener]) => {
  expect(openerFor(href)).toBe(opener);
});

test('a mailto: link’s fields reach the composer as written', () => {
  expect(
    draftFor('mailto:a+b@shop.example?To=c@shop.example&cc=d@shop.example&subject=1+1%3D2&body=Gr%C3%BC%C3%9Fe%0A%'),
  ).toEqual({
    to: ['a+b@shop.example', 'c@shop.example'],
    cc: ['d@shop.example'],
    bcc: [],
    subject: '1+1=2',
    plainTextBody: 'Grüße\n%',
  });
});
