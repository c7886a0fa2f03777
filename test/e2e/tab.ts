import { expect } from 'vitest';
import { until, within } from '../../src/tools/browser/until.ts';

export const MAIL = 'https://mail.example.org/';
export const DECEPTIVE = 'https://www.paypal.com.verify-id.example/login';
export const SIGN_IN = `<form method="post" action="/sent" style="margin:160px"><input id="user" name="user">
  <input type="password" id="password" name="password"><button id="send">Send</button></form>`;

export const redirect = (location, status = 302) => ({ status, headers: { location } });

/** The driver's own idea of the address lags behind a navigation that the extension made. */
export const addressOf = (tab) => tab.evaluate(() => location.href);

export const waitForAddress = (tab, href) =>
  until(() => tab.evaluate((wanted) => location.href === wanted && document.readyState === 'complete', href), {
    what: href,
  });

/** Gives the warning's text, once "Go back" has the focus. */
export const waitForWarning = (tab) =>
  until(
    () =>
      tab.evaluate(
        () => /extension:/.test(location.protocol) && document.activeElement.id === 'back' && document.body.innerText,
      ),
    { what: 'the warning page' },
  );

/** As from the address bar. The driver would wait for a load that the warning cuts short. */
export const typeAddress = (session, url) =>
  session.inExtension(async (typed) => {
    const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
    await chrome.tabs.update(tab.id, { url: typed });
  }, url);

export const badge = (session) =>
  session.inExtension(async () => {
    const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
    return chrome.action.getBadgeText({ tabId: tab.id });
  });

export const expectBadge = (session, text) => expect.poll(() => badge(session), { timeout: 10_000 }).toBe(text);

/** Waits until the page has loaded and the worker has judged it, and gives what that remembers of the visit. */
export async function waitForVisit(session, href, tab = session.page) {
  await waitForAddress(tab, href);
  const memory = () => session.inExtension(() => chrome.storage.session.get());
  const visits = async () => Object.values(await memory()).map((entry) => entry.visits?.[0]);
  return until(async () => (await visits()).find((visit) => visit?.href === href), { what: `the arrival at ${href}` });
}

/** Clicks a link in a mail. */
export async function follow(session, href, text = 'Read more', attributes = '') {
  await session.open(MAIL, `<a href="${href}" ${attributes}>${text}</a>`);
  await session.page.click('a');
}

/** Gives the tab that `open` opens. */
export async function newTab({ browser }, open) {
  const before = await browser.pages();
  await open();
  return until(async () => (await browser.pages()).find((each) => !before.includes(each)), { what: 'a new tab' });
}

/** The tabs of the open questions, each with whether its tab is in front. */
export const openQuestions = (session) =>
  session.inExtension(async () => {
    const contexts = await chrome.runtime.getContexts({});
    const questions = contexts.filter(({ documentUrl }) => documentUrl?.includes('warning.html?tab='));
    return Promise.all(
      questions.map(async ({ tabId }) => ({ tabId, isInFront: (await chrome.tabs.get(tabId)).active })),
    );
  });

/** Waits until there is one question, in the tab in front. */
export async function waitForQuestion(session) {
  const isInFront = async () => {
    const questions = await openQuestions(session);
    return questions.length === 1 && questions[0].isInFront;
  };
  await until(isInFront, { what: 'one question in front' });
  const isQuestion = (tab) =>
    within(1000, addressOf(tab)).then(
      (href) => href.includes('warning.html?tab=') && tab,
      () => false,
    );
  const tab = await until(
    async () => (await Promise.all((await session.browser.pages()).map(isQuestion))).find(Boolean),
    {
      what: 'the question’s tab',
    },
  );
  async function answer(selector) {
    // The driver is not told of a click that closes its tab.
    tab.click(selector).catch(() => {});
    await until(async () => (await openQuestions(session)).length === 0, { what: 'the question to close' });
  }
  return { tab, text: await waitForWarning(tab), goOn: () => answer('#go-on'), goBack: () => answer('#back') };
}
