import { expect } from 'vitest';
import { answerFor } from '../../src/rules/answer.ts';
import { DEFAULTS } from '../../src/settings/model.ts';
import { english } from '../present/translate.ts';
import { deadEnd, forEachCase, grid } from './harness/cases.ts';
import { describeInBrowsers, until } from './harness/index.ts';
import { DECEPTIVE, DECEPTIVE_HEADLINE, HONEST, link, PAGE, reachedDeceptive, wasRequested } from './samples.ts';

const NEW_TAB_KEY = process.platform === 'darwin' ? 'Meta' : 'Control';
const LOG = `<script>log = []; addEventListener('click', (event) => event.target.href && log.push(event.isTrusted))</script>`;

const withKey = (key) => async (page, selector) => {
  await page.keyboard.down(key);
  await page.click(selector);
  await page.keyboard.up(key);
};

/** How a link is followed. The last three open it outside this tab. */
const GESTURES = {
  Enter: (page) => page.keyboard.press('Tab').then(() => page.keyboard.press('Enter')),
  click: (page, selector) => page.click(selector),
  tap: (page, selector) => page.tap(selector),
  'middle click': (page, selector) => page.click(selector, { button: 'middle' }),
  'Ctrl- or Cmd-click': withKey(NEW_TAB_KEY),
  'Shift-click': withKey('Shift'),
};
const FIRST_IN_NEW_TAB = 3;

async function hold(session, html) {
  const page = await session.open(PAGE, html);
  await session.hover('a');
  await session.waitForCard();
  await page.click('a');
  return session.waitForHold();
}

describeInBrowsers('the guard', (it) => {
  it('holds every gesture, and then does what it would have done', async ({ session }) => {
    const target = (index) => `${DECEPTIVE}/${index}`;
    const page = await session.open(PAGE, grid(Object.keys(GESTURES).map((_, index) => link(target(index)))));
    await session.hover('a');
    await session.waitForCard();
    await session.moveAway();
    await forEachCase(GESTURES, async (follow, index) => {
      if (index < FIRST_IN_NEW_TAB) deadEnd(session, target(index));
      await follow(page, `#case${index} a`);
      const held = await session.waitForHold(DECEPTIVE_HEADLINE);
      expect(held).toMatchObject({ role: 'alertdialog', focused: 'Go back' });
      expect(wasRequested(session, target(index))).toBe(false);
      await held.goOn(follow === GESTURES['middle click'] ? { button: 'middle' } : {});
      expect((await session.waitForRequest(target(index))).headers.referer).toBe('https://mail.example/');
      expect(await page.evaluate(() => location.href)).toBe(PAGE);
    });
  });

  it('goes back with the page none the wiser, ignores a synthetic click, and is passed by keyboard', async ({
    session,
  }) => {
    const page = await session.open(PAGE, LOG + link(DECEPTIVE));
    await session.hover('a');
    await session.waitForCard();
    const ways = {
      'its button': (held) => held.goBack(),
      Enter: () => page.keyboard.press('Enter'),
      Escape: () => page.keyboard.press('Escape'),
    };
    await forEachCase(ways, async (goBack) => {
      await page.click('a');
      await goBack(await session.waitForHold());
      await until(() =>
        page.evaluate(() => !document.querySelector('[data-whereto]') && document.activeElement.matches('a')),
      );
    });
    expect(await page.evaluate(() => log)).toEqual([]);

    await page.click('a');
    await (await session.waitForHold()).root.evaluate((root) => root.querySelector('.on').click());
    await session.waitForHold();
    expect(reachedDeceptive(session)).toBe(false);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await until(() => page.url() === DECEPTIVE);
  });

  it('takes no answer from keys that were on their way, or that repeat', async ({ session }) => {
    const held = await hold(session, link(DECEPTIVE));
    const { keyboard } = session.page;
    await keyboard.type('correct horse battery\n');
    for (const key of ['x', 'Tab', 'Enter']) await keyboard.press(key);
    await keyboard.down('Enter');
    await held.pauseTyping();
    await keyboard.down('Enter');
    await keyboard.up('Enter');
    expect((await session.waitForHold()).focused).toBe('Go back');
    await held.pauseTyping();
    for (const key of ['Tab', ' ']) await keyboard.press(key);
    await session.waitForRequest(DECEPTIVE);
  });

  it('gives a field back its caret, and shows no way on where the administrator allows none', async ({ session }) => {
    const page = await session.open(PAGE, `<form action="${DECEPTIVE}" method="post"><input></form>`);
    const isClosed = async () => !(await page.$('[data-whereto]'));
    await page.type('input', 'one\n');
    await (await session.waitForHold()).goBack();
    await until(isClosed);
    await page.keyboard.type(' two');

    // A test cannot set Chromium's policies, so the page is sent the question that the worker would make of them.
    const locked = answerFor(english, { link: { href: DECEPTIVE } }, PAGE, { ...DEFAULTS, allowGoingOn: false }).hold;
    await session.inExtension(
      async (request) => {
        const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
        await chrome.tabs.sendMessage(tab.id, { type: 'confirmFrameClick', request });
      },
      { hold: locked, frameId: 0 },
    );
    const held = await session.waitForHold('Your administrator');
    expect(await held.root.evaluate((root) => root.querySelectorAll('button').length)).toBe(1);
    await page.keyboard.press('Escape');
    await until(isClosed);
    await page.keyboard.type(' three');
    expect(await page.$eval('input', ({ value }) => value)).toBe('one two three');
  });

  it('keeps the new tab and the referrer policy', async ({ session }) => {
    await (await hold(session, link(DECEPTIVE, 'target="_blank" rel="noreferrer"'))).goOn();
    expect((await session.waitForRequest(DECEPTIVE)).headers.referer).toBeUndefined();
    expect(session.page.url()).toBe(PAGE);
  });

  it('keeps a download a download', async ({ session }) => {
    session.serve('https://mail.example/file', {
      body: 'words',
      headers: { 'content-type': 'application/octet-stream' },
    });
    await (await hold(session, link('/file', 'download="invoice.pdf.exe"'))).goOn();
    expect(await session.waitForDownload('invoice.pdf.exe')).toBe('words');
  });

  it('hands the click to the page’s own router, once', async ({ session }) => {
    const held = await hold(
      session,
      LOG + link(DECEPTIVE, `onclick="event.preventDefault(); history.pushState(0, '', '/routed')"`),
    );
    await held.goOn();
    await until(() => session.page.evaluate(() => location.pathname === '/routed'));
    expect(await session.page.evaluate(() => log.length)).toBe(1);
    expect(reachedDeceptive(session)).toBe(false);
  });

  it('opens the address that was confirmed, even if the link has changed since', async ({ session }) => {
    const held = await hold(session, link(DECEPTIVE));
    await session.page.$eval('a', (a) => a.setAttribute('href', 'https://third.example/'));
    await held.goOn();
    await until(() => session.page.url() === DECEPTIVE);
  });

  it('leaves untouched a click on a clear link or a caution, and Enter in the page’s own form', async ({ session }) => {
    const stay = 'onclick="event.preventDefault()"';
    const form = '<form><input><button onclick="log.push(event.isTrusted); return false">Go</button></form>';
    const page = await session.open(
      PAGE,
      LOG + grid([link(HONEST, stay), link('https://paypal-login.example.net/', stay), form]),
    );
    for (const [index, site] of ['shop.example', 'example.net'].entries()) {
      await session.hover(`#case${index} a`);
      await session.waitForCardText(site);
      await page.click(`#case${index} a`);
    }
    await page.focus('input');
    await page.keyboard.type('words\n');
    expect(await page.evaluate(() => log)).toEqual([true, true, true]);
  });

  it('holds a caution if the settings say so', async ({ session }) => {
    await session.configure({ holdCautions: true });
    const held = await hold(session, link('https://paypal-login.example.net/'));
    expect(held.text).toMatch(
      /^Whereto Caution .* To go on at your own risk, choose where the link leads: example\.net$/,
    );
  });

  it('holds an honest-looking link to where a deceptive one leads, until the user has gone there', async ({
    session,
  }) => {
    const [first, second] = ['https://other.example/a', 'https://www.other.example/b'].map((url) =>
      deadEnd(session, url),
    );
    const page = await session.open(PAGE, grid([link(first, '', 'https://www.paypal.com/'), link(second)]));
    await session.hover('#case0 a');
    await session.waitForCardText('The text says paypal.com');
    await session.hover('#case1 a');
    await session.waitForCardText('Another link on this page that leads there is deceptive.');
    await page.click('#case1 a');
    await (await session.waitForHold('Another link')).goOn();
    await session.waitForRequest(second);
    await session.moveAway();
    await session.hover('#case1 a');
    await until(async () => (await session.card())?.verdict === 'clear');
  });

  it('keeps a double click on "Go back" from the page, and goes with the browser’s Back', async ({ session }) => {
    const counter = `<script>seen = []; for (const type of ['pointerdown', 'mousedown', 'click', 'dblclick']) beneath.addEventListener(type, () => seen.push(type))</script>`;
    const held = await hold(session, `${link(DECEPTIVE)}<div id="beneath" style="height:95vh"></div>${counter}`);
    const { page } = session;
    await held.goBack({ count: 2 });
    await until(async () => !(await page.$('[data-whereto]')));
    expect(await page.evaluate(() => seen)).toEqual([]);

    await page.evaluate(() => history.pushState(null, '', '/message'));
    await page.click('a');
    await session.waitForHold();
    await page.evaluate(() => history.back());
    // The link is under the pointer again, so its card may return.
    await until(
      async () => !(await (await session.shadowRoot())?.evaluate((root) => root.querySelector('dialog') !== null)),
    );
    expect(reachedDeceptive(session)).toBe(false);
  });

  it('leaves a confirmed Alt-click to the user, since no script can repeat one', async ({ session }) => {
    const page = await session.open(PAGE, LOG + link(DECEPTIVE, 'onclick="event.preventDefault()"'));
    await session.hover('a');
    await session.waitForCard();
    await withKey('Alt')(page, 'a');
    await (await session.waitForHold()).goOn();
    await session.waitForCardText('the link once more');
    expect(await page.evaluate(() => log)).toEqual([]);
    await withKey('Alt')(page, 'a');
    expect(await page.evaluate(() => log)).toEqual([true]);
    await until(async () => !(await session.card())?.text.includes('once more'), { timeout: 2000 });
  });

  it('lets an honest click through, once, when it wakes the worker', async ({ session }) => {
    const page = await session.open(
      PAGE,
      link(HONEST, 'onclick="sessionStorage.clicks = +(sessionStorage.clicks ?? 0) + 1"'),
    );
    await session.stopBackground();
    await page.click('a');
    await until(() => page.url() === HONEST);
    await session.open(PAGE);
    expect(await page.evaluate(() => sessionStorage.clicks)).toBe('1');
  });

  it('lets a click through when the worker never answers', async ({ session }) => {
    const page = await session.open(PAGE, link(DECEPTIVE));
    await session.hover('a');
    await session.waitForRest('other.example');
    await session.moveAway();
    const resume = await session.extension.stallBackground();
    try {
      await page.click('a');
      await session.waitForRequest(DECEPTIVE);
    } finally {
      await resume();
    }
  });
});
