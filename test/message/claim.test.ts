// The messages are invented and model-labelled.
import { describe, expect, test } from 'vitest';
import { analyze, analyzeMessage, findLinks } from '../../src/library/index.ts';

function mail(sender, body = 'Hello', to = 'anna@brightwell.example.org') {
  const [, fromName, from] = /^(.*) <(.*)>$/.exec(sender);
  return analyzeMessage({ fromName, from, to, subject: 'Notice', body });
}

describe('a sender’s name', () => {
  test.each([
    ['Microsoft 365 Support <alerts@notify-desk.example>', 'Microsoft 365', 'notify-desk.example'],
    ['service@paypal.com <x@example.net>', 'paypal.com', 'example.net'],
    ['PayPaI <service@example.net>', 'PayPaI', 'example.net'],
    ['Аmazon <service@example.net>', 'Аmazon', 'example.net'],
    ['Pay\u200BPal Billing <service@example.net>', 'PayPal', 'example.net'],
    ['Jo Smith via Docusign <dse@example.net>', 'Docusign', 'example.net'],
    ['Geek Squad <jenna4482@gmail.com>', 'Geek Squad', 'gmail.com'],
    ['Geek Squad <jenna4482@aol.com>', 'Geek Squad', 'aol.com'],
    ['Sparkasse <kundendienst77@web.de>', 'Sparkasse', 'web.de'],
    ['Lloyds Bank <alerts77@live.com>', 'Lloyds Bank', 'live.com'],
    ['PayPal <service77@orange.fr>', 'PayPal', 'orange.fr'],
    ['PayPal <service77@xq7.net>', 'PayPal', 'xq7.net'],
    ['Xfinity <billing77@comcast.net>', 'Xfinity', 'comcast.net'],
    ['Microsoft <alerts@tenant7.onmicrosoft.com>', 'Microsoft', 'onmicrosoft.com'],
    ['楽天カード <info@example.cn>', '楽天カード', 'example.cn'],
  ])('%s is false', (sender, name, falseSender) =>
    expect(mail(sender)).toMatchObject({ verdict: 'caution', claim: { name, place: 'sender', falseSender } }),
  );

  test.each([
    ['its own domain', 'Chase <no.reply.alerts@chase.com>'],
    ['a second domain', 'Marriott Bonvoy <bonvoy@email-marriott.com>'],
    ['a mailing service', 'Spotify <news@mailchimpapp.net>'],
    ['a mail provider’s own host', 'Xfinity <billing@alerts.comcast.net>'],
    ['a mail provider’s own domain', 'WEB.DE Kundenservice <info@web.de>'],
    ['a short domain', 'Best Buy <info@bby.com>'],
    ['the service that it names', 'Jo Smith via Docusign <dse@docusign.net>'],
    ['a person', 'Chase Miller <cmiller@northfield-realty.example>'],
    ['a person with a free mailbox', 'Mercedes Ortiz <mo1987@gmail.com>'],
    ['a person under an initial', 'Paul Chase <pchase@northfield-realty.example>'],
    ['a person under a last initial', 'Paul R. Chase <chasep2@northfield-realty.example>'],
    ['a person with a short name', 'Jo Marriott <jo@northfield-realty.example>'],
    ['a person with a short name and a free mailbox', 'Pat McAfee <pat.mcafee77@gmail.com>'],
    ['another organisation', 'Amazon Watch <info@amazonwatch.org>'],
    ['a branch that writes oe for ö', 'Sparkasse Mühlhöfen <info@sparkasse-muehlhoefen.de>'],
    ['nobody known', 'Hill Plumbing <office@example.net>'],
  ])('is not held against %s', (_, sender) =>
    expect(mail(sender, 'Please confirm the date.')).toMatchObject({ verdict: 'clear' }),
  );

  test.each([
    'Chase Fraud <chase.fraud@example.net>',
    'PayPal UK <paypal.uk@example.net>',
    'PayPal Jo <paypal@example.net>',
  ])('%s is not taken for a person', (sender) =>
    expect(mail(sender, 'Please confirm your account.').claim.falseSender).toBe('example.net'),
  );

  test('a mail provider among the user’s sites does not vouch for its customers', () => {
    const from = (address) =>
      analyzeMessage({ fromName: 'PayPal', from: address, body: 'Hello' }, { protect: ['gmail.com', 'example.net'] });
    expect([from('x@gmail.com').verdict, from('x@example.net').verdict]).toEqual(['caution', 'clear']);
  });

  test('a department counts only with a link that a scam would use', () => {
    const sender = 'IT Helpdesk <admin@example.net>';
    const scam = mail(sender, 'Your password expires today: https://example.net/keep');
    expect(scam).toMatchObject({ verdict: 'caution', claim: { place: 'department' } });
    expect(mail(sender, 'Ticket 221 has a reply: https://example.net/t/221').verdict).toBe('clear');
  });

  test('one of the user’s own sites is guarded like a listed one', () => {
    const message = { fromName: 'Maplebank', from: 'alerts@example.net', body: 'Your account is locked.' };
    expect(analyzeMessage(message).verdict).toBe('clear');
    expect(analyzeMessage(message, { protect: ['maplebank.com'] }).claim.falseSender).toBe('example.net');
  });
});

describe('a text’s words', () => {
  const SCAMS = [
    ['Lloyds Bank: a new payee was added. If this was not you, visit', 'lloydsbank.com', 'opening'],
    ['[Coinbase] A withdrawal was requested. Not you? Cancel it.', 'coinbase.com', 'opening'],
    ['【三井住友カード】カードのご利用を一時停止しました。ご確認ください。', 'smbc.co.jp', 'opening'],
    ['Ihre Registrierung läuft morgen ab. Bitte verlängern Sie sie. Ihre Sparkasse', 'sparkasse.de', 'closing'],
    ['We found an unusual login to your Instagram account. Secure it now.', 'instagram.com', 'topic'],
    ['Votre colis Chronopost vous attend. Confirmez vos coordonnées.', 'chronopost.fr', 'topic'],
  ];
  const LINK = 'https://example.net/a';

  test.each(SCAMS)('%s', (words, site, place) =>
    expect(analyzeMessage(`${words} ${LINK}`)).toMatchObject({
      verdict: 'caution',
      claim: { site, place, falseHosts: ['example.net'] },
      warnings: [{ report: { findings: [{ id: 'message-claim', reference: site }] } }],
    }),
  );

  test.each(SCAMS)('neither line breaks nor the link’s place matter: %s', (words, site) => {
    const forms = [
      `${LINK} ${words}`,
      `${words}\n\n${LINK}\n`,
      `\x1B[31m${words}\x1B[0m ${LINK}`,
      words.replace(/[.。]/, (stop) => `${stop} ${LINK} `),
      `${words.replaceAll(' ', '\r\n')}\r\n${LINK}`,
      `<p>${words}</p><a href="${LINK}">Open</a>`,
    ];
    expect(forms.map((form) => analyzeMessage(form))).toMatchObject(
      forms.map(() => ({ verdict: 'caution', claim: { site } })),
    );
  });

  test.each([
    ['a way to pay', 'Pay by card or PayPal: https://luigis-pizzeria.example/pay'],
    ['a place for reviews', 'Please review us on Google! https://example.net/r'],
    [
      'a shop’s carrier',
      'Ihre Bestellung bei Gartenwelt Huber ist bei DHL. Bitte prüfen Sie: https://gartenwelt-huber.de/s',
    ],
    ['a short domain', 'The Home Depot: your delivery is scheduled. Confirm https://thd.co/a'],
    ['a hired service', 'Nike: your order is delayed. Confirm a new day: https://nike.narvar.com/t'],
    ['news from a friend', 'Did you see this? Apple is being sued again https://example.net/apple-suit'],
    ['a longer name', 'Apple Valley Dental: your appointment is at 3. Confirm: https://example.net/c'],
  ])('%s is no false claim', (_, text) => expect(analyzeMessage(text).verdict).toBe('clear'));

  test('a way to pay is no claim of the link alone either', () => {
    const [{ href, text }] = findLinks('Pay by card or PayPal: https://luigis-pizzeria.example/pay');
    expect(analyze(href, { text }).verdict).toBe('clear');
    expect(analyze(href, { text: 'Verify your card at PayPal' }).verdict).toBe('caution');
  });

  test('a short link does not hide a false claim', () =>
    expect(analyzeMessage('FedEx: your shipment is on hold. Reschedule https://bit.ly/3xYz')).toMatchObject({
      verdict: 'caution',
      claim: { falseHosts: ['bit.ly'] },
    }));

  test('a host without warnings is not held against the claim', () =>
    expect(analyzeMessage(`${SCAMS[0][0]} ${LINK}`, { trusted: ['example.net'] }).verdict).toBe('clear'));
});
