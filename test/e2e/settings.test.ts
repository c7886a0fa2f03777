import { expect } from 'vitest';
import { runInBrowserWindow } from '../../src/tools/browser/firefox/bidi.ts';
import { describeInBrowsers, until } from './harness/index.ts';
import { DECEPTIVE, HONEST, link, PAGE } from './samples.ts';
import { temporaryFile } from './temporary-file.ts';

const stored = async (session) => (await session.inExtension(() => chrome.storage.local.get())).settings;

async function openOptions(session) {
  const page = await session.openExtensionPage('options.html');
  await until(() => page.$('#guard'));
  const says = (text) =>
    until(async () => (await page.evaluate(() => document.body.innerText)).includes(text), { what: text });
  return { page, says };
}

const fill = (page, selector, text) =>
  page.$eval(selector, (box, value) => Object.assign(box, { value }).dispatchEvent(new Event('input')), text);

describeInBrowsers('settings', (it, name) => {
  it('apply at once to the link under the pointer', async ({ session }) => {
    await session.open(PAGE, link('/archive'));
    await session.hover('a');
    await session.waitForRest('archive');
    await session.configure({ showCard: 'all', cardDelay: 0 });
    await session.waitForCardText('Goes to mail.example');
    await session.configure({ showCard: 'warnings' });
    await session.waitForNoCard();
  });

  it('with no cards, the guard still holds; with no guard, the click goes through', async ({ session }) => {
    await session.configure({ showCard: 'never' });
    const page = await session.open(PAGE, link(DECEPTIVE));
    await session.hover('a');
    await session.waitForRest('other.example');
    expect(await session.card()).toBeNull();
    await page.click('a');
    await (await session.waitForHold()).goBack();
    await session.configure({ guard: false });
    await until(async () => {
      await session.moveAway();
      await session.hover('a');
      return until(session.card, { timeout: 300 });
    });
    await page.click('a');
    await session.waitForRequest(DECEPTIVE);
  });

  it('pausing from the popup covers the tab’s site, with its frames', async ({ session }) => {
    session.serve('https://widget.example/', link(DECEPTIVE));
    await session.open(PAGE, '<iframe width="700" height="400" src="https://widget.example/"></iframe>');
    const popup = await session.openPopup();
    await popup.click('#pause');
    await popup.waitForText('Paused on mail.example');
    await popup.close();
    const frame = await session.frame('iframe');
    await session.hover('a', frame);
    await session.waitForRest('other.example');
    expect(await session.card(frame)).toBeNull();
    await frame.click('a');
    await session.waitForRequest(DECEPTIVE);
  });

  it('stopping warnings covers the final destination, and not its wrapper', async ({ session }) => {
    const wrap = (href) => `https://www.google.com/url?q=${href}`;
    await session.open(
      PAGE,
      `${link(wrap(DECEPTIVE), 'id="one"')}<p style="margin-top:300px">${link(wrap('https://www.paypal.com.third.example/'), 'id="two"')}`,
    );
    await session.hover('#one');
    await session.waitForRest('other.example');
    const popup = await session.openPopup();
    await popup.click('#trust');
    await popup.waitForText('You turned off warnings');
    await popup.close();
    expect(await stored(session)).toEqual({ version: 1, trustedHosts: ['www.paypal.com.other.example'] });
    await session.hover('#two');
    expect((await session.waitForCardText('third.example')).verdict).toBe('danger');
    await session.hover('#one');
    expect((await session.waitForCardText('other.example')).verdict).toBe('clear');
  });

  it('my sites take what people paste, name what they cannot read, and are then protected', async ({ session }) => {
    const { page, says } = await openOptions(session);
    await page.type('#protectedSites textarea', 'HTTPS://www.Lumenwerk.org/login, bäcker.de <b>x</b>\n');
    await says('bäcker.de (xn--bcker-gra.de)');
    await says('<b>x</b>');
    expect(await page.$eval('#protectedSites textarea', (box) => box.value)).toBe('<b>x</b>');
    await page.click('.sites li:last-child button');
    await until(async () => (await stored(session)).protectedSites.join() === 'lumenwerk.org');
    await session.page.bringToFront();
    await session.open(PAGE, link('https://lurnenwerk.org/'));
    await session.hover('a');
    await session.waitForCardText('not lumenwerk.org');
  });

  it('my sites unwrap a link, question what is doubtful, and undo a removal', async ({ session }) => {
    await session.configure({ protectedSites: ['aaa.org', 'bbb.org'] });
    const { page, says } = await openOptions(session);
    const sites = () => expect.poll(async () => (await stored(session)).protectedSites, { timeout: 10_000 });
    const wrapped = 'https://eur01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fwww.maplebank.com%2F';
    await fill(page, '#protectedSites textarea', `${wrapped}\nhttps://bit.ly/3abc\nmaplebank.con`);
    await page.click('#protectedSites form button');
    await says('Added to “My sites”: maplebank.com');
    await says('hide where they lead');
    await sites().toEqual(['aaa.org', 'bbb.org', 'maplebank.com']);
    await page.click('.anyway');
    await says('Added to “My sites”: maplebank.con');

    // Any other action takes the notices away.
    await page.click('#holdCautions');
    await until(async () => !(await page.$('.faults, .changes')), { what: 'the notices to go' });
    await page.click('.sites button', { count: 2, delay: 100 });
    await says('Removed from “My sites”: aaa.org');
    await sites().toEqual(['bbb.org', 'maplebank.com', 'maplebank.con']);
    await page.click('.undo');
    await sites().toEqual(['bbb.org', 'maplebank.com', 'maplebank.con', 'aaa.org']);
  });

  it('offer two levels, question an imitation of my sites, and forget sign-ins', async ({ session }) => {
    await session.configure({ protectedSites: ['maplebank.com'], guard: false });
    await session.inExtension(() => chrome.storage.local.set({ signIns: { secret: [1], sites: [['hash', 0]] } }));
    const { page, says } = await openOptions(session);
    await says('Neither applies now');
    await page.click('[value=strict]');
    await until(() => page.$('#holdCautions:checked'));
    await fill(page, '#protectedSites textarea', 'map1ebank.com');
    await page.click('#protectedSites form button');
    await says('Whereto has a warning about this address');
    expect(await stored(session)).toEqual({ version: 1, holdCautions: true, protectedSites: ['maplebank.com'] });

    await page.click('#rememberSignIns');
    await (await until(() => page.$('#forget-sign-ins'))).click();
    await says('has forgotten where you signed in');
    expect(await session.inExtension(() => chrome.storage.local.get('signIns'))).toEqual({});
  });

  it('the welcome page asks before remembering, and shows the line and the question at a field', async ({
    session,
  }) => {
    const page = await session.openExtensionPage('welcome.html');
    await (await until(() => page.$('.disclosure #rememberSignIns:not(:checked)'))).click();
    await expect.poll(() => stored(session), { timeout: 10_000 }).toEqual({ version: 1, rememberSignIns: true });

    const shown = () => page.$$eval('.sign-in .headline', (all) => all.map((one) => one.innerText).join());
    await page.click('#try-line');
    await until(async () => (await shown()) === 'You are on harbour-roofing.example');
    await page.keyboard.type('a');
    await page.click('#try-question');
    await until(() => page.$('.sign-in .primary:focus'));
    expect(await shown()).toMatch(/^This page calls itself Microsoft, but it is on .*harbour-roofing\.example$/);
    await page.click('.sign-in .text-button');
    await until(() => page.$('#try-question:focus:read-write'));
    expect(await shown()).toBe('');
  });

  // Only Chromium holds the policy back, and only there can a test get between a page and the browser.
  if (name === 'chromium') {
    it('show the policy last seen until the browser gives the real one', async ({ session }) => {
      await session.inExtension(() => chrome.storage.local.set({ policy: { guard: true } }));
      await session.page.evaluateOnNewDocument(() => {
        chrome.storage.managed.get = () => new Promise((resolve) => Object.assign(window, { givePolicy: resolve }));
      });
      const page = await session.open(session.extension.url('options.html'));
      await until(() => page.$('#guard:disabled'));
      await page.evaluate(() => givePolicy({ allowLookUp: false }));
      await until(() => page.$('#allowLookUp:disabled'));
      expect(await page.$('#guard:disabled')).toBeNull();
      await expect
        .poll(() => session.inExtension(() => chrome.storage.local.get('policy')), { timeout: 10_000 })
        .toEqual({ policy: { allowLookUp: false } });
    });
  }

  it('one bad stored value is reported, and costs nothing else', async ({ session }) => {
    await session.configure({ showCard: 7, cardDelay: 0, protectedSites: ['a b!', 'lumenwerk.org'] });
    const { page, says } = await openOptions(session);
    await says('showCard: 7');
    expect(await page.$eval('#protectedSites .sites', (list) => list.innerText.trim())).toBe('lumenwerk.org');
    await session.page.bringToFront();
    await session.open(PAGE, link(HONEST));
    await session.hover('a');
    await session.waitForCardText('shop.example');
  });

  it('are stored and exported without their defaults, and imported as an editor saves them', async ({ session }) => {
    const settings = { version: 1, cardDelay: 1000, guard: false, pausedSites: ['news.example'] };
    await session.configure({ pausedSites: ['news.example'] });
    const { page, says } = await openOptions(session);
    await page.click('[value=all]');
    await page.select('#cardDelay', '1000');
    await page.click('#guard');
    await page.click('[value=leaving]');
    await expect.poll(() => stored(session), { timeout: 10_000 }).toEqual(settings);
    await page.click('#export');
    const exported = await session.waitForDownload('whereto-settings.json');
    expect(JSON.parse(exported)).toEqual(settings);

    await session.configure({ showCard: 'never' });
    const picker = await page.$('input[type=file]');
    await picker.uploadFile(temporaryFile('{\n"guard": true\n"cardDelay": 0 }'));
    await says('not valid JSON. Nothing was changed. The mistake is in line 3');
    expect(await stored(session)).toEqual({ version: 1, showCard: 'never' });
    await picker.uploadFile(temporaryFile(Buffer.from(`\uFEFF${exported.replaceAll('\n', '\r\n')}`, 'utf16le')));
    await says('The settings were imported.');
    await says('Added to “Paused sites”: news.example');
    expect(await stored(session)).toEqual(settings);

    const faulty = { version: 1, showCard: 'all', pausedSite: [], protectedSites: ['paypa1.com'] };
    await picker.uploadFile(temporaryFile(JSON.stringify(faulty)));
    await says('pausedSite: []');
    await says('although they may imitate other sites');
    await says('“When the card shows” is now: On every link');
    expect(await stored(session)).toEqual({ ...settings, showCard: 'all', protectedSites: ['paypa1.com'] });
    await page.click('.undo');
    await expect.poll(() => stored(session), { timeout: 10_000 }).toEqual(settings);
  });
});

// These change the browser for good, and the quota needs a preference.
describeInBrowsers(
  'limits set by the browser',
  (it, name) => {
    it('a full quota is reported, and loses nothing', async ({ session }) => {
      await session.configure({ guard: false });
      const { page, says } = await openOptions(session);
      await page.evaluate(async () => {
        let count = 0;
        for (let size = 2 ** 20; size >= 1; size /= 4) {
          const noise = () =>
            Array.from({ length: Math.ceil(size / 8) }, () => Math.random().toString(36).slice(2, 10))
              .join('')
              .slice(0, size);
          try {
            for (let round = 0; round < 20; round++) await chrome.storage.local.set({ [count++]: noise() });
          } catch {}
        }
      });
      const label = () => Array.from({ length: 5 }, () => Math.random().toString(36).slice(2)).join('');
      const sites = Array.from({ length: 5000 }, () => `${label()}.com`).join(' ');
      await fill(page, '#pausedSites textarea', sites);
      await page.click('#pausedSites form button');
      await says('That could not be saved');
      expect(await page.$eval('#pausedSites textarea', (box) => box.value)).toBe(sites);
      expect(await page.evaluate(() => chrome.storage.local.get('settings'))).toEqual({
        settings: { version: 1, guard: false },
      });
    });

    // Chromium reads policies only from system folders, and does not tell an extension that its access was withdrawn.
    if (name !== 'firefox') return;

    it('an administrator’s policy applies, and cannot be changed', async ({ session }) => {
      const policy = {
        showCard: 'warnings',
        guard: 'yes',
        allowLookUp: false,
        allowExemptions: false,
        helpDeskAddress: 'help@lumenwerk.org',
        protectedSites: ['https://www.Lumenwerk.org/'],
      };
      await runInBrowserWindow(
        session.browser,
        `const { Policies } = ChromeUtils.importESModule('resource:///modules/policies/Policies.sys.mjs');
      const { EnterprisePoliciesManager } = ChromeUtils.importESModule('resource://gre/modules/EnterprisePoliciesParent.sys.mjs');
      Policies['3rdparty'].onBeforeAddons(EnterprisePoliciesManager.prototype, ${JSON.stringify({ Extensions: { [session.extension.id]: policy } })});`,
      );
      const exemptions = { trustedHosts: ['lurnenwerk.org'], pausedSites: ['mail.example'] };
      await session.configure(exemptions);
      await session.reloadExtension();
      const options = await session.openExtensionPage('options.html');
      await until(() => options.$('fieldset:disabled [value=warnings]:checked'));
      expect(await options.$eval('.faults', (faults) => faults.innerText)).toContain('guard: "yes"');
      expect(await options.$('#allowLookUp:disabled:not(:checked)')).not.toBeNull();
      expect(await options.$eval('#helpDeskAddress', (line) => line.innerText)).toContain('help@lumenwerk.org');
      expect(await options.$('#protectedSites li button')).toBeNull();
      expect(await options.$$('.site-list textarea:disabled')).toHaveLength(2);
      const file = { version: 1, showCard: 'never', cardDelay: 0, trustedHosts: ['other.example'] };
      await (await options.$('input[type=file]')).uploadFile(temporaryFile(JSON.stringify(file)));
      const summary = await until(() => options.$eval('#backup .section-notice', (notice) => notice.innerText));
      expect(summary).toMatch(
        /“Delay before the card” is now.*not imported: When the card shows.*Hosts without warnings/s,
      );
      expect(summary).not.toMatch(/Never|Added|Removed/);
      expect(await stored(session)).toEqual({ version: 1, cardDelay: 0, ...exemptions });
      await session.page.bringToFront();
      await session.open(PAGE, link('https://lurnenwerk.org/'));
      await session.hover('a');
      expect((await session.waitForCardText('not lumenwerk.org')).verdict).toBe('caution');

      const popup = await session.openPopup();
      await popup.fill('#paste', 'https://lurnenwerk.org/pasted');
      await popup.waitForText('/pasted');
      expect(await popup.evaluate(() => document.querySelector('#pause, #trust'))).toBeNull();
      // Otherwise the click would start a mail program.
      await popup.evaluate(() => document.addEventListener('click', (event) => event.preventDefault()));
      const button = '.view:not([hidden]) #mail-report';
      await popup.click(button);
      const mail = await popup.evaluate((selector) => document.querySelector(selector).href, button);
      expect(decodeURIComponent(mail)).toMatch(/^mailto:help@lumenwerk\.org\?subject=.*lurnenwerk\[\.\]org/s);
    });

    it('the popup says so when site access was withdrawn', async ({ session }) => {
      await session.inExtension(() => chrome.permissions.remove({ origins: ['<all_urls>'] }));
      await session.open(PAGE, '');
      await (await session.openPopup()).waitForText('Its site access has been withdrawn');
    });
  },
  { prefs: { 'dom.quotaManager.temporaryStorage.fixedLimit': 4096 } },
);
