// Links that plain markup hides from a guard that looks only for `<a>` and buttons.
import { expect } from 'vitest';
import { deadEnd, forEachCase, grid, inCell } from './harness/cases.ts';
import { describeInBrowsers } from './harness/index.ts';
import { DECEPTIVE, DECEPTIVE_HEADLINE, HONEST, link, PAGE, PICTURE, wasRequested } from './samples.ts';

const BIG = 'style="display:block;width:120px;height:60px"';
const RECT = '<rect width="120" height="60"/>';
const svg = (content) => `<svg width="120" height="60">${content}</svg>`;
const post = (to, content) => `<form action="${to}" method="post">${content}</form>`;
const inHonestLink = (html) => link(HONEST, BIG, html);

/** Each leads to `to`. A browser is named where only it follows the markup. */
const HIDDEN = {
  'a clone': [(to) => svg(`<defs><a id="one" href="${to}">${RECT}</a></defs><use href="#one"/>`)],
  'a clone of a clone': [
    (to) =>
      svg(`<defs><a id="in" href="${to}">${RECT}</a><g id="two"><use href="#in"/></g></defs><use xlink:href="#two"/>`),
  ],
  'a clone by an escaped id': [
    (to) => svg(`<defs><a id="é" href="${to}">${RECT}</a></defs><use href="#%C3%A9"/>`),
    'chromium',
  ],
  'a label': [(to) => `${post(to, '<button id="three" hidden></button>')}<label for="three" ${BIG}>Open</label>`],
  'a label in an honest link': [
    (to) => post(to, '<button id="four" hidden></button>') + inHonestLink(`<label for="four" ${BIG}>Open</label>`),
  ],
  'an editable link in a live one': [
    (to) => link(to, BIG, `<object><span contenteditable>${link(HONEST, BIG)}</span></object>`),
    'chromium',
  ],
  'a button in an editor': [
    (to) => `<div contenteditable>${post(to, `<button ${BIG}>Open</button>`)}</div>`,
    'chromium',
  ],
  MathML: [(to) => `<math href="${to}" ${BIG}><mtext>Open this link</mtext></math>`, 'firefox'],
  'MathML in an honest link': [
    (to) => inHonestLink(`<math href="${to}" ${BIG}><mtext>Open this link</mtext></math>`),
    'firefox',
  ],
};

describeInBrowsers('plain markup', (it, name) => {
  it('cannot hide a link from the card or the guard', async ({ session }) => {
    const cases = Object.fromEntries(Object.entries(HIDDEN).filter(([, [, only = name]]) => only === name));
    const target = (index) => deadEnd(session, `${DECEPTIVE}/${index}`);
    deadEnd(session, HONEST);
    const page = await session.open(PAGE, grid(Object.values(cases).map(([html], index) => html(target(index)))));
    await forEachCase(cases, async (_, index) => {
      await page.mouse.move(...inCell(index));
      await session.waitForCardText(`Path /login/${index}`);
      await page.mouse.click(...inCell(index));
      const held = await session.waitForHold(DECEPTIVE_HEADLINE);
      expect(wasRequested(session, target(index))).toBe(false);
      await held.goOn();
      await session.waitForRequest(target(index));
    });
  });

  it('cannot hide a link’s text in a clone, or a link around a button from the middle click', async ({ session }) => {
    const text = '<text y="20">https://www.paypal.com/</text>';
    const page = await session.open(
      PAGE,
      grid([
        svg(`<defs><a id="said" href="https://third.example/">${text}</a></defs><use href="#said"/>`),
        post('/own', link(DECEPTIVE, '', `<button ${BIG}>Open</button>`)),
      ]),
    );
    await page.mouse.move(...inCell(0, 32, 15));
    await session.waitForCardText('The text says paypal.com');
    await page.mouse.click(...inCell(1), { button: 'middle' });
    await session.waitForHold(DECEPTIVE_HEADLINE);
  });

  it('is judged by its worst link where a clone has several, and the user’s own click picks one', async ({
    session,
  }) => {
    const links = `<a href="${HONEST}"><rect width="5" height="5"/></a><a href="${DECEPTIVE}">${RECT}</a>`;
    const page = await session.open(
      PAGE,
      inHonestLink(svg(`<defs><g id="both">${links}</g></defs><use href="#both"/>`)),
    );
    await page.mouse.move(40, 30);
    await session.waitForCardText(DECEPTIVE_HEADLINE);
    await page.mouse.click(40, 30);
    await (await session.waitForHold(DECEPTIVE_HEADLINE)).goOn();
    await session.waitForCardText('the link once more');
    await page.mouse.click(40, 30);
    await session.waitForRequest(DECEPTIVE);
  });

  it('cannot make text unreadable unremarked, and a picture’s description is sent as one', async ({ session }) => {
    await session.configure({ cardDelay: 0 });
    const page = await session.open(
      PAGE,
      grid([
        link(`${HONEST}/0`, '', `${'<i hidden>x</i>'.repeat(4100)}Open this`),
        link(
          `${HONEST}/1`,
          'style="display:block;height:60px;overflow:hidden"',
          'A long and honest teaser. '.repeat(80),
        ),
        link(`${HONEST}/2`, '', `<img src="${PICTURE}" alt="Our shop">`),
      ]),
    );
    for (const [index, verdict] of ['caution', 'clear', 'clear'].entries()) {
      await page.mouse.move(...inCell(index));
      expect((await session.waitForCardText(`/cart/${index}`)).verdict).toBe(verdict);
    }
    await session.waitForRest('"isAlt":true');
  });
});
