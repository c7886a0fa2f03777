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

const rectOf = (page, selector) => page.$eval(selector, (node) => node.getBoundingClientRect().toJSON());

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

  it('a page’s own controls get no neutral card', async ({ session }) => {
    await session.configure({ cardDelay: 0 });
    const icon = '<svg width="24" height="24"><circle cx="12" cy="12" r="12"/></svg>';
    const controls = {
      menu: (attributes) => `<nav>${link(HONEST, attributes)}</nav>`,
      toolbar: (attributes) => `<div role="toolbar">${link(HONEST, attributes)}</div>`,
      icon: (attributes) => link(HONEST, attributes, icon),
      titled: (attributes) => link(HONEST, `${attributes} title="Opens the shop"`),
      tooltip: (attributes) => link(HONEST, `${attributes} data-tippy-content="Opens the shop"`),
      submenu: (attributes) => link(HONEST, `${attributes} aria-haspopup="true"`),
      // As tooltip libraries do, which mark a link only once its tooltip shows.
      scripted: (attributes) => link(HONEST, `${attributes} onmouseenter="setAttribute('aria-describedby', 'tip')"`),
    };
    const html = Object.entries(controls).map(([id, control]) =>
      control(`id="${id}"`).replace(HONEST, `https://${id}.example/`),
    );
    await session.open(PAGE, COUNT_CARDS + html.join('<hr>') + LAST);
    for (const id of Object.keys(controls)) {
      await session.hover(`#${id}`);
      await session.waitForRest(`${id}.example`);
    }
    expect(await cardsBeforeLast(session)).toBe(0);
  });

  it('a control still gets a warning, and a neutral card for someone who wants one on every link', async ({
    session,
  }) => {
    await session.open(PAGE, `<nav>${link(DECEPTIVE, 'id="red"')}</nav>`);
    await session.hover('#red');
    await session.waitForCardText(DECEPTIVE_HEADLINE);

    await session.configure({ showCard: 'all' });
    await session.open(PAGE, `<nav style="margin:100px">${link(HONEST)}</nav>`);
    await session.hover('a');
    await session.waitForCardText('shop.example');
  });

  it('a neutral card stands beside its line, clear of a submenu that opens in the flow, and is announced', async ({
    session,
  }) => {
    await session.configure({ cardDelay: 0 });
    const page = await session.open(
      PAGE,
      `<style>li ul { display: none } li:hover ul { display: block }</style>
      <ul style="margin-top:150px"><li>${link(HONEST, '', 'Shop')} <span>and the rest of its line</span>
        <ul><li>First entry of the submenu</li><li>Second entry</li></ul></li></ul>`,
    );
    await session.hover('a');
    const card = await session.waitForCardText('shop.example');
    for (const selector of ['a', 'span', 'li ul']) expect(overlap(card.rect, await rectOf(page, selector))).toBe(false);
    expect(card.rect.left - (await rectOf(page, 'span')).right).toBeLessThan(20);
    await until(() =>
      card.evaluate((root) => root.querySelector('[role=status]').textContent.includes('shop.example')),
    );
  });

  it('a neutral card gives way to a click, and a warning does not', async ({ session }) => {
    await session.configure({ cardDelay: 0 });
    const stay = 'onclick="return false"';
    const page = await session.open(
      PAGE,
      `<p>${link(HONEST, `id="plain" ${stay}`)}</p>
      <p contenteditable>${link('https://edited.example/', 'id="edited"')}</p>
      <p>${link('https://paypal-login.example.net/', `id="warned" ${stay}`)}</p>`,
    );
    for (const [selector, site] of [
      ['#plain', 'shop.example'],
      ['#edited', 'edited.example'],
    ]) {
      await session.hover(selector);
      await session.waitForCardText(site);
      await page.click(selector);
      await session.waitForNoCard();
    }

    await session.hover('#warned');
    await session.waitForCardText('example.net');
    await page.click('#warned');
    await session.waitForRest('paypal-login');
    expect((await session.card()).verdict).toBe('caution');
  });

  it('in a tall frame inside another frame, a warning stays on the screen', async ({ session }) => {
    const [width, height] = [800, 500];
    await session.page.setViewport({ width, height });
    const frame = (html, size) =>
      `<body style="margin:0"><iframe style="border:0;width:100%;height:${size}px" srcdoc="${html.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"></iframe>`;
    const mail = `<body style="margin:0"><div style="height:${height - 40}px"></div>${link(DECEPTIVE)}`;
    const page = await session.open(PAGE, frame(frame(mail, 3000), 3000));
    const inner = await until(async () => {
      const deepest = page.mainFrame().childFrames()[0]?.childFrames()[0];
      return (await deepest?.$('a')) && deepest;
    });
    await page.mouse.move(20, height - 34);
    await page.mouse.move(22, height - 32);
    await until(async () => (await session.card(inner))?.rect.bottom <= height - 40, {
      what: 'the card above its link',
    });
  });

  it('in the middle of a window as low as 200% zoom makes it, a warning leaves its link in sight', async ({
    session,
  }) => {
    await session.page.setViewport({ width: 520, height: 280 });
    const href = 'http://www.spiegel.de@www.paypal.com.other.example:8080/a?name=mueller#kapitel';
    const page = await session.open(
      PAGE,
      `<p style="margin:130px 150px">${link(href, '', 'https://www.paypal.com/')}</p>`,
    );
    await page.keyboard.press('Tab');
    const card = await session.waitForCard();
    expect(overlap(card.rect, await rectOf(page, 'a'))).toBe(false);
    const headline = await card.evaluate((root) => root.querySelector('.headline').getBoundingClientRect().bottom);
    expect(headline).toBeLessThan(card.rect.bottom);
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
