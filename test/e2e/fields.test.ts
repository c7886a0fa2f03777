import { expect } from 'vitest';
import { until } from '../../src/tools/browser/until.ts';
import { describeInBrowsers } from './harness/index.ts';
import {
  DECEPTIVE,
  expectBadge,
  follow,
  MAIL,
  newTab,
  SIGN_IN,
  waitForAddress,
  waitForVisit,
  waitForWarning,
} from './tab.ts';

const SHOP = 'https://harbour-roofing.example/';
const SENT = `${SHOP}sent`;
const CLAIM = '<title>Sign in to your Microsoft account</title>';
const QUESTION = /Whereto.*harbour-roofing\.example, not Microsoft.*Go back.*Type here anyway/;

const typedInto = (place, selector) => place.$eval(selector, ({ value }) => value);

async function arrive(session, content, href = SHOP) {
  session.serve(href, content);
  await follow(session, href);
  await waitForVisit(session, href);
}

describeInBrowsers('a field for a secret on a page with a false claim', (it) => {
  it('holds keys until the user answers, and loses nothing', async ({ session }) => {
    const { page } = session;
    await arrive(session, CLAIM + SIGN_IN);
    await page.type('#user', 'jo');
    await page.keyboard.press('Tab');
    expect((await session.waitForHold(QUESTION)).focused).toBe('Go back');
    await page.keyboard.type('two words\n');
    await expectBadge(session, '!');

    // Escape leaves the page as it is, and the next key asks again, however soon it comes.
    await page.keyboard.press('Escape');
    await page.keyboard.press('x');
    await (await session.waitForHold(QUESTION)).goOn();
    await page.keyboard.type('secret\n');
    expect(String((await session.waitForRequest(SENT)).body)).toBe('user=jo&password=secret');
    await waitForAddress(page, SENT);

    await session.open(SHOP);
    await page.type('#password', 'again\n');
    await until(() => session.requests().some(({ body }) => String(body).endsWith('=again')), {
      what: 'the second form',
    });
  });

  it('sends no password that was typed before a sleeping worker could answer, and goes back', async ({ session }) => {
    await arrive(session, CLAIM + SIGN_IN);
    await session.stopBackground();
    await session.page.type('#password', 'a\n');
    await (await session.waitForHold(QUESTION)).goBack();
    await waitForAddress(session.page, MAIL);
    expect(session.requests().filter(({ method }) => method === 'POST')).toEqual([]);
  });

  it('is found when the page sets the focus, when CSS masks it, and in a shadow root', async ({ session }) => {
    const { page } = session;
    await arrive(session, `${CLAIM}<input autofocus style="-webkit-text-security:disc">`);
    await session.waitForHold(QUESTION);
    await session.open(
      `${SHOP}shadow`,
      `${CLAIM}<p></p><script>
        root = document.querySelector('p').attachShadow({ mode: 'closed' });
        root.innerHTML = '<input><label>Kartennummer <input></label>';
        root.firstChild.focus();
      </script>`,
    );
    await page.keyboard.press('Tab');
    await session.waitForHold(QUESTION);
  });

  it('is judged by its frame’s own address', async ({ session }) => {
    session.serve(DECEPTIVE, SIGN_IN);
    await arrive(
      session,
      `<iframe src="${DECEPTIVE}" style="position:fixed;inset:0;width:100%;height:100%;border:0"></iframe>`,
    );
    const frame = await session.frame('iframe');
    await (await frame.waitForSelector('#password')).click();
    const question = await session.waitForHold('verify-id.example');
    // The worker falls asleep while the user reads, so the first keys come before the frame has heard the answer.
    await session.stopBackground();
    await question.goOn();
    await until(async () => {
      await session.page.keyboard.press('a');
      return typedInto(frame, '#password');
    });
  });

  it('is judged as its maker in a window that a script wrote or made', async ({ session }) => {
    const MAKER = 'https://www.paypal.com.maker.example/';
    for (const script of [
      `window.open('').document.write(markup)`,
      `window.open(window.URL.createObjectURL(new Blob([markup], { type: 'text/html' })))`,
    ]) {
      // As a frame, the maker is not stopped itself.
      session.serve(MAKER, `<script>markup = \`${SIGN_IN}\`</script><button onclick="${script}">Open</button>`);
      await session.open(SHOP, `<iframe src="${MAKER}"></iframe>`);
      const button = await (await session.frame('iframe')).waitForSelector('button');
      const tab = await newTab(session, () => button.click());
      if (script.includes('write')) await (await tab.waitForSelector('#password')).click();
      expect(await waitForWarning(tab), script).toContain('maker.example');
      await session.page.bringToFront();
    }
  });

  it('takes keys again if the worker cannot be reached', async ({ session }) => {
    const { page } = session;
    await arrive(session, CLAIM + SIGN_IN);
    await page.click('#password');
    await session.waitForHold(QUESTION);
    await page.keyboard.press('Escape');
    const resume = await session.extension.stallBackground();
    await until(async () => {
      await page.keyboard.press('a');
      return typedInto(page, '#password');
    });
    await resume();
  });
});

describeInBrowsers('a field for a secret on an unfamiliar site', (it) => {
  it('gets one line, which holds no key and shows once a visit', async ({ session }) => {
    const { page } = session;
    await arrive(session, SIGN_IN);
    await page.click('#password');
    await session.waitForCardText('You are on harbour-roofing.example A link on mail.example.org led here.');
    await page.keyboard.type('secret');
    await session.waitForNoCard();
    await page.keyboard.press('Enter');
    expect(String((await session.waitForRequest(SENT)).body)).toBe('user=&password=secret');
    expect((await waitForVisit(session, SENT)).isNamed).toBe(true);
    await (await session.openPopup()).waitForText(
      'You are on harbour-roofing.example A link on mail.example.org led here.',
    );
  });

  it('leaves alone a quick sign-in, a filled one, and a checkout with 3-D Secure', async ({ session }) => {
    const { page } = session;
    await arrive(session, SIGN_IN);
    await session.stopBackground();
    await page.type('#password', 'a\n');
    await waitForAddress(page, SENT);

    // As a password manager fills it.
    await session.open(SHOP);
    await page.$eval('#password', (field) => {
      field.focus();
      field.value = 'filled';
      field.dispatchEvent(new Event('input', { bubbles: true }));
      setTimeout(() => field.form.requestSubmit());
    });
    await waitForAddress(page, SENT);
    expect(session.requests().flatMap(({ url, body }) => (url === SENT ? String(body) : []))).toEqual([
      'user=&password=a',
      'user=&password=filled',
    ]);

    session.serve('https://pay.provider.example/', '<title>PayPal</title><input autocomplete="cc-number">');
    session.serve('https://acs.issuer.example/', '<title>Barclays</title><input autocomplete="one-time-code">');
    const frames =
      '<iframe id="card" src="https://pay.provider.example/"></iframe><iframe id="bank" src="https://acs.issuer.example/"></iframe>';
    await arrive(session, `<p style="height:150px"></p>${frames}`, 'https://candles.example/checkout');
    const [card, bank] = [await session.frame('#card'), await session.frame('#bank')];
    await until(async () => (await card.$('input')) && bank.$('input'), { what: 'both frames' });
    await card.click('input');
    await session.waitForCardText('You are on candles.example');
    await page.keyboard.type('4242');
    await session.waitForNoCard();
    await bank.click('input');
    await page.keyboard.type('123456');
    expect([await typedInto(card, 'input'), await typedInto(bank, 'input')]).toEqual(['4242', '123456']);
  });

  it('is remembered only when asked, as a hash that counts from the next day and can be forgotten', async ({
    session,
  }) => {
    const { page } = session;
    const stored = async () => (await session.inExtension(() => chrome.storage.local.get('signIns'))).signIns;
    async function signIn(expected) {
      await arrive(session, SIGN_IN);
      await page.click('#password');
      const line = expected && (await session.waitForCardText('You are on'));
      if (line) expect(line.text).toMatch(expected);
      // The worker has answered once it has marked the visit.
      else await until(async () => (await waitForVisit(session, SHOP)).isNamed);
      const shown = await session.card();
      await page.keyboard.type('a\n');
      await waitForVisit(session, SENT);
      return shown;
    }
    await signIn(/example A link/);
    expect(await stored()).toBeUndefined();

    await session.configure({ rememberSignIns: true });
    await signIn(/First sign-in here/);
    const first = await until(stored);
    expect(JSON.stringify(first)).not.toContain('harbour');
    await signIn(/example A link/);

    const yesterday = { ...first, sites: first.sites.map(([hash, day]) => [hash, day - 1]) };
    await session.inExtension((signIns) => chrome.storage.local.set({ signIns }), yesterday);
    expect(await signIn()).toBeNull();

    await (await session.openPopup()).click('#forget-sign-in');
    await until(async () => (await stored()).sites.length === 0, { what: 'the site to be forgotten' });
    await session.configure({});
    await until(async () => (await stored()) === undefined, { what: 'all to be forgotten' });
  });
});
