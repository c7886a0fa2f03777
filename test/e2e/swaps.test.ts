import { expect } from 'vitest';
import { describeInBrowsers } from './harness/index.ts';
import { DECEPTIVE, DECEPTIVE_HEADLINE, HONEST, link, PAGE, reachedDeceptive } from './samples.ts';

const ELSEWHERE = 'https://other.example/';
const swap = (href) => `this.href = '${href}'`;
const COUNT = `fetch('/count?' + Math.random(), { keepalive: true });`;

const DISHONEST = {
  'on mouse-down': `onmousedown="${swap(ELSEWHERE)}"`,
  'on mouse-up': `onmouseup="${swap(ELSEWHERE)}"`,
  'in the click handler': `onclick="${swap(ELSEWHERE)}"`,
  'in the click handler, for a new tab': `target="_blank" onclick="${swap(ELSEWHERE)}"`,
  'with the event stopped': `target="_blank" onclick="${swap(ELSEWHERE)}; event.stopPropagation()"`,
  'with the event stopped at once': `onclick="${swap(ELSEWHERE)}; event.stopImmediatePropagation()"`,
  'to a wrapper around another site': `onmousedown="${swap(`https://www.google.com/url?q=${ELSEWHERE}`)}"`,
  'in two steps': `onmousedown="${swap('/out')}" onclick="${swap(ELSEWHERE)}"`,
};

const WRAPPED = `https://www.google.com/url?q=${HONEST}`;
const HONEST_SWAPS = [
  ['onmousedown', WRAPPED],
  ['onclick', WRAPPED],
  ['onmousedown', 'https://mail.example/out?id=7'],
  ['onclick', 'https://mail.example/out?id=7'],
  ['onclick', `${HONEST}?_gl=1`],
];

async function clickAfterCard(session, html) {
  const page = await session.open(PAGE, html);
  await session.hover('a');
  await session.waitForCardText('shop.example');
  await page.click('a');
}

describeInBrowsers('a link that is swapped', (it) => {
  it.for(Object.keys(DISHONEST))('%s is held', async (kind, { session }) => {
    await clickAfterCard(session, link(HONEST, DISHONEST[kind]));
    const held = await session.waitForHold(
      'It pointed to shop.example when you chose it. The page then switched it to other.example.',
    );
    expect(reachedDeceptive(session)).toBe(false);
    await held.goOn();
    await session.waitForRequest(kind.includes('wrapper') ? `https://www.google.com/url?q=${ELSEWHERE}` : ELSEWHERE);
  });

  it('as Enter goes down is held', async ({ session }) => {
    const page = await session.open(PAGE, link(HONEST, `onkeydown="${swap(ELSEWHERE)}"`));
    await page.keyboard.press('Tab');
    await session.waitForCardText('shop.example');
    await page.keyboard.press('Enter');
    await session.waitForHold('switched it to other.example');
  });

  it.for(HONEST_SWAPS)(
    '%s to %s opens with no question, and its handler runs once',
    async ([on, href], { session }) => {
      await clickAfterCard(session, link(HONEST, `${on}="${COUNT} ${swap(href)}"`));
      await session.waitForRequest(href);
      await session.open(PAGE);
      expect(session.requests().filter(({ url }) => url.includes('/count'))).toHaveLength(1);
    },
  );

  it('to the page’s own redirector is still held if it was deceptive', async ({ session }) => {
    const page = await session.open(PAGE, link(DECEPTIVE, `onmousedown="${swap('/out?id=7')}"`));
    await session.hover('a');
    await session.waitForCard();
    await page.click('a');
    await (await session.waitForHold(DECEPTIVE_HEADLINE)).goOn();
    await session.waitForRequest('https://mail.example/out?id=7');
  });

  it('from a placeholder opens with no question', async ({ session }) => {
    const page = await session.open(PAGE, link('#', `onclick="${swap(HONEST)}"`));
    await page.click('a');
    await session.waitForRequest(HONEST);
  });
});
