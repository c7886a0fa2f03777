// Links and forms that plain markup hides from a guard that looks only for `<a>` and buttons.
import { expect } from 'vitest';
import { deadEnd, forEachCase, grid, inCell } from './harness/cases.ts';
import { describeInBrowsers, until } from './harness/index.ts';
import {
  DECEPTIVE,
  DECEPTIVE_HEADLINE,
  HONEST,
  link,
  PAGE,
  PICTURE,
  reachedDeceptive,
  wasRequested,
} from './samples.ts';

const BIG = 'style="display:block;width:120px;height:60px"';
const RECT = '<rect width="120" height="60"/>';
const svg = (content) => `<svg width="120" height="60">${content}</svg>`;
const post = (to, content) => `<form action="${to}" method="post">${content}</form>`;
const inHonestLink = (html) => link(HONEST, BIG, html);

/** Each leads to `to`. A browser is named where only it follows the markup. */
const HIDDEN = {
  'a clone': [(to) => svg(`<defs><a id="one" href="${to}">${RECT}</a></defs><use href="#one"/>`)],
  'a clone of a clone, with an escaped id': [
    (to) =>
      svg(
        `<defs><a id="é" href="${to}">${RECT}</a><g id="two"><use href="#%C3%A9"/></g></defs><use xlink:href="#two"/>`,
      ),
  ],
  'a label': [(to) => `${post(to, '<button id="three" hidden></button>')}<label for="three" ${BIG}>Open</label>`],
  'a label in an honest link': [
    (to) => post(to, '<button id="four" hidden></button>') + inHonestLink(`<label for="four" ${BIG}>Open</label>`),
  ],
  'an editable link in a live one': [
    (to) => link(to, BIG, `<object><span contenteditable>${link(HONEST, BIG)}</span></object>`),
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

async function pressEnterIn(page, selector) {
  await page.click(selector);
  await page.keyboard.press('Enter');
}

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
    await session.waitForCardText('Click the link once more');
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

describeInBrowsers('a form', (it) => {
  it('without a button is held on Enter, and then sent once', async ({ session }) => {
    const field = '<input type="password" name="p" value="hunter2">';
    const counted = (to) => `<form action="${to}" method="post" onsubmit="runs++">${field}</form>`;
    const forms = {
      plain: counted,
      'in a closed shadow root': (to) => `<div><template shadowrootmode="closed">${counted(to)}</template></div>`,
      'redirected by its own handler': (to) =>
        `<form method="post" onsubmit="runs++; this.action = '${to}'">${field}</form>`,
    };
    const target = (index) => deadEnd(session, `${DECEPTIVE}/${index}`);
    const cells = Object.values(forms).map((html, index) => html(target(index)));
    const page = await session.open(PAGE, `<script>runs = 0</script>${grid(cells)}`);
    await forEachCase(forms, async (_, index) => {
      await page.mouse.click(...inCell(index));
      await page.keyboard.press('Enter');
      const held = await session.waitForHold(DECEPTIVE_HEADLINE);
      expect(wasRequested(session, target(index))).toBe(false);
      await held.goOn();
      expect((await session.waitForRequest(target(index))).method).toBe('POST');
      expect(await page.evaluate(() => runs)).toBe(index + 1);
    });
  });

  it('is shown with the query that the browser would send, unnoticed by the page', async ({ session }) => {
    const options = `<option selected disabled>${HONEST}</option><option selected>${DECEPTIVE}</option>`;
    const page = await session.open(
      PAGE,
      `<form action="https://www.google.com/url"><select name="q" multiple>${options}</select><button>Go</button></form>
      <script>reads = 0; document.forms[0].addEventListener('formdata', () => reads++)</script>`,
    );
    await session.hover('button');
    await session.waitForCardText(DECEPTIVE_HEADLINE);
    expect(await page.evaluate(() => reads)).toBe(0);
  });

  it('that changes during the question is sent, judged again, or said to be gone', async ({ session }) => {
    const page = await session.open(
      PAGE,
      `<form action="${DECEPTIVE}"><input name="n" value="1"><button>Go</button></form>`,
    );
    async function goOnAfter(change) {
      await pressEnterIn(page, 'input');
      const held = await session.waitForHold();
      await page.$eval('form', change);
      await held.goOn();
    }

    await goOnAfter((form) => form.setAttribute('action', 'https://third.example/'));
    await (await session.waitForHold('switched it to third.example')).goBack();
    expect(reachedDeceptive(session)).toBe(false);

    await page.$eval('form', (form, action) => form.setAttribute('action', action), DECEPTIVE);
    const sent = deadEnd(session, `${DECEPTIVE}?n=2`);
    await goOnAfter((form) => form.n.setAttribute('value', '2'));
    await session.waitForRequest(sent);

    await goOnAfter((form) => form.remove());
    await session.waitForCardText('nothing was opened or sent');
  });
});

describeInBrowsers('a worker that is slow or fails', (it) => {
  it('is woken by the user’s first move, once, and not by an untouched tab', async ({ session }) => {
    const { extension } = session;
    const page = await session.open(PAGE, link(DECEPTIVE));
    await session.stopBackground();
    await page.evaluate(() => dispatchEvent(new PointerEvent('pointermove')));
    expect(await extension.isBackgroundRunning()).toBe(false);
    await page.mouse.move(500, 400);
    await until(extension.isBackgroundRunning);

    // The extension's pages hear every message to the worker.
    const listener = await session.openExtensionPage('options.html');
    await listener.evaluate(() => {
      window.heard = [];
      chrome.runtime.onMessage.addListener(({ type }) => void heard.push(type));
    });
    await page.bringToFront();
    await page.mouse.move(300, 300, { steps: 5 });
    await page.keyboard.type('words');
    await session.hover('a');
    await until(() => listener.evaluate(() => heard.includes('inspect')));
    expect(await listener.evaluate(() => heard)).not.toContain('wake');
  });

  it('is asked again when it stops with a question under way', async ({ session }) => {
    const page = await session.open(PAGE, grid([link(`${DECEPTIVE}/0`), link(`${DECEPTIVE}/1`)]));
    await page.mouse.move(...inCell(0));
    await session.waitForCard();
    await session.moveAway();
    const resume = await session.extension.stallBackground();
    await page.mouse.move(...inCell(1));
    await session.stopBackground().catch(() => {});
    await resume().catch(() => {});
    await session.waitForCardText('/login/1');
  });

  it('judges a padded link by its host in time', async ({ session }) => {
    const page = await session.open(PAGE, grid([link(DECEPTIVE), link(''), link('')]));
    await page.mouse.move(...inCell(0));
    await session.waitForCard();
    const padded = [
      `https://www.paypal.com.second.example/?${'a=%41&'.repeat(100_000)}`,
      `https://www.paypal.com:${'a'.repeat(600_000)}@third.example/`,
    ];
    for (const [index, href] of padded.entries()) {
      await page.$eval(`#case${index + 1} a`, (a, value) => a.setAttribute('href', value), href);
      await page.mouse.click(...inCell(index + 1));
      await (await session.waitForHold('not paypal.com')).goBack();
    }
  });
});
