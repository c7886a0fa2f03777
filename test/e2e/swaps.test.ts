import { expect } from 'vitest';
import { deadEnd, forEachCase, grid, inCell } from './harness/cases.ts';
import { describeInBrowsers } from './harness/index.ts';
import { DECEPTIVE, DECEPTIVE_HEADLINE, HONEST, link, PAGE, wasRequested } from './samples.ts';

const swap = (href) => `this.href = '${href}'`;
const wrapped = (href) => `https://www.google.com/url?q=${href}`;

/** The link's attributes, given the address that they switch it to. */
const DISHONEST = {
  'on mouse-down': (to) => `onmousedown="${swap(to)}"`,
  'on mouse-up': (to) => `onmouseup="${swap(to)}"`,
  'in the click handler': (to) => `onclick="${swap(to)}"`,
  'with the event stopped at once': (to) => `onclick="${swap(to)}; event.stopImmediatePropagation()"`,
  'in two steps': (to) => `onmousedown="${swap('/out')}" onclick="${swap(to)}"`,
  'in the click handler, for a new tab': (to) => `target="_blank" onclick="${swap(to)}"`,
  'with the event stopped': (to) => `target="_blank" onclick="${swap(to)}; event.stopPropagation()"`,
};

const HONEST_SWAPS = {
  'a wrapper on mouse-down': ['onmousedown', wrapped(`${HONEST}/1`)],
  'a wrapper on click': ['onclick', wrapped(`${HONEST}/2`)],
  'the page’s redirector on mouse-down': ['onmousedown', 'https://mail.example/out?id=1'],
  'the page’s redirector on click': ['onclick', 'https://mail.example/out?id=2'],
  'a longer query': ['onclick', `${HONEST}?_gl=1`],
};

const SWITCHED = 'It pointed to shop.example when you chose it. The page then switched it to other.example.';

async function openCases(session, cells) {
  await session.configure({ cardDelay: 0 });
  return session.open(PAGE, grid(cells));
}

async function clickAfterCard(session, index, text = 'shop.example') {
  await session.page.mouse.move(...inCell(index));
  await session.waitForCardText(text);
  await session.page.mouse.click(...inCell(index));
}

describeInBrowsers('a link that is swapped', (it) => {
  it('for another site is held, however the page does it', async ({ session }) => {
    const target = (index) => `https://other.example/${index}`;
    const page = await openCases(
      session,
      Object.values(DISHONEST).map((attributes, index) => link(HONEST, attributes(deadEnd(session, target(index))))),
    );
    await forEachCase(DISHONEST, async (_, index) => {
      await page.bringToFront();
      await clickAfterCard(session, index);
      const held = await session.waitForHold(SWITCHED);
      expect(wasRequested(session, target(index))).toBe(false);
      await held.goOn();
      await session.waitForRequest(target(index));
    });
  });

  it('is held as Enter goes down, inside a wrapper, and if it was deceptive', async ({ session }) => {
    const wrapper = deadEnd(session, wrapped('https://other.example/'));
    const page = await openCases(session, [
      link(HONEST, `onkeydown="${swap('https://other.example/')}"`),
      link(HONEST, `onmousedown="${swap(wrapper)}"`),
      link(DECEPTIVE, `onmousedown="${swap('/out?id=7')}"`),
    ]);
    await page.keyboard.press('Tab');
    await session.waitForCardText('shop.example');
    await page.keyboard.press('Enter');
    await (await session.waitForHold(SWITCHED)).goBack();

    await clickAfterCard(session, 1);
    await (await session.waitForHold(SWITCHED)).goOn();
    await session.waitForRequest(wrapper);

    await clickAfterCard(session, 2, DECEPTIVE_HEADLINE);
    await (await session.waitForHold(DECEPTIVE_HEADLINE)).goOn();
    await session.waitForRequest('https://mail.example/out?id=7');
  });

  it('from the page’s own site is judged like any other link', async ({ session }) => {
    const [pay, file] = ['https://www.paypal.com/pay', 'https://cdn.example/file'].map((url) => deadEnd(session, url));
    const page = await openCases(session, [
      `<form action="/pay" method="post"><button onclick="this.form.action = '${pay}'">Pay now</button></form>`,
      link('/download', `onmousedown="${swap(file)}"`),
      link('/share', `onclick="${swap(deadEnd(session, HONEST))}"`),
      link('/share', `onclick="${swap(DECEPTIVE)}"`),
    ]);
    for (const [index, url] of [pay, file, HONEST].entries()) {
      await page.mouse.click(...inCell(index));
      await session.waitForRequest(url);
    }
    await page.mouse.click(...inCell(3));
    expect((await session.waitForHold(DECEPTIVE_HEADLINE)).text).not.toContain('changed');
  });

  it('honestly opens with no question, and its handler runs once', async ({ session }) => {
    const swaps = Object.values(HONEST_SWAPS);
    const page = await openCases(session, [
      ...swaps.map(([on, href], index) => link(HONEST, `${on}="runs.push(${index}); ${swap(deadEnd(session, href))}"`)),
      `${link('#', `onclick="${swap(deadEnd(session, HONEST))}"`)}<script>runs = []</script>`,
    ]);
    await forEachCase(HONEST_SWAPS, async ([, href], index) => {
      await clickAfterCard(session, index);
      await session.waitForRequest(href);
    });
    // A placeholder promised nothing.
    await page.mouse.click(...inCell(swaps.length));
    await session.waitForRequest(HONEST);
    expect(await page.evaluate(() => runs)).toEqual([0, 1, 2, 3, 4]);
  });
});
