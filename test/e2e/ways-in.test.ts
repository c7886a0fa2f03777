import { expect } from 'vitest';
import { describeInBrowsers, until } from './harness/index.ts';
import { DECEPTIVE_HEADLINE, HONEST, link, PAGE } from './samples.ts';

const MISLABELLED = link('https://other.example/', '', 'https://www.paypal.com/login');

/** Waits for a popup that the extension opened by itself, and closes it. */
async function expectPopup(session, expected) {
  const read = () => chrome.extension.getViews({ type: 'popup' })[0]?.document.body.innerText ?? '';
  await expect.poll(() => session.inExtension(read), { timeout: 10_000 }).toContain(expected);
  await session.inExtension(() => chrome.extension.getViews({ type: 'popup' })[0].close());
}

describeInBrowsers('ways in', (it) => {
  it('“Inspect link” opens the popup on the link, with its text', async ({ session }) => {
    const page = await session.open(PAGE, MISLABELLED);
    await session.hover('a');
    await session.waitForRest('other.example');
    await session.inExtension(() => chrome.storage.session.clear());
    await page.click('a', { button: 'right' });
    await session.extension.chooseMenuItem({
      label: 'Inspect link',
      info: { menuItemId: 'link', linkUrl: 'https://other.example/' },
    });
    await expectPopup(session, DECEPTIVE_HEADLINE);
  });

  it('“Inspect selection” lists the real links in it, and the addresses in its words', async ({ session }) => {
    const page = await session.open(
      PAGE,
      `<p>Dear customer, see ${MISLABELLED} or www.example.org.</p>${link(HONEST)}`,
    );
    await session.hover('p + a');
    await session.waitForRest('shop.example');
    await page.$eval('p', (p) => getSelection().selectAllChildren(p));
    await page.click('p', { button: 'right', offset: { x: 9, y: 9 } });
    await session.extension.chooseMenuItem({ label: 'Inspect selection', info: { menuItemId: 'selection' } });
    await expectPopup(session, 'Links: 2 · Sites: 2 · Warnings: 1');
  });

  it('the browser has accepted the keyboard shortcut', async ({ session }) => {
    const [command] = await session.inExtension(() => chrome.commands.getAll());
    expect(command).toMatchObject({ name: '_execute_action', shortcut: expect.stringMatching(/L$/) });
  });

  it('the welcome page shows a card for an example under the pointer', async ({ session }) => {
    const page = await session.openExtensionPage('welcome.html');
    await (await until(() => page.$('li:nth-child(2) .example'))).hover();
    await until(() =>
      page.$eval('.summary', (card) => card.innerText.includes('other-server.example, not example.com')),
    );
  });
});
