import { expect } from 'vitest';
import { describeInBrowsers, until } from './harness/index.ts';
import { DECEPTIVE, DECEPTIVE_HEADLINE, HONEST, link, PAGE, reachedDeceptive } from './samples.ts';

const NEW_TAB_KEY = process.platform === 'darwin' ? 'Meta' : 'Control';
const LOG = `<script>log = []; addEventListener('click', (event) => event.target.href && log.push(event.isTrusted))</script>`;

const withKey = (key) => async (page) => {
  await page.keyboard.down(key);
  await page.click('a');
  await page.keyboard.up(key);
};

/** How a link is followed, and whether that leaves this tab where it is. */
const GESTURES = {
  click: [(page) => page.click('a'), false],
  Enter: [(page) => page.keyboard.press('Tab').then(() => page.keyboard.press('Enter')), false],
  tap: [(page) => page.tap('a'), false],
  'middle click': [(page) => page.click('a', { button: 'middle' }), true],
  'Ctrl- or Cmd-click': [withKey(NEW_TAB_KEY), true],
  'Shift-click': [withKey('Shift'), true],
};

async function hold(session, html) {
  const page = await session.open(PAGE, html);
  await session.hover('a');
  await session.waitForCard();
  await page.click('a');
  return session.waitForHold();
}

describeInBrowsers('the guard', (it) => {
  it.for(Object.keys(GESTURES))('holds a %s, and then does what it would have done', async (gesture, { session }) => {
    const [follow, staysHere] = GESTURES[gesture];
    const page = await session.open(PAGE, link(DECEPTIVE));
    await session.hover('a');
    await session.waitForCard();
    await session.moveAway();
    await follow(page);
    const held = await session.waitForHold(DECEPTIVE_HEADLINE);
    expect(held).toMatchObject({ role: 'alertdialog', focused: 'Go back' });
    expect(reachedDeceptive(session)).toBe(false);
    await held.goOn();
    expect((await session.waitForRequest(DECEPTIVE)).headers.referer).toBe('https://mail.example/');
    if (staysHere) expect(page.url()).toBe(PAGE);
    else await until(() => page.url() === DECEPTIVE);
  });

  it.for([
    ['its button', (held) => held.goBack()],
    ['Enter', (_, page) => page.keyboard.press('Enter')],
    ['Escape', (_, page) => page.keyboard.press('Escape')],
  ])('goes back on %s, with the page none the wiser', async ([, goBack], { session }) => {
    const { page } = session;
    await goBack(await hold(session, LOG + link(DECEPTIVE)), page);
    await until(() =>
      page.evaluate(() => !document.querySelector('[data-whereto]') && document.activeElement.matches('a')),
    );
    expect(await page.evaluate(() => log)).toEqual([]);
    expect(reachedDeceptive(session)).toBe(false);
  });

  it('can be passed by keyboard', async ({ session }) => {
    await hold(session, link(DECEPTIVE));
    await session.page.keyboard.press('Tab');
    await session.page.keyboard.press('Enter');
    await session.waitForRequest(DECEPTIVE);
  });

  it('takes no synthetic click for an answer', async ({ session }) => {
    const held = await hold(session, link(DECEPTIVE));
    await held.root.evaluate((root) => root.querySelector('.on').click());
    await (await session.waitForHold()).goBack();
    expect(reachedDeceptive(session)).toBe(false);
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

  it.for([HONEST, 'https://paypal-login.example.net/'])('leaves a click on %s untouched', async (href, { session }) => {
    const page = await session.open(PAGE, LOG + link(href, 'onclick="event.preventDefault()"'));
    await session.hover('a');
    await session.waitForCard();
    await page.click('a');
    expect(await page.evaluate(() => log)).toEqual([true]);
  });

  it('leaves Enter in a form of the page’s own untouched', async ({ session }) => {
    const page = await session.open(
      PAGE,
      '<form><input><button onclick="document.title = event.isTrusted; return false">Go</button></form>',
    );
    await page.type('input', 'words\n');
    expect(await page.title()).toBe('true');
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
