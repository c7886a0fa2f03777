import { expect } from 'vitest';
import { runInBrowserWindow } from '../../src/tools/browser/firefox/bidi.ts';
import { until } from '../../src/tools/browser/until.ts';
import { describeInBrowsers } from './harness/index.ts';

const MAIL = 'https://mail.example.org/';
const DECEPTIVE = 'https://www.paypal.com.verify-id.example/login';
const SHORT = 'https://bit.ly/EXAMPLE0000';
const LISTED = 'https://u1.ct.sendgrid.net/ls/click?upn=u001.AAAA';
const UNLISTED = 'https://click.brief.example/ls/click?upn=u001.AAAA';
const GONE = 'https://bit.ly/EXAMPLE0001';
/** The page links to it by http, and it is asked by https. */
const GONE_AS_LINKED = GONE.replace('https:', 'http:');
const TO_WARNED = 'https://bit.ly/EXAMPLE0002';
const TO_UNICODE = 'https://bit.ly/EXAMPLE0003';

const redirect = (location) => ({ status: 302, headers: { location } });

/** No driver can answer Chromium's question, so the hosts are allowed on its settings page. */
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

/** Presses a button of Firefox's question, and gives the question's text. */
function answerFirefox(session, button) {
  return until(
    () =>
      runInBrowserWindow(
        session.browser,
        `const question = PopupNotifications.panel.state === 'open' && PopupNotifications.panel.firstElementChild;
        const text = question && question.textContent;
        if (question) question.${button}.click();
        return text;`,
      ),
    { what: 'the question about the permission' },
  );
}

const isListening = (popup) =>
  popup.evaluate(() => {
    const { onHeadersReceived, onBeforeRedirect } = chrome.webRequest;
    return [onHeadersReceived, onBeforeRedirect].some((event) => event.hasListeners());
  });

const badge = (session) =>
  session.inExtension(async () => {
    const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
    return chrome.action.getBadgeText({ tabId: tab.id });
  });

describeInBrowsers(
  'finding out where a link leads',
  (it, name) => {
    it('asks only with permission and on a real click, contacts no destination, and tells the guard', async ({
      session,
    }) => {
      session.serve(SHORT, redirect(LISTED));
      session.serve(LISTED, redirect(UNLISTED));
      session.serve(UNLISTED, redirect(DECEPTIVE));
      session.serve(GONE, { status: 410 });
      session.serve(TO_WARNED, redirect('https://paypal.com.other.example/click.html?x=token'));
      session.serve(TO_UNICODE, redirect(Buffer.from('https://bücher.example/').toString('latin1')));
      if (name === 'chromium') await allowHostsInChromium(session);
      await session.open('https://bit.ly/', { headers: { 'set-cookie': 'visitor=1; Secure; SameSite=None' } });
      const links = [SHORT, GONE_AS_LINKED, TO_WARNED, TO_UNICODE].map((href) => `<p><a href="${href}">Read more</a>`);
      await session.open(MAIL, links.join(''));
      const requests = () => session.requests().filter(({ url }) => !/favicon|mail\.example|ly\/$/.test(url));
      const asked = () => requests().map(({ url }) => url);
      async function startLookUp(href) {
        await session.hover(`[href="${href}"]`);
        await session.waitForRest(href);
        const popup = await session.openPopup();
        await popup.click('#look-up');
        return popup;
      }

      // The browser's question would close the popup, so the first look-up moves to a tab, and takes the input along.
      const pasted = `Your parcel is waiting: ${SHORT}`;
      let popup = await session.openPopup();
      await popup.waitForText('No link yet');
      await until(() =>
        popup.evaluate((text) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([text], 'dropped.txt'));
          return !document.dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
        }, pasted),
      );
      const withFile = await session.continueInTab(popup, '#look-up');
      await until(() => withFile.$('#back'));
      await withFile.click('#back');
      await expect
        .poll(() => withFile.evaluate(() => document.body.innerText), { timeout: 10_000 })
        .toMatch(/dropped\.txt.*bit\.ly/s);
      await withFile.close();

      await session.page.bringToFront();
      popup = await session.openPopup();
      await popup.fill('#paste', pasted);
      const tab = await session.continueInTab(popup, '#look-up');
      const tabText = () => tab.evaluate(() => document.body.innerText);
      const waitForTab = (pattern) => expect.poll(tabText, { timeout: 10_000 }).toMatch(pattern);
      const button = '#look-up:not([hidden] *)';
      await waitForTab(/The sender may count that as a click.*may first ask for permission/);
      expect(await tab.$eval('#paste', (box) => box.value)).toBe(pasted);
      expect(await tab.evaluate(() => location.search + location.hash)).toMatch(/^\?tab=\d+$/);
      expect(JSON.stringify(await session.inExtension(() => chrome.storage.session.get()))).not.toContain('parcel');
      await tab.$eval(button, (element) => element.click());
      expect(await tab.$eval(button, (element) => element.innerText)).toBe('Ask now');
      if (name === 'firefox') {
        await tab.click(button);
        expect(await answerFirefox(session, 'secondaryButton')).toContain('website content');
        await waitForTab(/Nothing was sent/);
        await tab.click(button);
        await waitForTab(/Ask now/);
      }
      expect(asked()).toEqual([]);
      await tab.click(button);
      if (name === 'firefox') await answerFirefox(session, 'button');
      await waitForTab(/click.brief.example was not asked/);
      await tab.close();

      // What the tab found counts for the page that the popup was opened on, and the popup can now ask by itself.
      await session.page.bringToFront();
      await session.hover(`[href="${SHORT}"]`);
      await session.waitForRest('Read more');
      popup = await session.openPopup();
      await popup.waitForText('click.brief.example was not asked');
      expect(asked()).toEqual([SHORT, LISTED]);
      await popup.click('#look-up');
      await popup.waitForText('Goes to verify-id.example, not paypal.com');
      expect(asked()).toEqual([SHORT, LISTED, UNLISTED]);
      expect(requests().filter(({ headers }) => headers.cookie || headers.referer)).toEqual([]);
      // A listener that stayed would slow every page. Only Chromium tells.
      if (name === 'chromium') expect(await isListening(popup)).toBe(false);
      await popup.close();
      await expect.poll(() => badge(session), { timeout: 10_000 }).toBe('!!');
      await session.page.click('a');
      await (await session.waitForHold('verify-id.example')).goBack();

      popup = await startLookUp(TO_WARNED);
      await popup.waitForText('was not asked, because its name has a warning');
      await expect.poll(() => popup.evaluate(() => document.querySelector('#look-up'))).toBeNull();
      await popup.close();

      popup = await startLookUp(TO_UNICODE);
      await popup.waitForText('bücher.example');
      await popup.close();

      popup = await startLookUp(GONE_AS_LINKED);
      await popup.waitForText('bit.ly refused to say where the link leads (status 410)');
      await session.configure({ allowLookUp: false });
      await until(() => popup.evaluate(() => !document.querySelector('#look-up')), { what: 'the button to go' });
      expect(asked().slice(3)).toEqual([TO_WARNED, TO_UNICODE, GONE]);
    });
  },
  { ownBrowser: true, prefs: { 'security.notification_enable_delay': 0 } },
);
