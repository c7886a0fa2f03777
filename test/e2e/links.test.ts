// Every kind of link gets a card, and is held.
import { expect } from 'vitest';
import { deadEnd, forEachCase, grid, inCell } from './harness/cases.ts';
import { describeInBrowsers, until } from './harness/index.ts';
import { DECEPTIVE, DECEPTIVE_HEADLINE, HONEST, link, PAGE, PICTURE, wasRequested } from './samples.ts';

const BIG = 'style="display:block;width:120px;height:60px"';
const shadow = (mode, html) => `<template shadowrootmode="${mode}">${html}</template>`;

/** Each makes a link to `to` at the top left of its cell. */
const KINDS = {
  'nested markup': (to) => link(to, BIG, `<b><span ${BIG}>Open</span></b>`),
  'an image map': (to) =>
    `<img src="${PICTURE}" usemap="#m"><map name="m"><area shape="rect" coords="0,0,120,60" href="${to}"></map>`,
  'an SVG link': (to) => `<svg><a xlink:href="${to}"><rect width="120" height="60"/></a></svg>`,
  'a form': (to) =>
    `<form action="${to}" method="post"><input type="hidden" name="action"><input type="hidden" name="parentNode"><button ${BIG}>Send</button></form>`,
  formaction: (to) => `<form action="${HONEST}" method="post"><input type="submit" formaction="${to}" ${BIG}></form>`,
  'a link added later': (to) =>
    `<script>cell = document.currentScript.parentNode; onload = () => cell.insertAdjacentHTML('afterbegin', '${link(to, BIG)}')</script>`,
  'an open shadow root': (to) => `<div>${shadow('open', link(to, BIG))}</div>`,
  'nested closed shadow roots': (to) =>
    `<div>${shadow('closed', `<div>${shadow('closed', link(to, BIG))}</div>`)}</div>`,
  'an element slotted into a closed root': (to) =>
    `<div>${shadow('closed', link(to, BIG, '<slot></slot>'))}<b ${BIG}>Open</b></div>`,
  'text slotted into a closed root': (to) =>
    `<div style="font-size:40px">${shadow('closed', link(to, '', '<slot></slot>'))}Open this</div>`,
};

const mismatch = (text) => link('https://other.example/', '', text);
const LABELS = {
  'hidden spans': mismatch(
    'https://www.pay<span hidden>x</span><span style="font-size:0">y</span><span style="opacity:0;position:absolute">z</span>pal.com/',
  ),
  'a clipped span': mismatch(
    '<span style="position:absolute;width:1px;height:1px;overflow:hidden">Read about </span>https://www.paypal.com/',
  ),
  'an off-screen span': mismatch(
    '<span style="position:absolute;left:-9999px">Read about </span>https://www.paypal.com/',
  ),
  'transparent words': mismatch('https://www.paypal.com/<span style="color:transparent"> is not this</span>'),
  'invisible characters': mismatch('https://www.pay&#8203;pal&shy;.com/'),
  'a reversed run': mismatch('https://www.<bdo dir="rtl">lapyap</bdo>.com/'),
  'a transparent fill': mismatch(
    '<span style="-webkit-text-fill-color:transparent">Read </span>https://www.paypal.com/',
  ),
  'gradient text': mismatch(
    '<b style="background:linear-gradient(red,blue);background-clip:text;-webkit-text-fill-color:transparent"><i>https://www.paypal.com/</i></b>',
  ),
  'empty elements': mismatch(`${'<i></i>'.repeat(2500)}https://www.paypal.com/`),
  'zero-width padding': mismatch(`<nobr>${'&#8203;'.repeat(1001)}https://www.paypal.com/</nobr>`),
  'flex items': mismatch('<span style="display:flex;white-space:nowrap"><b>https://www.pay</b><b>pal.com/</b></span>'),
  'flex items out of order': mismatch(
    '<span style="display:flex;white-space:nowrap"><b style="order:1">pal.com/</b><b>https://www.pay</b></span>',
  ),
  'generated content': `<style>.made::before { content: "https://www.paypal" }</style>${link('https://other.example/', 'class="made"', '.com/')}`,
  'an input button': mismatch('<input type="button" value="https://www.paypal.com/">'),
  'an input button beside a typed value': mismatch(
    '<input type="button" value="https://www.paypal.com/"><input value=" is not this" size="2">',
  ),
  'alt text': mismatch(`<img src="${PICTURE}" alt="https://www.paypal.com/">`),
};

describeInBrowsers('every link', (it) => {
  it('of every kind gets a card, is held, and opens when confirmed', async ({ session }) => {
    const target = (index) => deadEnd(session, `${DECEPTIVE}/${index}`);
    const page = await session.open(PAGE, grid(Object.values(KINDS).map((kind, index) => kind(target(index)))));
    await forEachCase(KINDS, async (_, index) => {
      const [x, y] = inCell(index, 32, 22);
      await page.mouse.move(x, y);
      const { rect } = await session.waitForCardText(`Path /login/${index}`);
      expect(rect.top).toBeGreaterThanOrEqual(y + 25);
      await page.mouse.click(x, y);
      const hold = await session.waitForHold(DECEPTIVE_HEADLINE);
      expect(wasRequested(session, target(index))).toBe(false);
      await hold.goOn();
      await session.waitForRequest(target(index));
    });
  });

  it('in a modal dialog does too', async ({ session }) => {
    const page = await session.open(PAGE, `<dialog>${link(DECEPTIVE, BIG)}</dialog>`);
    await page.$eval('dialog', (dialog) => dialog.showModal());
    await session.hover('a');
    await session.waitForCardText(DECEPTIVE_HEADLINE);
    await page.click('a');
    await (await session.waitForHold(DECEPTIVE_HEADLINE)).goOn();
    await session.waitForRequest(DECEPTIVE);
  });

  it('is compared by the text that shows', async ({ session }) => {
    const unseen = link(
      HONEST,
      'id="unseen"',
      `<img src="${PICTURE}" alt=""><span hidden>https://www.paypal.com/</span>`,
    );
    const cells = Object.values(LABELS).map((html, index) => html.replace('other.example/', `other.example/${index}`));
    const page = await session.open(PAGE, grid([...cells, unseen]));
    await forEachCase(LABELS, async (_, index) => {
      await page.mouse.move(...inCell(index));
      const card = await session.waitForCardText(`Path /${index}`);
      expect(card).toMatchObject({ verdict: 'danger', text: expect.stringContaining('The text says paypal.com') });
    });
    await session.hover('#unseen img');
    expect((await session.waitForCardText('shop.example')).verdict).toBe('clear');
  });

  it('follows the pointer between two links of one closed root', async ({ session }) => {
    const page = await session.open(PAGE, `<div>${shadow('closed', link(HONEST, BIG) + link(DECEPTIVE, BIG))}</div>`);
    await page.mouse.move(40, 30);
    await session.waitForCardText('shop.example');
    await page.mouse.move(40, 100);
    await session.waitForCardText(DECEPTIVE_HEADLINE);
  });

  it('follows a link that changes under the pointer, and goes with it', async ({ session }) => {
    const page = await session.open(PAGE, link(HONEST));
    await session.hover('a');
    await session.waitForCardText('shop.example');
    await page.$eval('a', (a, href) => a.setAttribute('href', href), DECEPTIVE);
    await session.waitForCardText(DECEPTIVE_HEADLINE);
    await page.$eval('a', (a) => a.remove());
    await session.waitForNoCard();
  });

  it('reads the fields of a form that puts them in the address, but none that are typed into', async ({ session }) => {
    const fields = `<input type="hidden" name="q" value="${DECEPTIVE}"><input type="password" name="p" value="hunter2"><input name="card">`;
    await session.open(
      PAGE,
      `<form action="https://www.google.com/url?q=${HONEST}">${fields}<button>Go</button></form>`,
    );
    await session.page.type('[name=card]', 'hunter2');
    await session.hover('button');
    await session.waitForCardText(DECEPTIVE_HEADLINE);
    await session.waitForRest('other.example');
    expect(JSON.stringify(await session.inExtension(() => chrome.storage.session.get()))).not.toContain('hunter2');
  });

  it('shows the card on keyboard focus, also where that scrolls', async ({ session }) => {
    const page = await session.open(PAGE, `${link(HONEST)}<div style="height:3000px"></div>${link(DECEPTIVE)}<input>`);
    await page.keyboard.press('Tab');
    await session.waitForCardText('shop.example');
    await page.keyboard.press('Tab');
    await session.waitForCardText(DECEPTIVE_HEADLINE);
    await page.keyboard.press('Tab');
    await session.waitForNoCard();
  });

  it('a page cannot replace the card, or the popup’s link, by moving the focus', async ({ session }) => {
    const page = await session.open(PAGE, `${link(DECEPTIVE)}<p>${link(HONEST, 'id="decoy"')}`);
    await session.hover('a');
    await session.waitForCardText(DECEPTIVE_HEADLINE);
    await page.$eval('#decoy', (decoy) => decoy.focus({ focusVisible: true }));
    await session.waitForRest('other.example');
    await session.waitForCardText(DECEPTIVE_HEADLINE);
    await (await session.openPopup()).waitForText(DECEPTIVE_HEADLINE);
  });

  it('has its length, download, ping and wrappers on the card, and not its reader', async ({ session }) => {
    const inner = `https://www.google.com/url?q=${encodeURIComponent(`${HONEST}?e=jo@corp.example`)}`;
    const href = `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(inner)}&data=jo%40corp.example`;
    await session.configure({ cardDelay: 0 });
    const page = await session.open(
      PAGE,
      grid([link(href), link(HONEST, 'download="list.csv" ping="https://count.example/p"'), link('', 'id="long"')]),
    );
    await page.mouse.move(...inCell(0));
    const { text } = await session.waitForCardText('Goes to shop.example through Microsoft Safe Links → Google');
    expect(text).not.toContain('corp.example');
    expect(await page.$eval('a', (a) => a.href)).toBe(href);

    await page.mouse.move(...inCell(1));
    await session.waitForCardText(/Download list\.csv Reports the click to count\.example/);

    await page.$eval('#long', (a) => a.setAttribute('href', `data:,${'a'.repeat(5_000_000)}`));
    await page.mouse.move(...inCell(2));
    await session.waitForCardText('longer than 2 MB');
  });

  it('decodes a query in the encoding of its page', async ({ session }) => {
    const body = Buffer.from('<!doctype html><a href="https://shop.example/?q=\x93\x8c\x8b\x9e">x</a>', 'latin1');
    await session.open(PAGE, { body, headers: { 'content-type': 'text/html; charset=shift_jis' } });
    await session.hover('a');
    await session.waitForCardText('q = 東京');
  });

  it('works in fullscreen', async ({ session }) => {
    const page = await session.open(
      PAGE,
      `<div style="background:white"><button onclick="this.parentNode.requestFullscreen()">Big</button>${link(DECEPTIVE)}</div>`,
    );
    await page.click('button');
    await until(() => page.evaluate(() => document.fullscreenElement?.clientHeight === innerHeight));
    await until(async () => {
      await session.moveAway();
      await session.hover('a');
      return until(session.card, { timeout: 500 });
    });
    await page.click('a');
    await (await session.waitForHold()).goOn();
    await session.waitForRequest(DECEPTIVE);
  });
});
