import { expect } from 'vitest';
import { overflow, violations } from './audit.ts';
import { describeInBrowsers, until } from './harness/index.ts';
import { DECEPTIVE, MAIL, SIGN_IN, typeAddress, waitForAddress, waitForWarning } from './tab.ts';

const PRIVATE = `${DECEPTIVE}?user=marlow#tulip`;

async function openWarning(session, href = DECEPTIVE) {
  session.serve(DECEPTIVE, SIGN_IN);
  await session.open(MAIL, '<p>Inbox</p>');
  await typeAddress(session, href);
  await waitForWarning(session.page);
  return session.page;
}

const textOf = (page, selector) =>
  until(() => page.evaluate((wanted) => document.querySelector(wanted)?.innerText, selector), { what: selector });

describeInBrowsers('the warning page', (it) => {
  it('takes no answer from keys of habit or a second click, and goes on by keyboard', async ({ session }) => {
    const page = await openWarning(session);
    await page.evaluate(() => {
      window.clicks = 0;
      addEventListener('click', () => window.clicks++, true);
    });
    await page.keyboard.type('jo');
    await page.keyboard.press('Tab');
    await page.keyboard.type('correct horse\n');
    expect(await page.evaluate(() => [document.activeElement.id, clicks])).toEqual(['back', 0]);

    // Tab counts again once the typing has paused, and each try is typing.
    const hasTabbed = () => page.keyboard.press('Tab').then(() => page.$('#go-on:focus'));
    await expect.poll(hasTabbed, { interval: 900, timeout: 10_000 }).toBeTruthy();
    await page.keyboard.press('Enter');
    await page.keyboard.press(' ');
    expect(await page.evaluate(() => clicks)).toBe(0);
    expect(await page.$eval('#by-keys', (hint) => hint.checkVisibility({ visibilityProperty: true }))).toBe(true);
    await page.$eval('#back', (back) => back.dispatchEvent(new MouseEvent('click', { detail: 2 })));

    await page.keyboard.press('ArrowRight');
    // Firefox's driver loses track of a key that takes the tab away from an extension's page.
    await page.keyboard.down('Enter');
    await waitForAddress(page, DECEPTIVE);
    await page.keyboard.up('Enter');
  });

  it('copies a report, or mails it to the address that the user has set', async ({ session }) => {
    const page = await openWarning(session, PRIVATE);
    await page.click('#report');
    expect(await textOf(page, '#help .outcome')).toContain('Copied');

    const options = await session.openExtensionPage('options.html');
    await until(() => options.$('input#helpDeskAddress'));
    await options.type('#helpDeskAddress', 'help\n');
    expect(await textOf(options, '#help-desk .notice')).toContain('Not saved');
    await options.focus('#helpDeskAddress');
    await options.keyboard.type('@example.com\n');
    const mail = decodeURIComponent(await until(() => page.evaluate(() => document.querySelector('a#report')?.href)));
    expect(mail).toMatch(/^mailto:help@example\.com\?subject=.*verify-id\[\.\]example\/login\r/s);
    expect(mail).not.toMatch(/marlow|tulip/);

    await page.bringToFront();
    await session.open(MAIL, '<textarea></textarea>');
    await page.click('textarea');
    await session.pressShortcut('v');
    await expect.poll(() => page.$eval('textarea', ({ value }) => value)).toContain('verify-id[.]example/login\n');
  });

  it("an import's summary names a new address for reports", async ({ session }) => {
    const options = await session.openExtensionPage('options.html');
    await until(() => options.$('#import'));
    await options.$eval('input[type=file]', (picker) => {
      const chosen = new DataTransfer();
      chosen.items.add(new File(['{ "version": 1, "helpDeskAddress": "other@example.net" }'], 'settings.json'));
      picker.files = chosen.files;
      picker.dispatchEvent(new Event('change'));
    });
    expect(await textOf(options, '.changes')).toContain('Reports are now addressed to other@example.net.');
  });

  it('opens each topic by keyboard; axe finds nothing, and nothing scrolls sideways', async ({ session }) => {
    const page = await openWarning(session);
    await page.setViewport({ width: 320, height: 400 });
    for (const [control, words] of [
      ['#typed', 'Ring your bank'],
      ['#report', 'Whereto report'],
      ['#why', 'the part that counts is verify-id.example'],
    ]) {
      await page.focus(control);
      await page.keyboard.press('Enter');
      await expect.poll(() => textOf(page, '#help')).toContain(words);
      expect(await violations(page)).toEqual([]);
      expect(await overflow(page)).toBe(0);
    }
  });
});
