import { expect } from 'vitest';
import { deadEnd, forEachCase } from './harness/cases.ts';
import { describeInBrowsers, until } from './harness/index.ts';
import { DECEPTIVE, DECEPTIVE_HEADLINE, HONEST, link, PAGE, reachedDeceptive, wasRequested } from './samples.ts';

const SMALL = 'width="150" height="40"';
const BODY = link(DECEPTIVE);
const frame = (attributes, size = 'width="700" height="450"') => `<iframe ${size} ${attributes}></iframe>`;
const onceLoaded = (code) => `<script>onload = () => { const inner = frames[0].document; ${code} }</script>`;
const written = (body) => onceLoaded(`inner.open(); inner.write('${body}'); inner.close();`);

const FRAMES = {
  'same-origin': () => frame('src="/message"'),
  'cross-origin': () => frame('src="https://widget.example/"'),
  sandboxed: () => frame('sandbox src="https://widget.example/"'),
  srcdoc: (body) => frame(`srcdoc='${body}'`),
  'sandboxed srcdoc': (body) => frame(`sandbox srcdoc='${body}'`),
  'about:blank': (body) => frame('') + onceLoaded(`inner.body.innerHTML = '${body}';`),
  'document.write': (body) => frame('') + written(body),
  'sandboxed document.write': (body) => frame('sandbox="allow-same-origin allow-popups"') + written(body),
};

/** Drivers cannot run their own scripts in every sandbox, so the pointer goes by position. */
const AT_LINK = [40, 28];

async function openSmallFrame(session, html) {
  session.serve('https://widget.example/', html);
  const page = await session.open(PAGE, frame('src="https://widget.example/"', SMALL));
  await session.hover('a', await session.frame('iframe'));
  return page;
}

describeInBrowsers('frames', (it) => {
  it('a link in a frame of every kind gets a card and is held', async ({ session }) => {
    await forEachCase(FRAMES, async (kind, index) => {
      const target = `${DECEPTIVE}/${index}`;
      session.serve('https://mail.example/message', link(target));
      session.serve('https://widget.example/', link(target));
      const page = await session.open(PAGE, kind(link(target)));
      await until(async () => {
        await page.mouse.move(AT_LINK[0] + 1, AT_LINK[1]);
        await page.mouse.move(...AT_LINK);
        return session.card();
      });
      await session.waitForCardText(DECEPTIVE_HEADLINE);
      await page.mouse.click(...AT_LINK);
      await (await session.waitForHold(DECEPTIVE_HEADLINE)).goOn();
      await session.waitForRequest(target);
      await session.waitForRest(target);
    });
  });

  it('a srcdoc frame belongs to the site that it inherits, and its card replaces the page’s', async ({ session }) => {
    const message = frame(`srcdoc='${link('https://lumenwerk.org.other.example/')}'`);
    const page = await session.open('https://www.lumenwerk.org/', link(HONEST) + message);
    await page.keyboard.press('Tab');
    await session.waitForCardText('shop.example');
    const inner = await session.frame('iframe');
    await session.hover('a', inner);
    expect((await session.waitForCardText('not lumenwerk.org')).verdict).toBe('danger');
  });

  it('a small frame has its card shown whole in the top page, until it is left, removed or replaced', async ({
    session,
  }) => {
    const page = await openSmallFrame(session, BODY);
    const { rect } = await session.waitForCardText(DECEPTIVE_HEADLINE);
    expect(rect.width).toBeGreaterThan(300);
    expect(rect.bottom).toBeGreaterThan(100);
    await session.moveAway();
    await session.waitForNoCard();

    await openSmallFrame(session, BODY);
    await session.waitForCard();
    await page.$eval('iframe', (element) => element.remove());
    await session.waitForNoCard();
    await session.moveAway();

    await openSmallFrame(session, BODY);
    await session.waitForCard();
    await page.$eval('iframe', (element) => element.setAttribute('src', 'about:blank'));
    await session.waitForNoCard();
  });

  it('"Go back" returns the keyboard to a small frame’s link', async ({ session }) => {
    session.serve('https://widget.example/', `${link(HONEST, '', 'A')} ${link(DECEPTIVE, 'id="held"', 'B')}`);
    const page = await session.open(PAGE, `<input autofocus>${frame('src="https://widget.example/"', SMALL)}`);
    const inner = await session.frame('iframe');
    await page.click('input');
    await page.keyboard.press('Tab');
    await until(async () => {
      if (await inner.evaluate(() => document.activeElement.id === 'held')) return true;
      await page.keyboard.press('Tab');
    });
    await session.waitForCardText(DECEPTIVE_HEADLINE);
    await page.keyboard.press('Enter');
    await session.waitForHold(DECEPTIVE_HEADLINE);
    await page.keyboard.press('Enter');
    await until(() => inner.evaluate(() => document.hasFocus() && document.activeElement.id === 'held'));
  });

  it('going on from a cross-origin frame after a second opens the link with no further click', async ({ session }) => {
    const reportsSecond =
      "<script>onpointerdown = () => setTimeout(() => fetch('/second' + ++presses), 1000); presses = 0</script>";
    const href = deadEnd(session, DECEPTIVE);
    session.serve('https://widget.example/', `<body style="margin:0">${link(href, 'target="_blank"')}${reportsSecond}`);
    const page = await session.open(PAGE, frame('src="https://widget.example/"', SMALL));
    const inner = await session.frame('iframe');
    await session.hover('a', inner);
    await session.waitForCard();
    // In Firefox the frame loses its activation when the driver reads the question, so the button is found in a first try.
    await page.mouse.click(...AT_LINK);
    const first = await session.waitForHold();
    const { x, y, width, height } = await first.rectOf('.on');
    await first.goBack();

    await session.hover('a', inner);
    await page.mouse.click(...AT_LINK);
    await session.waitForRequest('https://widget.example/second2');
    await page.mouse.click(x + width / 2, y + height / 2);
    await session.waitForRequest(href);
  });

  it('going on late from a small frame gives it no right that its own click lacks', async ({ session }) => {
    const form = `<form action="${DECEPTIVE}" method="post" target="_blank" style="margin:0"><button>Send</button></form>`;
    // A driver's question to a frame counts as a gesture, so the frame itself reports when its activation has run out.
    const reportsIdle = `<script>onpointerdown = () => {
      const timer = setInterval(() => navigator.userActivation.isActive || (clearInterval(timer), fetch('/idle')), 50);
    }</script>`;
    session.serve('https://widget.example/', form + reportsIdle);
    session.serve('https://sandboxed.example/', link(`${DECEPTIVE}/escape`, 'target="_top"'));
    const page = await session.open(
      PAGE,
      frame('src="https://widget.example/"', SMALL) +
        frame('id="boxed" sandbox src="https://sandboxed.example/"', SMALL),
    );
    const inner = await session.frame('iframe');
    await until(async () => {
      await page.mouse.move(200, 28);
      await page.mouse.move(201, 28);
      return session.card();
    });
    await page.mouse.click(200, 28);
    await (await session.waitForHold('/escape')).goOn();

    await session.hover('button', inner);
    await session.waitForCardText('sends what you entered');
    await page.mouse.click(...AT_LINK);
    const held = await session.waitForHold();
    await session.waitForRequest('https://widget.example/idle');
    await held.goOn();
    await session.waitForCardText('the link once more');
    expect(reachedDeceptive(session)).toBe(false);
    await session.hover('button', inner);
    await page.mouse.click(...AT_LINK);
    expect((await session.waitForRequest(DECEPTIVE)).method).toBe('POST');
    await until(async () => !(await session.card())?.text.includes('once more'), { timeout: 2000 });
    expect(wasRequested(session, `${DECEPTIVE}/escape`)).toBe(false);
  });

  it('the top page shows a tall frame’s card and question over its own bars, until it scrolls', async ({ session }) => {
    const message = `<body style="margin:0"><div style="height:1370px"></div>${BODY}`;
    const BAR = '<footer style="position:fixed;inset:430px 0 0;z-index:99;background:grey"></footer>';
    const sources = { 'same-origin': 'https://mail.example/message', 'cross-origin': 'https://widget.example/' };
    await forEachCase(sources, async (source) => {
      session.serve(source, message);
      const tall = frame(`src="${source}"`, 'width="700" height="4000" style="border:0"');
      const page = await session.open(
        PAGE,
        `<input><div tabindex="-1" style="height:400px;overflow:auto">${tall}</div>${BAR}`,
      );
      const inner = await session.frame('iframe');
      await page.$eval('div', (pane) => pane.scrollTo(0, 1000));
      await page.click('input');
      // A driver's key would be up again before the focus had reached the frame's process. A finger's is not.
      await page.keyboard.down('Tab');
      await until(() => inner.evaluate(() => document.hasFocus()));
      await page.keyboard.up('Tab');
      // Firefox stops at the frame's document first.
      await until(async () => {
        if (await inner.evaluate(() => document.activeElement.matches('a'))) return true;
        await page.keyboard.press('Tab');
      });
      const { x, y, height } = await (await inner.$('a')).boundingBox();
      await until(async () => {
        const { rect } = await session.card();
        return Math.abs(rect.left - x) < 10 && Math.abs(rect.top - (y + height)) < 10;
      });
      // The first second of scrolling is taken for the page's own.
      await until(async () => {
        await page.$eval('div', (pane) => pane.scrollBy(0, 1));
        return !(await session.card());
      });
      expect((await (await inner.$('a')).boundingBox()).y).toBeGreaterThan(100);
      await page.keyboard.press('Enter');
      await session.waitForHold(DECEPTIVE_HEADLINE);
    });
  });

  it('a frame that the top page cannot find draws its own card if it has room, and the top page asks', async ({
    session,
  }) => {
    session.serve('https://widget.example/', BODY);
    session.serve('https://outer.example/', `<body style="margin:0">${frame('src="https://widget.example/"')}`);
    const page = await session.open(PAGE, frame('src="https://outer.example/"', 'width="800" height="500"'));
    const inner = await session.frame('iframe', await session.frame('iframe'));
    await session.hover('a', inner);
    await session.waitForCardText(DECEPTIVE_HEADLINE, inner);
    await page.mouse.down();
    await page.mouse.up();
    await session.waitForHold(DECEPTIVE_HEADLINE);
  });

  it('a small frame’s link is confirmed in the top page, whatever its target', async ({ session }) => {
    const targets = { self: '_self', top: '_top', blank: '_blank' };
    const links = Object.values(targets).map((target) =>
      link(deadEnd(session, `${DECEPTIVE}/${target}`), `target="${target}"`, 'Go'),
    );
    const page = await openSmallFrame(session, links.join(' '));
    const inner = await session.frame('iframe');
    await forEachCase(targets, async (target) => {
      await session.hover(`[target=${target}]`, inner);
      await session.waitForCardText(target);
      await page.mouse.down();
      await page.mouse.up();
      // Reading a closed root through Firefox's driver would end the frame's activation, so this goes by keyboard.
      await until(() => page.evaluate(() => document.activeElement.matches('[data-whereto]')));
      await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
      await session.waitForRequest(`${DECEPTIVE}/${target}`);
    });
  });
});
