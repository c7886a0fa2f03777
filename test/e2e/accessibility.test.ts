import { expect } from 'vitest';
import { overflow, smallTargets, violations } from './audit.ts';
import { describeInBrowsers, until } from './harness/index.ts';
import { DECEPTIVE, link, PAGE } from './samples.ts';

const RICH = `https://www.google.com/url?q=${encodeURIComponent('http://jo:pw@paypal-login.example.net:81/a;b=1?utm_source=x&j={"a":1}&u=https://b.example/#c')}`;

/** Calls `check` on every screen of the extension's pages. */
async function eachScreen(session, check) {
  await session.configure({ protectedSites: ['lumenwerk.org'], pausedSites: ['mail.example'], cardDelay: 'soon' });
  await session.open(PAGE, `${link(DECEPTIVE, 'id="one"')}<p>${link(RICH, 'id="two"')}`);
  for (const [id, text] of [
    ['#one', 'other.example'],
    ['#two', 'paypal-login'],
  ]) {
    await session.hover(id);
    await session.waitForRest(text);
  }
  const tab = await session.inExtension(
    async () => (await chrome.tabs.query({ active: true, lastFocusedWindow: true }))[0].id,
  );
  const screens = [
    [
      `popup.html?tab=${tab}`,
      '.route',
      ['[data-part=query] > summary', '[open] .inspect'],
      ['.chip', '#back'],
      ['#view-page', '#page-address, #scan'],
      ['#scan', '.group'],
    ],
    ['popup.html?tab=0', '.empty h2'],
    ['options.html', '.faults'],
    ['welcome.html', '.example', ['.example', '.summary'], ['#try-line', '.sign-in .summary']],
  ];
  for (const [path, ready, ...steps] of screens) {
    const page = await session.openExtensionPage(path);
    await until(() => page.$(ready));
    await check(page, path);
    for (const [control, result] of steps) {
      // By keyboard, which must reach and work everything.
      await page.focus(control);
      await page.keyboard.press('Enter');
      await until(() => page.$(result));
      await check(page, `${path} ${control}`);
    }
  }
}

// Each launch covers a colour scheme and a language.
for (const [colorScheme, language, settingsTitle] of [
  ['light', 'de', 'Einstellungen'],
  ['dark', 'ja', '設定'],
]) {
  describeInBrowsers(
    `accessibility, ${colorScheme}, in ${language}`,
    (it, name) => {
      it('axe finds nothing on our pages, and none scrolls sideways on a phone or in a popup at 200%', async ({
        session,
      }) => {
        await eachScreen(session, async (page, screen) => {
          // Firefox's driver cannot make the pointer a finger.
          const hasTouch = name === 'chromium' && colorScheme === 'light';
          await page.setViewport({ width: 375, height: 300 });
          if (hasTouch) expect(await smallTargets(page), screen).toEqual([]);
          expect(await violations(page), screen).toEqual([]);
          expect(await overflow(page), screen).toBeLessThanOrEqual(0);
          if (screen !== 'options.html') return;
          expect(await page.evaluate(() => document.documentElement.lang)).toBe(language);
          expect(await page.title()).toContain(settingsTitle);
        });
      });

      it('axe finds nothing in the card, which is an alert, or the confirmation', async ({ session }) => {
        const page = await session.open(
          PAGE,
          `<html lang="en"><title>Mail</title><main><h1>Mail</h1>${link(DECEPTIVE)}</main>`,
        );
        // axe cannot see into a closed root, so it is given a copy in an open one.
        async function audit(root, close) {
          await root.evaluate((shadow) => {
            const copy = document
              .querySelector('main')
              .appendChild(document.createElement('div'))
              .attachShadow({ mode: 'open' });
            copy.append(...[...shadow.children].map((child) => child.cloneNode(true)));
            copy.querySelector('[popover]')?.showPopover();
          });
          await close();
          await until(() => page.evaluate(() => !document.querySelector('[data-whereto]')));
          expect(await violations(page)).toEqual([]);
          await page.$eval('main > div', (copy) => copy.remove());
        }
        await session.hover('a');
        const card = await session.waitForCard();
        expect(await card.evaluate((root) => root.querySelector('.card').role)).toBe('alert');
        await audit(card, session.moveAway);
        await page.click('a');
        const held = await session.waitForHold();
        await audit(held.root, held.goBack);
      });
    },
    { colorScheme, language },
  );
}
