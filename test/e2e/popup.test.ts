import { expect } from 'vitest';
import { describeInBrowsers, until } from './harness/index.ts';
import { DECEPTIVE, DECEPTIVE_HEADLINE, HONEST, link, PAGE } from './samples.ts';

const MARKUP = '<img src=x id=injected onerror=alert(1)>';

async function restOn(session, href, text) {
  await session.open(PAGE, link(href, '', text));
  await session.moveAway();
  await session.hover('a');
  await session.waitForRest(new URL(href).hostname);
  return session.openPopup();
}

/** Copies with a real click, and reads the clipboard by pasting it into the page. */
async function copied(session, selector) {
  const popup = await session.openPopup();
  await popup.click(selector);
  await popup.waitForText('Copied', 'main > [role=status]');
  await popup.close();
  await session.page.evaluate(() => document.body.append(document.createElement('textarea')));
  await session.page.click('textarea');
  await session.pressShortcut('v');
  const text = await until(() => session.page.$eval('textarea', (box) => box.value));
  await session.page.$eval('textarea', (box) => box.remove());
  return text;
}

const badge = (session) =>
  session.inExtension(async () => {
    const [{ id }] = await chrome.tabs.query({ active: true });
    return chrome.action.getBadgeText({ tabId: id });
  });

describeInBrowsers('the popup', (it) => {
  it('explains the last link, and reaches the one before with one click', async ({ session }) => {
    await session.open(
      PAGE,
      `${link(DECEPTIVE, 'id="one"')}<p style="margin-top:300px">${link('https://shop.co.uk:81/a?q=x+y#z', 'id="two"')}`,
    );
    await session.hover('#one');
    await session.waitForRest('other.example');
    await session.hover('#two');
    await session.waitForRest('shop.co.uk');
    const popup = await session.openPopup();
    expect(await popup.waitForText('Goes to shop.co.uk')).toMatch(
      /United Kingdom.*81.*x y.*never sent.*GET \/a\?q=x\+y/,
    );
    await popup.click('.chip');
    await popup.waitForText(DECEPTIVE_HEADLINE);
    await popup.click('#back');
    await popup.waitForText('Goes to shop.co.uk');
    expect(await popup.evaluate(() => document.activeElement.className)).toBe('chip');
  });

  it('shows each hop of a chain, and a value as a link of its own', async ({ session }) => {
    const popup = await restOn(
      session,
      `https://www.google.com/url?q=${encodeURIComponent(`${HONEST}?next=https://third.example/`)}`,
    );
    await popup.waitForText('Mentions third.example');
    await popup.click('.route li:first-child button');
    await popup.waitForText('Host: www.google.com');
    await popup.click('.inspect');
    await popup.waitForText('Host: shop.example');
  });

  it('masks a password until asked, and copies the link, the clean link, a value and a report', async ({ session }) => {
    const href = 'https://jo:hunter2@shop.example/?q=a%20b&utm_source=mail';
    const popup = await restOn(session, href);
    await popup.waitForText('Password');
    expect(await popup.evaluate(() => document.body.outerHTML)).not.toContain('hunter2');
    await popup.click('.switch');
    await popup.waitForText('hunter2');
    expect(await copied(session, '#copy-link')).toBe(href);
    expect(await copied(session, '#copy-clean')).toBe('https://jo:hunter2@shop.example/?q=a%20b');
    expect(await copied(session, '.part[data-part=query] .icon-button')).toBe('a b');
    expect(await copied(session, '#copy-report')).toContain('hxxps://jo:••••••@shop[.]example/');
  });

  it('says what to do at first, checks what is typed, and says when it holds no link', async ({ session }) => {
    await session.open(PAGE, '');
    const popup = await session.openPopup();
    await popup.waitForText('Rest the pointer on a link');
    await popup.fill('#paste', 'See hxxps://www.paypal.com.other[.]example/login.');
    await popup.waitForText(DECEPTIVE_HEADLINE);
    await popup.fill('#paste', 'shop.example.com and news.example.org');
    await popup.waitForText('Links: 2 · Sites: 2');
    await popup.fill('#paste', 'nothing here');
    await popup.waitForText('No link found');
  });

  it('checks formatted mail by its real links, not their labels', async ({ session }) => {
    await session.open(
      PAGE,
      `<p>Dear customer, ${link('https://other.example/a', '', 'https://www.paypal.com/login')} today.</p>`,
    );
    await session.page.click('p', { offset: { x: 3, y: 3 } });
    await session.pressShortcut('a');
    await session.pressShortcut('c');
    const popup = await session.openExtensionPage('popup.html?tab=0');
    await (await until(() => popup.$('#paste'))).click();
    await session.pressShortcut('v', popup);
    const text = () => popup.evaluate(() => document.body.innerText);
    await until(async () => (await text()).includes(DECEPTIVE_HEADLINE));
    await popup.keyboard.press('Backspace');
    expect(await text()).toContain(DECEPTIVE_HEADLINE);
  });

  it('lists the links of every frame by site, the worst first, and scrolls to one', async ({ session }) => {
    session.serve('https://widget.example/', link('https://news.example/'));
    const far = `<div style="height:4000px"></div>${link(DECEPTIVE)}`;
    const page = await session.open(
      PAGE,
      `${link(HONEST).repeat(2)}<iframe src="https://widget.example/"></iframe>${far}`,
    );
    const popup = await session.openPopup();
    await popup.click('#view-page');
    await popup.waitForText(PAGE, '#page-address');
    await popup.click('#scan');
    await popup.waitForText('Links: 4 · Sites: 3 · Warnings: 1');
    const sites = () =>
      popup.evaluate(() => [...document.querySelectorAll('.group-name')].map((name) => name.innerText));
    expect(await sites()).toEqual(['other.example', 'shop.example', 'news.example']);
    await popup.fill('.filter', 'LOGIN');
    await popup.waitForText('Links: 1 ·');
    await popup.click('.group .link-row');
    await popup.waitForText(DECEPTIVE_HEADLINE);
    await popup.click('#reveal');
    await until(() => page.evaluate(() => scrollY > 3000));
    await popup.click('#back');
    expect(await sites()).toEqual(['other.example']);
  });

  it('scans frames of every kind that the pointer has never been in', async ({ session }) => {
    const own = (name) => link(`https://${name}.example/`);
    session.serve('https://mail.example/outer', `${own('outer')}<iframe src="/inner"></iframe>`);
    session.serve('https://mail.example/inner', own('inner'));
    session.serve('https://mail.example/shadowed', own('shadowed'));
    session.serve('https://widget.example/', `<iframe srcdoc='${own('in-widget')}'></iframe>`);
    await session.open(
      PAGE,
      `<div style="height:2000px"></div><iframe id="blank"></iframe><iframe id="written"></iframe>
      <iframe src="https://widget.example/"></iframe><iframe src="/outer"></iframe><object data="/inner"></object>
      <iframe srcdoc='${own('srcdoc')}'></iframe><iframe sandbox srcdoc='${own('sandboxed')}'></iframe>
      <div><template shadowrootmode="closed"><iframe src="/shadowed"></iframe></template></div>
      <script>onload = () => {
        blank.contentDocument.body.innerHTML = '${own('blank')}';
        written.contentDocument.write('${own('written')}');
        written.contentDocument.close();
      }</script>`,
    );
    const popup = await session.openPopup();
    await popup.click('#view-page');
    await popup.click('#scan');
    await popup.waitForText('Links: 9 · Sites: 8');
  });

  it('reads ten thousand links in batches, with progress, and draws only the first', async ({ session }) => {
    await session.open(
      PAGE,
      Array.from({ length: 10_000 }, (_, n) => link(`https://site${n % 2000}.example/${n}`)).join(' ') +
        link(DECEPTIVE),
    );
    const popup = await session.openPopup();
    await popup.click('#view-page');
    await popup.click('#scan');
    await popup.waitForText(/Reading links: [\d,]+ of 10,001/);
    await until(async () => (await popup.text()).includes('Links: 10,001 · Sites: 2,001 · Warnings: 1'), {
      timeout: 45_000,
    });
    expect(await popup.evaluate(() => document.querySelectorAll('*').length)).toBeLessThan(1000);
  });

  it('says what to do on a browser page', async ({ session }) => {
    const other = await session.openExtensionPage('welcome.html');
    await (await session.openPopup(other)).waitForText('Extensions cannot run here');
  });

  it('badges a tab while its last link has a warning, and forgets the tab with it', async ({ session }) => {
    await (await restOn(session, DECEPTIVE)).close();
    await until(async () => (await badge(session)) === '!!');
    // Firefox would wake a stopped worker for this only at the price of waking it for every page of every tab.
    if (session.name === 'chromium') await session.stopBackground();
    await session.open('https://mail.example/next', link(HONEST, 'style="margin-left:300px"'));
    await until(async () => (await badge(session)) === '!!');
    await session.hover('a');
    await until(async () => (await badge(session)) === '');
    await session.page.close();
    await until(async () => JSON.stringify(await session.inExtension(() => chrome.storage.session.get())) === '{}');
    expect(await session.inExtension(() => chrome.storage.local.get())).toEqual({});
  });

  it('keeps markup in a URL or its text as text on every surface, and makes no request', async ({ session }) => {
    const escaped = encodeURIComponent(MARKUP);
    const page = await session.open(
      PAGE,
      link(`${DECEPTIVE}/${escaped}?q=${escaped}#${escaped}`, '', MARKUP.replace('<', '&lt;')),
    );
    await session.hover('a');
    const hasImage = (root) => root.querySelector('img') !== null;
    expect(await (await session.waitForCardText(MARKUP)).evaluate(hasImage)).toBe(false);
    await page.click('a');
    const held = await session.waitForHold(MARKUP);
    expect(await held.root.evaluate(hasImage)).toBe(false);
    await held.goBack();
    await session.waitForRest('other.example');

    const popup = await session.openPopup();
    const expectText = async () => {
      await popup.waitForText(MARKUP);
      expect(await popup.evaluate(() => document.querySelector('#injected'))).toBeNull();
    };
    await expectText();
    await popup.click('#view-page');
    await popup.click('#scan');
    await expectText();
    await popup.fill('#paste', `https://shop.example/?q=${escaped}`);
    await expectText();
    expect(session.requests().map(({ url }) => url)).toEqual([PAGE]);
  });

  it('is forbidden to connect anywhere', async ({ session }) => {
    const popup = await session.openExtensionPage('popup.html');
    expect(
      await popup.evaluate(
        (url) =>
          fetch(url, { mode: 'no-cors' }).then(
            () => 'sent',
            () => 'refused',
          ),
        HONEST,
      ),
    ).toBe('refused');
    expect(session.requests()).toEqual([]);
  });
});
