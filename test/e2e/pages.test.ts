// Pages that are awkward to be a guest in.
import { buildSync } from 'esbuild';
import { expect } from 'vitest';
import { describeInBrowsers, until } from './harness/index.ts';
import { DECEPTIVE, DECEPTIVE_HEADLINE, HONEST, link, PAGE } from './samples.ts';

const BODY = link(DECEPTIVE);
const typed = (type, body) => ({ body, headers: { 'content-type': type } });
const EVENTS = "['pointermove', 'mousemove', 'mouseover', 'pointerdown', 'mousedown', 'click', 'keydown', 'focusin']";
const removing = (
  where,
) => `<script>new MutationObserver(() => document.querySelectorAll('${where} > div').forEach((node) => node.remove()))
  .observe(document.documentElement, { childList: true, subtree: true })</script>`;

const PAGES = {
  'a strict policy with Trusted Types': {
    body: `<!doctype html>${BODY}`,
    headers: {
      'content-security-policy':
        "default-src 'none'; style-src 'none'; require-trusted-types-for 'script'; trusted-types 'none'",
    },
  },
  'styles that hide and restyle everything': `<style>div, dialog, [popover], [data-whereto] { display: none !important; opacity: 0 !important }
    * { font-size: 40px !important; color: red !important; letter-spacing: 9px !important } html { transform: translateX(9px) }</style>${BODY}`,
  'CSS zoom': `<style>html { zoom: 2 }</style><p>Hello</p>${BODY}`,
  'right-to-left text': `<html dir="rtl">${BODY}`,
  'quirks mode': typed('text/html', BODY),
  'stopped events': `<script>for (const type of ${EVENTS}) addEventListener(type, (event) => event.stopImmediatePropagation(), true)</script>${BODY}`,
  'removal of unknown nodes': removing('html') + BODY,
  XHTML: typed('application/xhtml+xml', `<html xmlns="http://www.w3.org/1999/xhtml"><body>${BODY}</body></html>`),
  'an SVG document': typed(
    'image/svg+xml',
    `<svg xmlns="http://www.w3.org/2000/svg"><a href="${DECEPTIVE}"><rect width="99" height="40"/></a></svg>`,
  ),
  'plain XML': typed(
    'application/xml',
    `<feed><a xmlns="http://www.w3.org/1999/xhtml" href="${DECEPTIVE}">Open this</a></feed>`,
  ),
};

const REACT_APP = `
  import { createElement as h, useEffect } from 'react';
  import { hydrateRoot } from 'react-dom/client';
  function App() {
    useEffect(() => { window.hydrated = true }, []);
    return h('html', null, h('head'), h('body', null, h('a', { href: '${DECEPTIVE}' }, 'Open this')));
  }
  window.errors = [];
  window.hydrate = () => hydrateRoot(document, h(App), { onRecoverableError: (error) => errors.push(String(error)) });`;

async function checkCardAndGuard(session, content) {
  const page = await session.open(PAGE, content);
  await session.hover('a');
  const card = await session.waitForCardText(DECEPTIVE_HEADLINE);
  const { bottom, width } = await page.$eval('a', (a) => ({
    bottom: a.getBoundingClientRect().bottom,
    width: innerWidth,
  }));
  expect(card.rect.top - bottom).toBeCloseTo(8, -1);
  expect(card.rect.left).toBeGreaterThanOrEqual(0);
  expect(card.rect.right).toBeLessThanOrEqual(width);
  const look = await card.evaluate((root) => {
    const { fontSize, direction, letterSpacing, borderTopLeftRadius } = getComputedStyle(root.querySelector('.card'));
    return [fontSize, direction, letterSpacing, borderTopLeftRadius];
  });
  expect(look).toEqual(['14px', 'ltr', 'normal', '10px']);
  await page.click('a');
  await (await session.waitForHold()).goOn();
  await until(() => page.url() === DECEPTIVE, { what: 'the link to open' });
}

describeInBrowsers('every page', (it) => {
  // One tab for all of them: opening a tab takes as long as the check itself.
  it('the card and the guard work on awkward pages', async ({ session }) => {
    for (const [kind, content] of Object.entries(PAGES)) {
      await expect(checkCardAndGuard(session, content), kind).resolves.toBeUndefined();
    }
  });

  it('asks in the browser’s own box where the page removes whatever is added', async ({ session }) => {
    const page = await session.open(PAGE, removing('*') + BODY);
    const asked = new Promise((resolve) => page.once('dialog', resolve));
    await page.click('a');
    const dialog = await asked;
    expect(dialog.message()).toContain(DECEPTIVE_HEADLINE);
    await dialog.accept();
    await session.waitForRequest(DECEPTIVE);
  });

  it('lets React hydrate the whole document while a card is showing', async ({ session }) => {
    const page = await session.open(
      PAGE,
      `<html><head></head><body><a href="${DECEPTIVE}">Open this</a></body></html>`,
    );
    const define = { 'process.env.NODE_ENV': '"production"' };
    await page.evaluate(
      buildSync({ stdin: { contents: REACT_APP, resolveDir: '.' }, bundle: true, write: false, define }).outputFiles[0]
        .text,
    );
    await session.hover('a');
    await session.waitForCard();
    await page.evaluate(() => void hydrate());
    await until(() => page.evaluate(() => window.hydrated));
    expect(await page.evaluate(() => errors)).toEqual([]);
  });

  it('stays out of what an editor saves, and leaves its clicks alone', async ({ session }) => {
    const page = await session.open(
      PAGE,
      `<body contenteditable onclick="document.title = event.isTrusted">${BODY}</body>`,
    );
    await session.hover('a');
    await session.waitForCard();
    expect(await page.evaluate(() => document.body.innerHTML)).not.toContain('whereto');
    await page.click('a');
    expect(await page.title()).toBe('true');
    await page.keyboard.type('x');
    await session.waitForNoCard();
  });

  it('sends nothing after its arrival until the user comes, and changes nothing until a link is pointed at', async ({
    session,
  }) => {
    const watcher = `<script>changes = 0; new MutationObserver(() => changes++).observe(document, { childList: true, attributes: true, subtree: true })</script>`;
    await session.stopBackground();
    const page = await session.open(PAGE, `<p>Words</p>${BODY}`);
    await expect.poll(() => session.extension.isBackgroundRunning(), { timeout: 10_000 }).toBe(true);
    await session.stopBackground();
    // A frame is no arrival, not even one of another site.
    await page.evaluate(() => {
      const frames = '<iframe srcdoc="hello"></iframe><iframe src="https://widget.example/"></iframe>';
      document.body.insertAdjacentHTML('beforeend', frames);
      const loaded = (frame) => new Promise((resolve) => frame.addEventListener('load', () => resolve(true)));
      return Promise.all(Array.from(document.querySelectorAll('iframe'), loaded));
    });
    await page.evaluate(watcher.replace(/<\/?script>/g, ''));
    await page.$eval('a', (a) => {
      for (const type of ['pointermove', 'mouseover', 'pointerdown', 'focusin'])
        a.dispatchEvent(new PointerEvent(type, { bubbles: true }));
      return new Promise((resolve) => requestAnimationFrame(() => requestIdleCallback(resolve)));
    });
    expect(await session.extension.isBackgroundRunning()).toBe(false);
    await page.click('p');
    await page.keyboard.type('abc');
    expect(await page.evaluate(() => changes)).toBe(0);
    await session.hover('a');
    await session.waitForCard();
    expect(await page.evaluate(() => changes)).toBeGreaterThan(0);
  });

  it('never shows a late answer against another link', async ({ session }) => {
    const page = await session.open(PAGE, `${link(DECEPTIVE, 'id="first"')}<p>${link(HONEST, 'id="second"')}</p>`);
    await page.evaluate(() => {
      window.cards = 0;
      new MutationObserver((records) => {
        cards += records.filter(({ addedNodes }) => addedNodes.length).length;
      }).observe(document.documentElement, { childList: true });
    });
    await session.stopBackground();
    await page.mouse.move(20, 16);
    await page.mouse.move(20, 50);
    const overtaken = await page.evaluate(() => cards);
    await session.waitForCardText('shop.example');
    expect(await page.evaluate(() => cards)).toBe(overtaken + 1);
  });
});
