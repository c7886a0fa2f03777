// The card on busy pages: it shows when the user asks, and covers nothing that they need.
import { expect } from 'vitest';
import { describeInBrowsers, until } from './harness/index.ts';
import { DECEPTIVE, DECEPTIVE_HEADLINE, HONEST, link, PAGE } from './samples.ts';

const COUNT_CARDS = `<script>
  cards = 0;
  new MutationObserver((changes) => {
    cards += changes.filter(({ addedNodes: [node] }) => node?.matches?.('[data-whereto]')).length;
  }).observe(document.documentElement, { childList: true });
</script>`;

/** A link whose card, once it shows, proves that any earlier card would have shown too. */
const LAST = link('https://last.example/', 'id="last" style="position:fixed;right:20px;top:300px"');

async function cardsBeforeLast(session) {
  await session.hover('#last');
  await session.waitForCardText('last.example');
  return session.page.evaluate(() => cards - 1);
}

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

describeInBrowsers('on a busy page', (it) => {
  it('focus that the page sets shows no card, even right after a key', async ({ session }) => {
    await session.configure({ cardDelay: 0 });
    const consent = `<button onclick="policy.focus()">Settings</button>${link(DECEPTIVE, 'id="policy"')}`;
    const page = await session.open(PAGE, COUNT_CARDS + consent + LAST);
    await page.$eval('#policy', (policy) => policy.focus({ focusVisible: true }));
    await page.focus('button');
    await page.keyboard.press('Enter');
    await until(() => page.evaluate(() => document.activeElement.id === 'policy'));
    expect(await cardsBeforeLast(session)).toBe(0);
  });

  it('the card of a link that was tabbed to does not return after scrolling away', async ({ session }) => {
    const page = await session.open(PAGE, `${link(DECEPTIVE)}<div style="height:4000px"></div>`);
    await page.keyboard.press('Tab');
    await session.waitForCard();
    await page.mouse.move(500, 400);
    await page.mouse.wheel({ deltaY: 900 });
    await session.waitForNoCard();
    // The moves outlast several of the content script's looks at the link.
    const start = Date.now();
    for (let x = 500; Date.now() - start < 500; x++) {
      await page.mouse.move(x, 400);
      expect(await session.card()).toBeNull();
    }
  });

  it('a link gets its card when it is scrolled under the pointer, or tabbed to under it', async ({ session }) => {
    const block = 'style="display:block;height:200px"';
    const page = await session.open(
      PAGE,
      `<div style="height:300px"></div>${link(DECEPTIVE, block)}<div style="height:4000px"></div>`,
    );
    await page.mouse.move(40, 100);
    await page.evaluate(() => scrollTo(0, 250));
    const { rect } = await session.waitForCardText(DECEPTIVE_HEADLINE);
    await page.evaluate(() => scrollTo(0, 280));
    await until(async () => (await session.card()).rect.top === rect.top - 30);

    await page.keyboard.press('Escape');
    await session.waitForNoCard();
    await page.keyboard.press('Tab');
    await session.waitForCardText(DECEPTIVE_HEADLINE);
  });

  it('a neutral card gives way to a menu, a bubble and a click, and a warning does not', async ({ session }) => {
    await session.configure({ cardDelay: 0 });
    const stay = 'onclick="return false"';
    const page = await session.open(
      PAGE,
      `<style>ul { display: none; position: absolute; margin: 0; width: 150px; height: 200px } nav:hover ul { display: block } p { margin: 110px 400px }</style>
      <nav style="margin:80px 0 0 100px">${link('https://menu.example/')}<ul></ul></nav>
      <p>${link(HONEST, `id="plain" ${stay}`)}</p>
      <p contenteditable>${link('https://edited.example/', 'id="edited"')}</p>
      <p>${link('https://paypal-login.example.net/', `id="warned" ${stay}`)}</p>
      <div id="bubble" hidden style="position:absolute;z-index:5;width:200px;height:40px"></div>`,
    );
    const openBubble = ({ left, top }) =>
      page.$eval(
        '#bubble',
        (bubble, x, y) =>
          Object.assign(Object.assign(bubble, { hidden: false }).style, { left: `${x}px`, top: `${y}px` }) && null,
        left,
        top,
      );

    await session.hover('nav a');
    const beside = await session.waitForCardText('menu.example');
    expect(overlap(beside.rect, await page.$eval('ul', (menu) => menu.getBoundingClientRect().toJSON()))).toBe(false);

    for (const [selector, site] of [
      ['#plain', 'shop.example'],
      ['#edited', 'edited.example'],
    ]) {
      await session.hover(selector);
      await session.waitForCardText(site);
      await page.click(selector);
      await session.waitForNoCard();
    }

    await session.hover('#plain');
    const { rect } = await session.waitForCardText('shop.example');
    await openBubble(rect);
    await until(async () => !overlap((await session.card()).rect, rect), { what: 'the card to move' });

    await session.hover('#warned');
    await openBubble((await session.waitForCardText('example.net')).rect);
    await page.click('#warned');
    await session.waitForRest('paypal-login');
    expect((await session.card()).verdict).toBe('caution');
  });

  it('a neutral card keeps clear of its link’s own menu, shows among positioned rows, and is announced', async ({
    session,
  }) => {
    await session.configure({ cardDelay: 0 });
    const items = (site, style) =>
      Array.from(
        { length: 9 },
        (_, row) =>
          `<div style="${style(row)}">${link(`https://${site}${row}.example/`, `id="${site}${row}"`, 'Go')}</div>`,
      ).join('');
    const page = await session.open(
      PAGE,
      `<main style="position:fixed;inset:0">
        <nav style="position:absolute;z-index:9;left:10px;top:10px;width:200px">${items('item', () => 'height:30px')}</nav>
        ${items('row', (row) => `position:absolute;z-index:0;inset:${320 + row * 40}px 0 auto;height:40px`)}
      </main>`,
    );
    await session.hover('#item4');
    const menu = await page.$eval('nav', (nav) => nav.getBoundingClientRect().toJSON());
    expect(overlap((await session.waitForCardText('item4.example')).rect, menu)).toBe(false);

    await session.hover('#row4');
    const card = await session.waitForCardText('row4.example');
    expect(card.rect.left).toBeLessThan(50);
    await until(() =>
      card.evaluate((root) => root.querySelector('[role=status]').textContent.includes('row4.example')),
    );
  });

  it('in a window as small as 200% zoom makes it, the card and both choices are in sight', async ({ session }) => {
    const [width, height] = [520, 280];
    await session.page.setViewport({ width, height });
    const href = 'http://www.spiegel.de@www.paypal.com.other.example:8080/a?name=mueller#kapitel';
    const page = await session.open(
      PAGE,
      `<div style="height:240px"></div>${link(href, '', 'https://www.paypal.com/')}`,
    );
    const expectInWindow = ({ left, top, right, bottom }) => {
      expect(Math.min(left, top, width - right, height - bottom)).toBeGreaterThanOrEqual(0);
    };
    await page.keyboard.press('Tab');
    expectInWindow((await session.waitForCard()).rect);
    await page.keyboard.press('Enter');
    const held = await session.waitForHold();
    const dialog = await held.rectOf('dialog');
    expectInWindow(dialog);
    expect((await held.rectOf('.headline')).bottom).toBeLessThan((await held.rectOf('#reasons')).bottom);
    for (const choice of ['.back', '.on']) expect((await held.rectOf(choice)).bottom).toBeLessThan(dialog.bottom);
  });
});
