import { expect } from 'vitest';
import { until } from '../../src/tools/browser/until.ts';
import { describeInBrowsers } from './harness/index.ts';
import {
  addressOf,
  badge,
  DECEPTIVE,
  expectBadge,
  follow,
  MAIL,
  newTab,
  openQuestions,
  redirect,
  SIGN_IN,
  typeAddress,
  waitForAddress,
  waitForQuestion,
  waitForVisit,
  waitForWarning,
} from './tab.ts';

const SHORT = 'https://bit.ly/EXAMPLE0000';
const TRACKER = 'https://click.brief.example/ls/click?upn=u001.AAAA';
const OTHER = 'https://other.example/';

/** After the load, so that the page keeps its entry in the history. */
const afterLoad = (script) => `<script>onload = () => setTimeout(() => { ${script} }, 50)</script>`;

/** Firefox's driver loses track of a key or click that takes the tab away from an extension's page. */
const goBack = (tab) => tab.evaluate(() => void setTimeout(() => document.getElementById('back').click()));

describeInBrowsers('a deceptive page', (it) => {
  it('is stopped when typed with a user name; going on is remembered, also for typing', async ({ session }) => {
    const { page } = session;
    await session.open(MAIL, '<p>Inbox</p>');
    await page.click('p');
    await typeAddress(session, 'https://www.paypal.com@other.example/');
    expect(await waitForWarning(page)).toMatch(/other\.example, not paypal\.com/);
    await page.keyboard.press('Enter');
    await waitForAddress(page, MAIL);

    session.serve(DECEPTIVE, SIGN_IN);
    await typeAddress(session, DECEPTIVE);
    expect(await waitForWarning(page)).not.toContain('form');
    await page.click('#go-on');
    await waitForAddress(page, DECEPTIVE);
    await page.reload();
    await expectBadge(session, '!!');
    await page.type('#password', 'secret\n');
    expect(String((await session.waitForRequest(new URL('/sent', DECEPTIVE).href)).body)).toContain('password=secret');
  });

  it('is stopped after two redirects, and its new tab is closed', async ({ session }) => {
    session.serve(SHORT, redirect(TRACKER));
    session.serve(TRACKER, redirect(DECEPTIVE));
    const tab = await newTab(session, () => follow(session, SHORT, 'Read more', 'target="_blank" rel="noreferrer"'));
    expect(await waitForWarning(tab)).toContain('verify-id.example');
    // Firefox's driver does not notice that a tab with an extension's page has closed.
    const countTabs = () => session.inExtension(async () => (await chrome.tabs.query({})).length);
    const withWarning = await countTabs();
    await goBack(tab);
    await until(async () => (await countTabs()) === withWarning - 1, { what: 'the tab to close' });
  });

  it('cannot slip past a sleeping worker by replacing itself', async ({ session }) => {
    session.serve(new URL('/ask', DECEPTIVE).href, SIGN_IN);
    for (const markup of [
      `<script>location.replace('/ask')</script>`,
      '<meta http-equiv="refresh" content="0; url=/ask">',
      `<script>location.replace(URL.createObjectURL(new Blob([\`${SIGN_IN}\`], { type: 'text/html' })))</script>`,
    ]) {
      session.serve(DECEPTIVE, markup);
      await session.open(MAIL, '<p>Inbox</p>');
      // A page that leaves untouched is a forwarder, which "Go back" skips.
      await session.page.click('p');
      await waitForVisit(session, MAIL);
      await session.stopBackground();
      await session.page.evaluate((href) => void setTimeout(() => location.assign(href)), DECEPTIVE);
      expect(await waitForWarning(session.page), markup).toContain('verify-id.example');
      await goBack(session.page);
      await waitForAddress(session.page, MAIL);
    }
  });

  it('is asked about in a tab in front if it keeps the warning from showing', async ({ session }) => {
    const { page } = session;
    session.serve(DECEPTIVE, `${SIGN_IN}<script>onbeforeunload = (event) => event.preventDefault()</script>`);
    await session.configure({ checkArrivals: false });
    await session.open(DECEPTIVE);
    // A page that the user has touched may ask whether to leave it.
    await page.type('#user', 'jo');
    const asked = new Promise((resolve) => page.once('dialog', (dialog) => resolve(dialog.dismiss())));
    await session.configure({});
    await asked;
    await until(async () => {
      await page.keyboard.press('x');
      return (await openQuestions(session)).length;
    });
    await (await waitForQuestion(session)).goOn();
    await page.type('#user', 'y');
    expect(await page.$eval('#user', ({ value }) => value)).toHaveLength(3);
    await page.evaluate(() => {
      window.onbeforeunload = null;
    });
  });

  it('is left for the page of the click, past a forwarding script and its own history', async ({ session }) => {
    session.serve(SHORT, afterLoad(`location.href = '${DECEPTIVE}'`));
    session.serve(DECEPTIVE, `<script>for (const n of [1, 2, 3]) history.pushState(n, '', '/' + n)</script>`);
    await follow(session, SHORT);
    await waitForWarning(session.page);
    await goBack(session.page);
    await waitForAddress(session.page, MAIL);
  });

  it('is still known to its warning once it has sent the tab on, which says that a form is lost', async ({
    session,
  }) => {
    const { page } = session;
    session.serve('https://shop.example/pay', redirect(DECEPTIVE, 307));
    await session.open(MAIL, '<form method="post" action="https://shop.example/pay"><button>Pay</button></form>');
    await page.click('button');
    await waitForWarning(page);
    // As when an honest page reports between the deceptive one and its warning.
    const warning = await addressOf(page);
    await typeAddress(session, OTHER);
    await waitForVisit(session, OTHER);
    await typeAddress(session, warning);
    expect(await waitForWarning(page)).toMatch(/verify-id\.example.*does not send the form again/s);
    await page.click('#go-on');
    await waitForAddress(page, DECEPTIVE);
  });

  it('that was confirmed as a link opens, and sets no badge on the next site', async ({ session }) => {
    await follow(session, DECEPTIVE);
    await (await session.waitForHold('verify-id.example')).goOn();
    await waitForVisit(session, DECEPTIVE);
    await expectBadge(session, '!!');
    await typeAddress(session, OTHER);
    await waitForVisit(session, OTHER);
    const text = await (await session.openPopup()).waitForText('You are on other.example');
    expect(text).toContain('This link was found earlier, on mail.example.org.');
    expect(await badge(session)).toBe('');
  });
});

describeInBrowsers("a link's promise", (it) => {
  it('outlasts forwarding pages and Back and Forward, in badge, question and popup', async ({ session }) => {
    const { page } = session;
    session.serve(TRACKER, '<meta http-equiv="refresh" content="1; url=https://wait.example/">');
    session.serve(
      'https://wait.example/',
      `<meta name="referrer" content="no-referrer">${afterLoad(`location.replace('${OTHER}')`)}`,
    );
    session.serve(OTHER, `${SIGN_IN}<a href="https://third.example/">On</a>`);
    await follow(session, TRACKER, 'lumenwerk.org');
    await waitForVisit(session, OTHER);
    await expectBadge(session, '!');
    await page.click('a');
    await waitForVisit(session, 'https://third.example/');
    await expectBadge(session, '');
    await page.evaluate(() => history.back());
    await waitForVisit(session, OTHER);
    await page.click('#password');
    const question = await waitForQuestion(session);
    expect(question.text).toContain('lumenwerk.org');
    await question.goOn();
    await (await session.openPopup()).waitForText(/The link said lumenwerk\.org/);
  });

  it('is kept by single sign-on, and is not blamed on a typed address', async ({ session }) => {
    const SSO = 'https://sso.acme-roofing.com/login';
    session.serve(TRACKER, redirect(SSO));
    session.serve(SSO, SIGN_IN);
    await follow(session, TRACKER, 'https://acme-roofing.slack.com/archives/a');
    await waitForVisit(session, SSO);
    await session.page.type('#password', 'secret\n');
    await waitForAddress(session.page, 'https://sso.acme-roofing.com/sent');

    session.serve(TRACKER, '<p>This link has expired.</p>');
    await follow(session, TRACKER, 'amazon.com');
    expect((await waitForVisit(session, TRACKER)).way.promise).not.toBeNull();
    await typeAddress(session, OTHER);
    expect((await waitForVisit(session, OTHER)).way).toMatchObject({ by: 'user', promise: null });
  });
});
