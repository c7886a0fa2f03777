// `npm run test:thunderbird`: the packaged extension in real Thunderbird.
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { until } from '../../src/tools/browser/until.ts';
import { DECEPTIVE, DECEPTIVE_HEADLINE, HONEST, link } from '../e2e/samples.ts';
import { startDovecot } from '../mail-server/dovecot.ts';
import { htmlMail } from '../mail-server/mail.ts';
import { startThunderbird } from './harness/session.ts';

const paragraph = (href, id, text?) => `<p style="margin-bottom:40px">${link(href, `id="${id}"`, text)}</p>`;
const LINKS = paragraph(HONEST, 'honest') + paragraph(DECEPTIVE, 'deceptive');

let thunderbird;
beforeAll(async () => {
  thunderbird = await startThunderbird();
});
afterAll(() => thunderbird?.close());
beforeEach(() => thunderbird.reset());

afterEach(() => {
  // Only the user's browser may load a link.
  expect(thunderbird.requests.filter(({ url }) => new URL(url).hostname.endsWith('.example'))).toEqual([]);
});

async function expectStillShowing(message) {
  expect(await thunderbird.act('readMessage')).toMatchObject({ url: message.url, text: message.text });
}

test('Thunderbird has no warning about the manifest', async () => {
  expect(await thunderbird.act('manifestWarnings', thunderbird.id)).toEqual([]);
});

describe.for(['pane', 'tab', 'window'])('a message in its %s', (place) => {
  test('has cards, leaves an ordinary click alone, and holds a deceptive one until the reader goes on', async () => {
    const message = await thunderbird.show(LINKS, { place });
    expect((await thunderbird.hoverForCard('#honest', 'Goes to shop.example')).verdict).toBe('clear');
    await thunderbird.click('#honest');
    await thunderbird.waitForOpened(HONEST);

    expect((await thunderbird.hoverForCard('#deceptive', DECEPTIVE_HEADLINE)).verdict).toBe('danger');
    await thunderbird.click('#deceptive');
    await thunderbird.answerHold('.back');
    await thunderbird.click('#deceptive');
    await thunderbird.waitForHold(DECEPTIVE_HEADLINE);
    expect(thunderbird.opened()).toEqual([HONEST]);

    await thunderbird.answerHold('.on');
    await thunderbird.waitForOpened(DECEPTIVE);
    await expectStillShowing(message);
    expect(thunderbird.opened()).toEqual([HONEST, DECEPTIVE]);
  });

  test('has its links in the popup, which the context menu opens too', async () => {
    await thunderbird.show(LINKS, { place });
    await thunderbird.chooseMenuItem('#deceptive', 'Inspect link');
    await thunderbird.waitForPopup(DECEPTIVE_HEADLINE);
    await thunderbird.clickInPopup('This message');
    await thunderbird.waitForPopup('Find a link in this message');
    await thunderbird.act('inPopup', "document.querySelector('#scan')?.click()");
    const { text } = await thunderbird.waitForPopup('shop.example');
    expect(text).toContain('other.example');
    expect(text).not.toContain('mailbox:');
    expect(await thunderbird.act('inPopup', "document.querySelector('#pause') === null")).toBe(true);
  });
});

test('a click that comes before its verdict opens once, outside the pane', async () => {
  const message = await thunderbird.show(
    [
      paragraph(HONEST, 'web'),
      paragraph('tel:+15550100', 'phone'),
      paragraph('mailto:help@shop.example,sales@shop.example?subject=Order&body=Hello', 'mail'),
    ].join(''),
  );
  await thunderbird.act('stopBackground', thunderbird.id);
  await thunderbird.click('#web');
  await thunderbird.waitForOpened(HONEST);
  await thunderbird.click('#phone');
  await thunderbird.waitForOpened('tel:+15550100');
  await thunderbird.click('#mail');
  await expect
    .poll(() => thunderbird.act('readComposers'), { timeout: 20_000 })
    .toEqual([{ to: ['help@shop.example', 'sales@shop.example'], subject: 'Order' }]);
  await expectStillShowing(message);
  expect(thunderbird.opened()).toEqual([HONEST, 'tel:+15550100']);
});

test('a held click can be answered by keyboard', async () => {
  const message = await thunderbird.show(paragraph(DECEPTIVE, 'deceptive'));
  await thunderbird.hoverForCard('#deceptive', DECEPTIVE_HEADLINE);
  await thunderbird.act('focus', '#deceptive');
  await thunderbird.act('press', 'Enter');
  await thunderbird.waitForHold(DECEPTIVE_HEADLINE);
  await thunderbird.act('press', 'Escape');
  await expect.poll(() => thunderbird.act('readWhereto', 'dialog[open]')).toBeNull();
  expect(thunderbird.opened()).toEqual([]);

  await thunderbird.act('press', 'Enter');
  await thunderbird.waitForHold(DECEPTIVE_HEADLINE);
  await thunderbird.act('press', 'Tab');
  await thunderbird.act('press', 'Enter');
  await thunderbird.waitForOpened(DECEPTIVE);
  await expectStillShowing(message);
});

test('“Inspect selection” lists the links in it', async () => {
  await thunderbird.show(LINKS);
  await thunderbird.act('selectAll');
  await thunderbird.chooseMenuItem('#top', 'Inspect selection');
  expect((await thunderbird.waitForPopup('shop.example')).text).toContain('other.example');
});

test('a quick click on a link within the message scrolls to its target', async () => {
  await thunderbird.show(`${paragraph('#end', 'anchor')}<p id="end" style="margin-top:3000px">The end</p>`);
  await thunderbird.click('#anchor');
  await until(async () => (await thunderbird.act('readMessage')).scrollY > 1000, { what: 'the message to scroll' });
  expect(thunderbird.opened()).toEqual([]);
});

test('the sender’s domain is a reference for look-alikes, and excuses nothing', async () => {
  const lookAlike = paragraph('https://lurnenwerk.org/', 'link');
  await thunderbird.show(lookAlike);
  expect((await thunderbird.hoverForCard('#link', 'lurnenwerk.org')).verdict).toBe('clear');
  await thunderbird.show(lookAlike, { from: '"Lumenwerk, Billing" <billing@mail.lumenwerk.org>' });
  expect((await thunderbird.hoverForCard('#link', 'not lumenwerk.org')).verdict).toBe('caution');

  const links =
    paragraph('https://other.example/', 'own') + paragraph('https://other.example/', 'text', 'https://www.paypal.com/');
  await thunderbird.show(links, { from: 'service@other.example' });
  expect((await thunderbird.hoverForCard('#own', 'Goes to other.example')).verdict).toBe('clear');
  expect((await thunderbird.hoverForCard('#text', 'not paypal.com')).verdict).toBe('danger');
});

test('a sender’s false name shows on the toolbar, in the popup’s answer and on each link', async () => {
  await thunderbird.show(paragraph('https://keep-pass.example/', 'link'), {
    from: '"Microsoft Support" <alerts@notify-desk.example>',
  });
  await expect.poll(() => thunderbird.act('readBadge', thunderbird.id), { timeout: 10_000 }).toBe('!');
  await thunderbird.act('openPopup', thunderbird.id);
  await thunderbird.waitForPopup('This says it is from Microsoft, but its link goes to keep-pass.example.');
  await thunderbird.act('closePopup');
  expect((await thunderbird.hoverForCard('#link', 'says it is from Microsoft')).verdict).toBe('caution');

  await thunderbird.show(paragraph('https://www.dhl.com/track', 'link'), { from: 'DHL <noreply@dhl.com>' });
  await expect.poll(() => thunderbird.act('readBadge', thunderbird.id), { timeout: 10_000 }).toBe('');
  await thunderbird.act('openPopup', thunderbird.id);
  await thunderbird.waitForPopup('Every link goes to dhl.com, which is DHL’s own site.');
});

test('a well-known address as the text of a hidden link is a caution, until a look-up finds it deceptive', async () => {
  const short = 'https://bit.ly/parcel';
  thunderbird.web.serve(short, { status: 302, headers: { location: DECEPTIVE } });
  await thunderbird.show(paragraph(short, 'link', 'www.paypal.com'));
  expect((await thunderbird.hoverForCard('#link', 'paypal.com')).verdict).toBe('caution');
  await thunderbird.chooseMenuItem('#link', 'Inspect link');
  await thunderbird.waitForPopup('bit.ly');
  await thunderbird.clickInPopup('Find out where it leads');
  await thunderbird.clickInTab('Ask now');
  await until(async () => (await thunderbird.act('inTab', 'document.body.innerText')).includes(DECEPTIVE_HEADLINE), {
    what: 'the result of the look-up',
  });
  await thunderbird.act('closeOthers');

  await thunderbird.hoverForCard('#link', DECEPTIVE_HEADLINE);
  await thunderbird.click('#link');
  await thunderbird.answerHold('.on');
  await thunderbird.waitForOpened(short);
});

test('a message from an IMAP server is guarded too, and the server is not its site', async () => {
  const dovecot = await startDovecot(
    htmlMail({ from: 'news@sender.example', html: paragraph('http://127.0.0.1/', 'server') + LINKS }),
  );
  onTestFinished(dovecot.close);
  await thunderbird.act('addImapAccount', dovecot.account);
  await until(() => thunderbird.act('showImapMessage'), { what: 'the message to be fetched', timeout: 30_000 });
  const message = await thunderbird.waitForMessage(/^Open this/);
  expect(message.url).toMatch(/^imap:/);
  await thunderbird.hoverForCard('#server', '127.0.0.1');
  await thunderbird.click('#deceptive');
  await thunderbird.answerHold('.on');
  await thunderbird.waitForOpened(DECEPTIVE);
  await expectStillShowing(message);
});

test('the options page offers no pausing, and its settings apply to a message', async () => {
  await thunderbird.act('openOptions', thunderbird.id);
  await until(() => thunderbird.act('inTab', "document.querySelector('#guard').checked"), { what: 'the options page' });
  expect(await thunderbird.act('inTab', "document.querySelector('#pausedSites') === null")).toBe(true);
  await thunderbird.act('inTab', "document.querySelector('#guard').click()");

  await thunderbird.show(LINKS);
  await thunderbird.hoverForCard('#deceptive', DECEPTIVE_HEADLINE);
  await thunderbird.click('#deceptive');
  await thunderbird.waitForOpened(DECEPTIVE);
});
