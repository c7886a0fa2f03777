import path from 'node:path';
import { expect } from 'vitest';
import { until } from '../../src/tools/browser/until.ts';
import { describeInBrowsers } from './harness/index.ts';

const MAIL = 'https://mail.example.org/';
const DECEPTIVE = 'https://www.paypal.com.verify-id.example/login';
const SHORT = 'https://bit.ly/EXAMPLE0000';
const TRACKER = 'https://click.brief.example/ls/click?upn=u001.AAAA';
const SIGN_IN = '<form method="post"><input id="user"><input type="password" id="password"></form>';

const redirect = (location) => ({ status: 302, headers: { location } });

/** The driver's own idea of the address lags behind a navigation that the extension made. */
const addressOf = (tab) => tab.evaluate(() => location.href);
const waitForAddress = (tab, href) => until(async () => (await addressOf(tab)) === href, { what: href });

/** Gives the warning's text, once "Go back" has the focus. */
const waitForWarning = (tab) =>
  until(
    () =>
      tab.evaluate(
        () => /extension:/.test(location.protocol) && document.activeElement.id === 'back' && document.body.innerText,
      ),
    { what: 'the warning page' },
  );

/** As from the address bar. The driver would wait for a load that the warning cuts short. */
const type = (session, url) =>
  session.inExtension(async (typed) => {
    const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
    await chrome.tabs.update(tab.id, { url: typed });
  }, url);

const badge = (session) =>
  session.inExtension(async () => {
    const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
    return chrome.action.getBadgeText({ tabId: tab.id });
  });

describeInBrowsers('arriving', (it) => {
  it('stops a typed address with a user name, goes back, and remembers going on', async ({ session }) => {
    const { page } = session;
    await session.open(MAIL, '<p>Inbox</p>');
    await page.click('p');
    await type(session, 'https://www.paypal.com@other.example/');
    expect(await waitForWarning(page)).toMatch(/This site is other\.example, not paypal\.com/);
    await page.keyboard.press('Enter');
    await waitForAddress(page, MAIL);

    session.serve(DECEPTIVE, SIGN_IN);
    await type(session, DECEPTIVE);
    await waitForWarning(page);
    await page.click('#go-on');
    await waitForAddress(page, DECEPTIVE);
    await page.reload();
    await page.click('#password');
    await session.waitForCardText('This site is verify-id.example, not paypal.com');
    expect(await addressOf(page)).toBe(DECEPTIVE);
  });

  it('stops a short link after two redirects, and closes its new tab', async ({ session }) => {
    session.serve(SHORT, redirect(TRACKER));
    session.serve(TRACKER, redirect(DECEPTIVE));
    await session.open(MAIL, `<a href="${SHORT}" target="_blank" rel="noreferrer">Read more</a>`);
    const before = await session.browser.pages();
    await session.page.click('a');
    const tab = await until(async () => (await session.browser.pages()).find((each) => !before.includes(each)));
    expect(await waitForWarning(tab)).toContain('verify-id.example');
    // Firefox's driver does not notice that a tab with an extension's page has closed.
    const countTabs = () => session.inExtension(async () => (await chrome.tabs.query({})).length);
    const withWarning = await countTabs();
    await tab.evaluate(() => void setTimeout(() => document.activeElement.click()));
    await until(async () => (await countTabs()) === withWarning - 1, { what: 'the tab to close' });
  });

  it("tells a broken promise past a wrapper's page, by badge, field card and popup", async ({ session }) => {
    const { page } = session;
    session.serve(TRACKER, '<meta http-equiv="refresh" content="0; url=https://other.example/">');
    session.serve('https://other.example/', SIGN_IN);
    await session.open(MAIL, `<a href="${TRACKER}">lumenwerk.org</a>`);
    await page.click('a');
    await waitForAddress(page, 'https://other.example/');
    await expect.poll(() => badge(session), { timeout: 10_000 }).toBe('!');
    await page.click('#password');
    await session.waitForCardText('The link said lumenwerk.org. You are on other.example.');
    await page.click('#user');
    await session.waitForNoCard();
    await (await session.openPopup()).waitForText('The link said lumenwerk.org. You are on other.example.');
  });

  it('stops a new tab whose link showed a well-known address', async ({ session }) => {
    session.serve(SHORT, redirect('https://other.example/'));
    await session.open(MAIL, `<a href="${SHORT}" target="_blank">https://github.com/a</a>`);
    const before = await session.browser.pages();
    await session.page.click('a');
    const tab = await until(async () => (await session.browser.pages()).find((each) => !before.includes(each)));
    expect(await waitForWarning(tab)).toContain('The link said github.com. You are on other.example.');
  });

  it('leaves a kept promise and an honest sign-in page alone, and asks once about a confirmed link', async ({
    session,
  }) => {
    const { page } = session;
    const onward = `<a id="tracked" href="${TRACKER}">https://github.com/a</a> <a id="bad" href="${DECEPTIVE}">More</a>`;
    session.serve(SHORT, redirect('https://github.com/a'));
    session.serve('https://github.com/a', onward);
    session.serve(TRACKER, redirect('https://login.microsoftonline.com/common'));
    session.serve('https://login.microsoftonline.com/common', SIGN_IN + onward);
    session.serve(DECEPTIVE, SIGN_IN);
    await session.open(MAIL, `<a href="${SHORT}">https://github.com/a</a>`);

    // The worker forgets a click once it has judged the arrival that followed.
    const memory = () => session.inExtension(() => chrome.storage.session.get());
    async function expectQuietAt(href) {
      await waitForAddress(page, href);
      await until(async () => (await memory()).clicks?.length === 0, { what: 'the arrival to be judged' });
      expect(Object.values(await memory()).filter((entry) => entry.arrivals?.page)).toEqual([]);
      expect(await addressOf(page)).toBe(href);
    }
    await page.click('a');
    await expectQuietAt('https://github.com/a');
    await page.click('#tracked');
    await expectQuietAt('https://login.microsoftonline.com/common');

    await page.click('#bad');
    await (await session.waitForHold('verify-id.example')).goOn();
    await waitForAddress(page, DECEPTIVE);
    await page.click('#password');
    await session.waitForCardText('Check the site');
    expect(await addressOf(page)).toBe(DECEPTIVE);
  });
});

/** No driver can answer Chromium's question, but it asks none about hosts that its own settings page has allowed. */
async function allowHostsInChromium({ browser, extension }) {
  const settings = await browser.newPage();
  await settings.goto('chrome://extensions');
  for (const host of ['http://*/*', 'https://*/*']) {
    await settings.evaluate(
      (id, pattern) => chrome.developerPrivate.addHostPermission(id, pattern),
      extension.id,
      host,
    );
  }
  await settings.close();
}

describeInBrowsers(
  'finding out where a link leads',
  (it, name) => {
    it('asks only on a real click, sends nothing to the destination, and tells the guard', async ({ session }) => {
      const { page } = session;
      if (name === 'chromium') await allowHostsInChromium(session);
      const GONE = 'https://bit.ly/EXAMPLE0001';
      session.serve(SHORT, redirect(TRACKER));
      session.serve(TRACKER, redirect(DECEPTIVE));
      session.serve(GONE, { status: 410 });
      await session.open('https://bit.ly/', { headers: { 'set-cookie': 'visitor=1; Secure; SameSite=None' } });
      await session.open(MAIL, `<p><a id="short" href="${SHORT}">Read more</a><p><a id="gone" href="${GONE}">Old</a>`);
      const asked = () => session.requests().filter(({ url }) => !/favicon|mail\.example|ly\/$/.test(url));

      await session.hover('#short');
      await session.waitForRest(SHORT);
      let popup = await session.openPopup();
      await popup.click('#look-up');
      await popup.waitForText('The sender may count that as a click');
      await popup.evaluate(() => document.querySelector('#look-up').click());
      expect(await popup.text('#look-up')).toBe('Ask now');
      expect(asked()).toEqual([]);
      await popup.click('#look-up');
      if (name === 'chromium') {
        await popup.waitForText('Restart it once');
        expect(asked()).toEqual([]);
        // The driver's install does not survive a restart. Loading an extension that holds webRequest has its effect.
        await session.browser.installExtension(path.resolve('test/e2e/harness/request-watcher'));
        popup = await session.openPopup();
        await popup.click('#look-up');
      }
      await popup.waitForText('Goes to verify-id.example, not paypal.com');
      expect(asked().map(({ url }) => url)).toEqual([SHORT, TRACKER]);
      expect(asked().filter(({ headers }) => headers.cookie || headers.referer)).toEqual([]);
      await popup.close();
      await expect.poll(() => badge(session), { timeout: 10_000 }).toBe('!!');

      await page.click('#short');
      await (await session.waitForHold('verify-id.example')).goBack();

      await session.hover('#gone');
      await session.waitForRest(GONE);
      popup = await session.openPopup();
      await popup.click('#look-up');
      await popup.waitForText('bit.ly refused to say where the link leads (status 410)');
      await session.configure({ allowLookUp: false });
      await until(() => popup.evaluate(() => !document.querySelector('#look-up')), { what: 'the button to go' });
      expect(asked().map(({ url }) => url)).toEqual([SHORT, TRACKER, GONE]);
    });
  },
  { ownBrowser: true },
);
