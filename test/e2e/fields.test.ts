import { expect } from 'vitest';
import { until } from '../../src/tools/browser/until.ts';
import { describeInBrowsers } from './harness/index.ts';
import { follow, SIGN_IN, waitForAddress, waitForVisit } from './tab.ts';

const SHOP = 'https://harbour-roofing.example/';
const SENT = `${SHOP}sent`;

const typedInto = (place, selector) => place.$eval(selector, ({ value }) => value);

async function arrive(session, content, href = SHOP) {
  session.serve(href, content);
  await follow(session, href);
  await waitForVisit(session, href);
}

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
    await session.hover('input', card);
    await card.click('input');
    await session.waitForCardText('You are on candles.example');
    await page.keyboard.type('4242');
    await session.waitForNoCard();
    await session.hover('input', bank);
    await bank.click('input');
    await page.keyboard.type('123456');
    expect([await typedInto(card, 'input'), await typedInto(bank, 'input')]).toEqual(['4242', '123456']);
  });

  it('is remembered only when asked, as a hash that counts from the next day and can be forgotten', async ({
    session,
  }) => {
    const { page } = session;
    const stored = async () => (await session.inExtension(() => chrome.storage.local.get('signIns'))).signIns;
    await session.configure({ rememberSignIns: true });
    await arrive(session, SIGN_IN);
    await page.click('#password');
    await session.waitForCardText('First sign-in here');
    await Promise.all([page.waitForNavigation(), page.keyboard.type('a\n')]);
    const first = await until(stored);
    expect(JSON.stringify(first)).not.toContain('harbour');
    await arrive(session, SIGN_IN);
    await page.click('#password');
    await session.waitForCardText(/example A link/);

    const yesterday = { ...first, sites: first.sites.map(([hash, day]) => [hash, day - 1]) };
    await session.inExtension((signIns) => chrome.storage.local.set({ signIns }), yesterday);
    await arrive(session, SIGN_IN);
    await page.click('#password');
    // The worker has answered once it has marked the visit.
    await until(async () => (await waitForVisit(session, SHOP)).isNamed);
    expect(await session.card()).toBeNull();

    await (await session.openPopup()).click('#forget-sign-in');
    await until(async () => (await stored()).sites.length === 0, { what: 'the site to be forgotten' });
    await session.configure({});
    await until(async () => (await stored()) === undefined, { what: 'all to be forgotten' });
  });

  it('is remembered from a password manager’s fill, and a button that signs in by script', async ({ session }) => {
    await session.configure({ rememberSignIns: true });
    await arrive(session, '<input type="password"><button type="button" onclick="fetch(`/sent`)">Sign in</button>');
    await session.page.$eval('input', (field) => {
      field.value = 'filled';
      field.dispatchEvent(new Event('input', { bubbles: true }));
    });
    await session.page.click('button');
    await session.waitForRequest(SENT);
    const { signIns } = await until(() =>
      session.inExtension(async () => {
        const all = await chrome.storage.local.get();
        return all.signIns && all;
      }),
    );
    expect(signIns.sites).toHaveLength(1);
  });
});
