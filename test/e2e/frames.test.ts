import { expect } from 'vitest';
import { deadEnd, forEachCase } from './harness/cases.ts';
import { describeInBrowsers, until } from './harness/index.ts';
import { DECEPTIVE, DECEPTIVE_HEADLINE, link, PAGE } from './samples.ts';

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
  const page = await session.open(PAGE, frame('src="https://widget.example/"', 'width="150" height="40"'));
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
      const inner = await session.frame('iframe');
      await until(async () => {
        await page.mouse.move(AT_LINK[0] + 1, AT_LINK[1]);
        await page.mouse.move(...AT_LINK);
        return session.card(inner);
      });
      await session.waitForCardText(DECEPTIVE_HEADLINE, inner);
      await page.mouse.click(...AT_LINK);
      await (await session.waitForHold(DECEPTIVE_HEADLINE, inner)).goOn();
      await session.waitForRequest(target);
      await session.waitForRest(target);
    });
  });

  it('a srcdoc frame belongs to the site that it inherits', async ({ session }) => {
    await session.open('https://www.lumenwerk.org/', frame(`srcdoc='${link('https://lumenwerk.org.other.example/')}'`));
    const inner = await session.frame('iframe');
    await session.hover('a', inner);
    expect((await session.waitForCardText('not lumenwerk.org', inner)).verdict).toBe('danger');
  });

  it('a small frame has its card shown whole in the top page, until it is left or removed', async ({ session }) => {
    const page = await openSmallFrame(session, BODY);
    const { rect } = await session.waitForCardText(DECEPTIVE_HEADLINE);
    expect(rect.width).toBeGreaterThan(300);
    expect(rect.top).toBeGreaterThan(50);
    await session.moveAway();
    await session.waitForNoCard();

    await openSmallFrame(session, BODY);
    await session.waitForCard();
    await page.$eval('iframe', (element) => element.remove());
    await session.waitForNoCard();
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
      await (await session.waitForHold(DECEPTIVE_HEADLINE)).goOn();
      await session.waitForRequest(`${DECEPTIVE}/${target}`);
    });
  });
});
