import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { explainMessage } from '../../src/explain/index.ts';
import { analyzeMessage } from '../../src/library/index.ts';

const answer = (message, locale) => explainMessage(analyzeMessage(message), locale);
const DHL = 'DHL: your parcel arrives today.';

test.each([
  [
    'Lloyds Bank: a new payee was added. If this was not you, visit https://cancel-payee.com',
    'warning',
    'This says it is from Lloyds Bank, but its link goes to cancel-payee.com.',
    /Their site is lloydsbank\.com\. Open that yourself/,
  ],
  [`${DHL} https://www.dhl.com/t?id=1`, 'own', 'Every link goes to dhl.com, which is DHL’s own site.', /You can open/],
  [
    'Pick a slot at https://mydepot-slots.com',
    'unknown',
    'It leads to mydepot-slots.com. Whereto cannot tell whose that is.',
    /reach the sender in a way that you already know/,
  ],
  ['Look at this https://bit.ly/3xYz', 'unseen', 'The link is hidden by bit.ly.', /open nothing in it/],
  [
    'Your card was charged $499. If this was not you, call 1-888-555-0142.',
    'unknown',
    'It has no link to a site, but a number to call. Whereto cannot tell whose number that is.',
    /the number on your card/,
  ],
  [
    { body: 'See the invoice.', attachments: ['invoice.pdf.exe'] },
    'warning',
    'invoice.pdf.exe is a program that is named to look like a document.',
    /Do not open it/,
  ],
  [
    { body: `${DHL} https://www.dhl.com/`, attachments: ['label.pdf'] },
    'unseen',
    'Whereto could not read all of label.pdf.',
    /dhl\.com/,
  ],
])('%j', (message, kind, headline, advice) =>
  expect(answer(message)).toMatchObject({ kind, headline, advice: expect.stringMatching(advice) }),
);

test.each([
  ['a second link elsewhere', `${DHL} https://www.dhl.com/ https://example.net/`],
  ['a redirector', 'Google: see your photos https://www.google.com/url?q=https://example.net/'],
  ['a page that may send on', `${DHL} https://www.dhl.com/go?next=https://example.net/`],
  ['a host where anyone can publish', 'Google: a document for you https://docs.google.com/document/d/1/edit'],
  ['a user’s page', 'Facebook: your page is ready https://www.facebook.com/case.team.1093'],
  ['a stranger’s document', 'Docusign: please sign https://eu.docusign.net/Signing/EmailStart.aspx?a=1'],
  ['a stranger’s invoice', 'PayPal: you have an invoice https://www.paypal.com/invoice/p/#INV2'],
  ['a matching From address alone', { fromName: 'DHL', from: 'noreply@dhl.com', body: 'Your parcel arrives today.' }],
])('%s never earns "their own site"', (_, message) => expect(analyzeMessage(message).kind).not.toBe('own'));

test('a firm whose name holds a brand is not said to name the brand', () =>
  expect(answer('Apple Valley Dental: confirm your visit at https://example.net/c').advice).not.toMatch(/Apple/));

test.each(fs.readdirSync('src/_locales').filter((name) => !name.includes('.')))(
  'a warning in %s names the party, the link’s site and the real one',
  (locale) => {
    const { language, headline, advice } = answer('DHL: your parcel is on hold. Pay at https://example.net/', locale);
    expect(language).toBe(locale.replace('_', '-'));
    expect(headline).toMatch(/DHL.*example\.net/);
    expect(advice).toContain('dhl.com');
  },
);

test('any input gets an answer', () => {
  const fields = ['body', 'from', 'fromName', 'to', 'subject', 'attachments'];
  const message = fc.record(Object.fromEntries(fields.map((name) => [name, fc.oneof(fc.string(), fc.anything())])));
  fc.assert(
    fc.property(fc.oneof(fc.anything(), message), (input) => answer(input).headline.length > 0),
    { seed: 31, numRuns: 200 },
  );
});
