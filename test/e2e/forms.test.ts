import { expect } from 'vitest';
import { deadEnd, forEachCase, grid, inCell } from './harness/cases.ts';
import { describeInBrowsers } from './harness/index.ts';
import { DECEPTIVE, DECEPTIVE_HEADLINE, HONEST, PAGE, reachedDeceptive, wasRequested } from './samples.ts';

async function pressEnterIn(page, selector) {
  await page.click(selector);
  await page.keyboard.press('Enter');
}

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
