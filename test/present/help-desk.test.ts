import { expect, test } from 'vitest';
import { analyze } from '../../src/core/index.ts';
import { listReport, mailtoFor } from '../../src/present/help-desk.ts';
import { views } from './explain.ts';
import { english, translator } from './translate.ts';

const DECEPTIVE = 'https://www.paypal.com.other.example/login';
const viaGoogle = (href) => `https://www.google.com/url?q=${encodeURIComponent(href)}`;
const listed = (href, count = 1) => ({ report: analyze(href), link: { href }, count });

test('a help desk report has nothing to click', () => {
  const href = viaGoogle('http://www.spiegel.de@ein-server.de/a');
  const { helpDesk } = views(href, { text: 'https://www.spiegel.de/', page: 'https://mail.example/inbox?session=9' });
  expect(helpDesk).toContain('Goes to ein-server[.]de, not spiegel[.]de');
  expect(helpDesk).toContain('Destination: hxxp://www[.]spiegel[.]de@ein-server[.]de/a');
  expect(helpDesk).toMatch(/Found on: hxxps:\/\/mail\[\.\]example\/inbox$/m);
  expect(helpDesk).not.toMatch(/http|\w\.\w/);
});

test.each([
  ['https://a.example/r/9f8b7c6d5e4f3a2b1c0d?k=Zm9vYmFyX2J1enpfOTk', 'a[.]example/r/••••••?k=••••••'],
  [
    'https://a.example/news/how-to-make-bread-in-2024?utm_source=spring_sale_2024',
    '/how-to-make-bread-in-2024?utm_source=••••••',
  ],
  ['https://a.example/a;id=7/b?x=1&Zq7k#Xv9w', '/a/b;id=••••••?x=••••••&••••••#••••••'],
  ['https://a.example/go/https%3A%2F%2Fb.example%2F%3Fx%3D1/2', 'a[.]example/go/••••••'],
  ['https://docs.google.com/forms/d/e/1FAIpQLSe9x8y7z6w5v4u3/viewform', '/1FAIpQLSe9x8y7z6w5v4u3/viewform'],
])('a report on %s has no value, fragment or token, but keeps words and a public form’s id', (href, expected) => {
  expect(views(href).helpDesk).toContain(expected);
});

test('a report on a clear link says that it is no clearance', () => {
  expect(views('https://shop.example/').helpDesk).toMatch(/^Whereto report: No tricks found.*This is no clearance/s);
});

test('a report keeps a warning that was turned off', () => {
  const { helpDesk } = views(DECEPTIVE, { trusted: ['www.paypal.com.other.example'] });
  expect(helpDesk).toMatch(/^Whereto report: Warnings off.*^- [^\n]*paypal\[\.\]com/ms);
});

test('one report covers a whole message: the unread parts, the warnings in full, then the rest', () => {
  const links = [listed('https://shop.example/', 2), listed(DECEPTIVE), listed('https://bit.ly/abc')];
  const report = listReport(english, links, ['invoice.pdf']);
  expect(report).toMatch(/Links: 4 · Warnings: 1.*Not read.*invoice\[\.\]pdf.*Deceptive link.*no clearance/s);
  expect(report).toMatch(/shop\[\.\]example\/ \(No tricks found\)\n.*bit\[\.\]ly\/abc \(Destination unknown\)$/);
});

test('a report without a warning is headed as incomplete if a part was not read', () => {
  const [title] = listReport(english, [listed('https://shop.example/')], ['invoice.pdf']).split('\n');
  expect(title).toBe('Whereto report: Incomplete, as not all was read');
});

test('a mail to the help desk holds the report, and a link cannot add a recipient to it', () => {
  const { helpDesk } = views(`${DECEPTIVE}?a=1&bcc=thief@b.example`);
  const { pathname, searchParams } = new URL(mailtoFor(english, 'help@lumenwerk.org', helpDesk));
  expect([pathname, ...searchParams.keys()]).toEqual(['help@lumenwerk.org', 'subject', 'body']);
  expect([...searchParams.values()].join('\r\n')).toBe(helpDesk.replaceAll('\n', '\r\n'));
});

test.each(['en', 'ja'])(
  'in %s, a report too long for a mail keeps the link and says that it was shortened',
  (language) => {
    const t = translator(language);
    const mailto = mailtoFor(t, 'help@lumenwerk.org', views(`${DECEPTIVE}/${'a/'.repeat(1800)}`, {}, t).helpDesk);
    expect(mailto.length).toBeLessThanOrEqual(2000);
    expect(decodeURIComponent(mailto)).toContain('other[.]example/login');
    expect(decodeURIComponent(mailto)).toContain(t('reportShortened'));
  },
);
