import { expect } from 'vitest';
import { describeInBrowsers, until } from './harness/index.ts';
import { DECEPTIVE, DECEPTIVE_HEADLINE, HONEST, link, PAGE } from './samples.ts';

const BODY = link(DECEPTIVE);
const frame = (attributes, size = 'width="700" height="450"') => `<iframe ${size} ${attributes}></iframe>`;
const onceLoaded = (code) => `<script>onload = () => { const inner = frames[0].document; ${code} }</script>`;
const written = onceLoaded(`inner.open(); inner.write('${BODY}'); inner.close();`);

const FRAMES = {
  'same-origin': frame('src="/message"'),
  'cross-origin': frame('src="https://widget.example/"'),
  sandboxed: frame('sandbox src="https://widget.example/"'),
  srcdoc: frame(`srcdoc='${BODY}'`),
  'sandboxed srcdoc': frame(`sandbox srcdoc='${BODY}'`),
  'about:blank': frame('') + onceLoaded(`inner.body.innerHTML = '${BODY}';`),
  'document.write': frame('') + written,
  'sandboxed document.write': frame('sandbox="allow-same-origin allow-popups"') + written,
};

/** Drivers cannot run their own scripts in every sandbox, so the pointer goes by position. */
const AT_LINK = [40, 28];

async function openSmallFrame(session, html) {
  session.serve('https://widget.example/', html);
  const page = await session.open(PAGE, frame('src="https://widget.example/"', 'width="150" height="40"'));
  await session.hover('a', await session.frame('iframe'));
  return page;
}

describeInBrowsers('frames', (it) => {
  it.for(Object.keys(FRAMES))('a link in a %s frame gets a card and is held', async (kind, { session }) => {
    session.serve('https://mail.example/message', BODY);
    session.serve('https://widget.example/', BODY);
    const page = await session.open(PAGE, FRAMES[kind]);
    const inner = await session.frame('iframe');
    await until(async () => {
      await page.mouse.move(AT_LINK[0] + 1, AT_LINK[1]);
      await page.mouse.move(...AT_LINK);
      return session.card(inner);
    });
    await session.waitForCardText(DECEPTIVE_HEADLINE, inner);
    await session.waitForRest('other.example');
    await page.mouse.click(...AT_LINK);
    await (await session.waitForHold(DECEPTIVE_HEADLINE, inner)).goOn();
    await session.waitForRequest(DECEPTIVE);
  });

  it('a srcdoc frame belongs to the site that it inherits', async ({ session }) => {
    await session.open('https://www.lumenwerk.org/', frame(`srcdoc='${link('https://lumenwerk.org.other.example/')}'`));
    const inner = await session.frame('iframe');
    await session.hover('a', inner);
    expect((await session.waitForCardText('not lumenwerk.org', inner)).verdict).toBe('danger');
  });

  it('a frame that is too small has its card shown whole in the top page, until it is left', async ({ session }) => {
    await openSmallFrame(session, BODY);
    const { rect } = await session.waitForCardText(DECEPTIVE_HEADLINE);
    expect(rect.width).toBeGreaterThan(300);
    expect(rect.top).toBeGreaterThan(50);
    await session.moveAway();
    await session.waitForNoCard();
  });

  it('that card goes when its frame is removed', async ({ session }) => {
    const page = await openSmallFrame(session, link(HONEST));
    await session.waitForCardText('shop.example');
    await page.$eval('iframe', (element) => element.remove());
    await session.waitForNoCard();
  });

  it.for(['', 'target="_blank"', 'target="_top"'])(
    'a small frame’s link %s is confirmed in the top page',
    async (target, { session }) => {
      const page = await openSmallFrame(session, link(DECEPTIVE, target));
      await session.waitForCard();
      await page.mouse.click(...AT_LINK);
      await (await session.waitForHold(DECEPTIVE_HEADLINE)).goOn();
      await session.waitForRequest(DECEPTIVE);
    },
  );
});
