// A phone's width and a finger, on a page that has no viewport tag. Only Chromium's driver shrinks such a page.
import { expect } from 'vitest';
import { deadEnd } from './harness/cases.ts';
import { describeInBrowsers, until } from './harness/index.ts';
import { link, PAGE, wasRequested } from './samples.ts';

const PHONE = { width: 375, height: 667, isMobile: true, hasTouch: true };
const CAUTION = 'https://paypal-login.example.net/';
const BIG = 'style="display:block;width:200px;margin:100px 0;font-size:40px"';
/** Notes whether anything has kept the browser from its own long press. */
const WATCH = `<script>
  cancelled = [];
  for (const type of ['pointerdown', 'touchstart', 'contextmenu']) {
    addEventListener(type, (event) => event.defaultPrevented && cancelled.push(type));
  }
</script>`;

async function openOnPhone(session, html) {
  await session.page.setViewport(PHONE);
  return session.open(PAGE, html);
}

/** `selector` lies within the screen, and its letters are as large there as on any other page. */
async function expectLegible(root, selector) {
  const { letters, left, right } = await root.evaluate((shadow, wanted) => {
    const view = shadow.querySelector(wanted);
    const { left, right, width } = view.getBoundingClientRect();
    const { scale } = visualViewport;
    const letters = (Number.parseFloat(getComputedStyle(view).fontSize) * scale * width) / view.offsetWidth;
    return { letters, left: left * scale, right: right * scale };
  }, selector);
  expect(letters).toBeGreaterThan(12.5);
  expect(Math.min(left, PHONE.width - right)).toBeGreaterThanOrEqual(0);
}

describeInBrowsers('with touch', (it, name) => {
  it('a tap on an amber link is held, legibly, and a tap goes on', async ({ session }) => {
    const page = await openOnPhone(session, link(deadEnd(session, CAUTION), BIG));
    expect(await page.evaluate(() => visualViewport.scale < 0.5)).toBe(name === 'chromium');
    await page.tap('a');
    const held = await session.waitForHold('Whereto Caution');
    await expectLegible(held.root, 'dialog');
    expect(wasRequested(session, CAUTION)).toBe(false);
    const { x, y, width, height } = await held.rectOf('.on');
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await session.waitForRequest(CAUTION);
  });

  it('a long press shows any link’s card, which stays until the next touch', async ({ session }) => {
    const page = await openOnPhone(session, WATCH + link('https://www.mail.example/help', BIG));
    await (await page.$('a')).touchStart();
    await expectLegible(await session.waitForCardText('mail.example'), '.card');
    // A finger that slides off is no click, just as one that the browser's menu has taken.
    await page.touchscreen.touchMove(300, 400);
    await page.touchscreen.touchEnd();
    await session.waitForRest('mail.example/help');
    expect(await session.card()).not.toBeNull();
    expect(await page.evaluate(() => cancelled)).toEqual([]);
    await page.touchscreen.tap(300, 500);
    await until(async () => !(await session.card()));
  });

  it('lifting the finger after a long press opens nothing, and the next tap opens the link', async ({ session }) => {
    const href = deadEnd(session, 'https://shop.example/offer');
    const page = await openOnPhone(session, link(href, BIG));
    await (await page.$('a')).touchStart();
    await session.waitForCardText('shop.example');
    await page.touchscreen.touchEnd();
    await session.waitForRest('shop.example');
    expect(await session.card()).not.toBeNull();
    expect(wasRequested(session, href)).toBe(false);
    await page.tap('a');
    await session.waitForRequest(href);
  });

  it('a tap on the card puts it away, and does not reach the link beneath it', async ({ session }) => {
    const beneath = '<a href="#beneath" style="position:fixed;inset:0;z-index:-1" onclick="taps++"></a>';
    const page = await openOnPhone(session, `<script>taps = 0</script>${beneath}${link(CAUTION, `id="held" ${BIG}`)}`);
    await (await page.$('#held')).touchStart();
    const { rect } = await session.waitForCardText('example.net');
    await page.touchscreen.touchEnd();
    await page.touchscreen.tap((rect.left + rect.right) / 2, (rect.top + rect.bottom) / 2);
    await session.waitForNoCard();
    expect(await page.evaluate(() => [taps, location.hash])).toEqual([0, '']);
  });
});
