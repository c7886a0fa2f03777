import { expect, test } from 'vitest';
import { withoutEmails } from '../../src/present/emails.ts';
import { stringsIn, views } from './explain.ts';

const SAFE_LINK = 'https://eur01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fshop.example%2F&data=05%7Chunter2';
const viaGoogle = (href) => `https://www.google.com/url?q=${encodeURIComponent(href)}`;

test.each([
  'https://jo:hunter2@shop.example/',
  'https://jo;hunter2@shop.example/',
  'https://www.paypal.com:hunter2@shop.example/',
  'https://shop.example/?password=hunter2',
  'https://shop.example/#/login?pwd=hunter2',
  'https://shop.example/?next=ftp%3A%2F%2Fjo%3Ahunter2%40files.example%2F',
  '/login?password=hunter2',
  SAFE_LINK,
  viaGoogle(SAFE_LINK),
  viaGoogle('https://jo:hunter2@shop.example/'),
])('the secret in %s is masked everywhere until asked for', (href) => {
  const { card, explanation, helpDesk } = views(href, { page: 'https://mail.example/' });
  expect(stringsIn([card, explanation, helpDesk], 'secret').join('')).not.toContain('hunter2');
  expect(stringsIn(explanation).join('')).toContain('hunter2');
});

test('a broken link loses its password in a report too', () => {
  expect(views('https://jo:hunter2@shop.example:99999/').helpDesk).toContain('hxxps://jo:••••••@shop[.]example:99999/');
});

test.each([
  'https://shop.example/?e=jo.doe%40mail.example',
  'https://shop.example/?jo.doe@mail.example',
  'https://shop.example/?r=%2Fa%3Fe%3Djo.doe%2540mail.example',
  'https://shop.example/unsubscribe/jo.doe%40mail.example/',
  'https://shop.example/#jo.doe@mail.example',
])('the e-mail address in %s stays off the card', (href) => {
  const { card, explanation } = views(href);
  expect(stringsIn(card).join('')).not.toContain('jo.doe');
  expect(stringsIn(explanation).join('')).toContain('Holds an e-mail address');
});

test.each(['/logo@2x.png', '/@name', '/react@18.2.0/index.js', 'welcome-to-the-shop'])(
  '%s is no e-mail address',
  (text) => {
    expect(withoutEmails(text)).toBe(text);
  },
);

test('a help desk report has nothing to click', () => {
  const href = viaGoogle('http://www.spiegel.de@ein-server.de/a');
  const { helpDesk } = views(href, { text: 'https://www.spiegel.de/', page: 'https://mail.example/inbox?session=9' });
  expect(helpDesk).toContain('Goes to ein-server[.]de, not spiegel[.]de');
  expect(helpDesk).toContain('Destination: hxxp://www[.]spiegel[.]de@ein-server[.]de/a');
  expect(helpDesk).toMatch(/Found on: hxxps:\/\/mail\[\.\]example\/inbox$/);
  expect(helpDesk).not.toMatch(/http|\w\.\w/);
});
