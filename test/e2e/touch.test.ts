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
});
