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

async function copied(session, selector) {
  const popup = await session.openPopup();
  await until(() => popup.evaluate(unfoldAround, selector));
  await popup.click(selector);
  return pasted(session, popup);
}

function unfoldAround(selector) {
  const button = document.querySelector(selector);
  button?.closest('details')?.setAttribute('open', '');
  return button !== null;
}

/** Reads what the popup has just copied, by pasting it into the page. */
async function pasted(session, popup) {
  await popup.waitForText('Copied', 'main > [role=status]');
  await popup.close();
  await session.page.evaluate(() => document.body.append(document.createElement('textarea')));
  await session.page.click('textarea');
  await session.pressShortcut('v');
  const text = await until(() => session.page.$eval('textarea', (box) => box.value));
  await session.page.$eval('textarea', (box) => box.remove());
  return text;
}

const openAllParts = (popup) =>
  popup.evaluate(() => {
    for (const part of document.querySelectorAll('details')) part.open = true;
  });

const toolbarTitle = (session) =>
  session.inExtension(async () => {
    const [{ id }] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
    return chrome.action.getTitle({ tabId: id });
  });

const groupHeads = (popup) =>
  popup.evaluate(() =>
    [...document.querySelectorAll('.group-head')].map(
      (head) => `${head.innerText.replace(/\s+/g, ' ').trim()}${head.ariaExpanded === 'true' ? ', open' : ''}`,
    ),
  );

const badge = (session) =>
  session.inExtension(async () => {
    const [{ id }] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
    return chrome.action.getBadgeText({ tabId: id });
  });

describeInBrowsers('the popup', (it) => {
  it('answers on its first screen, explains on a click, and reaches the one before with one click', async ({
    session,
  }) => {
    await session.open(
      PAGE,
      `${link(DECEPTIVE, 'id="one"')}<p style="margin-top:300px">${link('https://shop.co.uk:81/a?q=x+y#z', 'id="two"')}`,
    );
    await session.hover('#one');
    await session.waitForRest('other.example');
    await session.hover('#two');
    await session.waitForRest('shop.co.uk');
    const popup = await session.openPopup();
    const firstScreen = await popup.waitForText('Goes to shop.co.uk');
    expect(firstScreen).toContain(
      'Link text Open this Host shop.co.uk Port 81 (usually 443) Path /a Query q = x y Fragment z',
    );
    expect(firstScreen).not.toContain('United Kingdom');
    await until(() => popup.evaluate(() => document.documentElement.scrollHeight <= innerHeight + 1), {
      what: 'all to fit',
    });
    await popup.click('[data-part=host] > summary');
    await popup.waitForText('United Kingdom');
    await openAllParts(popup);
    const { overflow, gap } = await popup.evaluate(() => {
      const box = (selector) => document.querySelector(selector).getBoundingClientRect();
      return { overflow: box('.anatomy').bottom - 550, gap: box('.earlier').top - box('.anatomy').bottom };
    });
    expect(overflow, 'the parts to be longer than a popup').toBeGreaterThan(0);
    expect(gap, 'the earlier links to cover no part').toBeGreaterThan(0);
    await popup.waitForText(/x y.*never sent.*GET \/a\?q=x\+y/);
    await popup.click('.chip');
    await popup.waitForText(DECEPTIVE_HEADLINE);
    await popup.click('#back');
    await popup.waitForText('Goes to shop.co.uk');
    expect(await popup.evaluate(() => document.activeElement.className)).toBe('chip');
  });

  it('shows each hop of a chain, a value as a link or a time, and the parameters after the fiftieth', async ({
    session,
  }) => {
    const popup = await restOn(
      session,
      `https://www.google.com/url?q=${encodeURIComponent(`${HONEST}?next=https://third.example/`)}`,
    );
    await popup.click('[data-part=query] > summary');
    await popup.waitForText('Mentions third.example');
    await popup.click('.route li:first-child button');
    await popup.waitForText('Host www.google.com');
    await popup.click('[data-part=query] > summary');
    await popup.click('.inspect');
    await popup.waitForText('Host shop.example');

    await popup.fill('#paste', `https://long.example/?at=1700000000&${'a=1&'.repeat(55)}last=one`);
    await popup.waitForText('Host long.example');
    await popup.click('.view:not([hidden]) [data-part=query] > summary');
    await popup.click('.read');
    expect(await popup.waitForText(/November 1[45], 2023/)).not.toContain('last one');
    await popup.click('.more-rows');
    await popup.waitForText('last one');
  });

  it('masks a password until asked, and copies the link, the clean link, a value and a report', async ({ session }) => {
    const href = 'https://jo:hunter2@shop.example/?q=a%20b&utm_source=mail';
    const popup = await restOn(session, href, href);
    await popup.click('[data-part=user] > summary');
    await popup.waitForText('Password');
    expect(await popup.evaluate(() => document.body.outerHTML)).not.toContain('hunter2');
    await popup.click('[data-part=user] .switch');
    await popup.waitForText('hunter2');
    expect(await copied(session, '#copy-link')).toBe(href);
    expect(await copied(session, '#copy-clean')).toBe('https://jo:hunter2@shop.example/?q=a%20b');
    expect(await copied(session, '.part[data-part=query] .icon-button')).toBe('a b');
    const report = await copied(session, '#copy-report');
    expect(report).toContain('Link: hxxps://jo:••••••@shop[.]example/?q=••••••&utm_source=••••••');
    expect(report).not.toContain('hunter2');
  });

  it('calls a warning that was turned off by that name, and confirms it where it was clicked', async ({ session }) => {
    const popup = await restOn(session, DECEPTIVE);
    await popup.click('#trust');
    await popup.waitForText(/You turned off warnings about .* Warn again/, 'p:has(> #trust)');
    expect(await popup.evaluate(() => document.activeElement.id)).toBe('trust');
    await popup.waitForText(/^Warnings off .*paypal\.com/, '.summary');
    await popup.click('#trust');
    await popup.waitForText('Deceptive link', '.summary');
  });

  it('follows its tab to another site, where it pauses that site and adds it to My sites', async ({ session }) => {
    const popup = await restOn(session, DECEPTIVE);
    await until(async () => (await badge(session)) === '!!');
    await popup.click('#view-page');
    await session.open('https://bank.example/', '');
    await popup.waitForText('bank.example', '#page-address');
    await popup.click('#my-site');
    await popup.waitForText('bank.example is in “My sites”');
    await popup.click('#pause');
    await popup.waitForText('Paused on bank.example');
    const { settings } = await session.inExtension(() => chrome.storage.local.get('settings'));
    expect(settings).toMatchObject({ pausedSites: ['bank.example'], protectedSites: ['bank.example'] });

    const isPaused = async () => (await toolbarTitle(session)).includes('paused') && (await badge(session)) === '';
    await until(isPaused);
    await session.open(PAGE);
    await until(async () => (await toolbarTitle(session)) === 'Whereto');
    await session.stopBackground();
    await session.open('https://bank.example/');
    await until(isPaused);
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
    await popup.waitForText('No link was found');
  });

  it('gives a message one answer first, and a report without its words', async ({ session }) => {
    await session.open(PAGE, '');
    const popup = await session.openPopup();
    for (const [message, answer] of [
      ['DHL: your parcel arrives today. https://www.dhl.com/t', /^Their own site Every link goes to dhl\.com/],
      ['Pay by card or PayPal: https://pizzeria.example/pay', /^Cannot tell It leads to pizzeria\.example/],
      ['Look at this https://bit.ly/3xYz', /^Not all seen The link is hidden by bit\.ly/],
      [
        'Lloyds Bank: your password is Tr0ub4dor. Confirm it at https://payee.example/a?user=marmalade',
        /^Caution This says it is from Lloyds Bank.*Their site is lloydsbank\.com/,
      ],
    ]) {
      await popup.fill('#paste', message);
      await popup.waitForText(answer, '.summary');
      expect(await popup.text()).not.toContain('Port');
    }
    await popup.click('#copy-message-report');
    const report = await pasted(session, popup);
    expect(report).toContain('payee[.]example/a?user=');
    expect(report).not.toMatch(/Tr0ub4dor|marmalade/);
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

  it('lists the links of every frame, warnings first and its own site folded, and shows one', async ({ session }) => {
    session.serve('https://widget.example/', link('https://news.example/caf%C3%A9'));
    const menu = `<details><summary>Menu</summary>${link(DECEPTIVE)}${link(HONEST, '', 'In the menu')}</details>`;
    const page = await session.open(
      PAGE,
      `${link('/sent').repeat(3)}${link('https://other.example/').repeat(2)}${menu}
      <iframe src="https://widget.example/"></iframe><div style="height:4000px"></div>${link(DECEPTIVE)}`,
    );
    const popup = await session.openPopup();
    await popup.click('#view-page');
    await popup.waitForText(PAGE, '#page-address');
    await popup.click('#scan');
    await popup.waitForText('Links: 9 · Sites: 4 · Warnings: 2');
    const heads = await groupHeads(popup);
    expect(heads.slice(0, 2)).toEqual(['other.example Deceptive link 2, open', 'other.example 2, open']);
    expect(heads.at(-1)).toBe('mail.example This site 3');

    await popup.fill('.filter', 'CAFÉ');
    await popup.waitForText('Links: 1 ·');
    await popup.fill('.filter', 'hxxps://other[.]example');
    await popup.waitForText('Links: 2 ·');
    await popup.fill('.filter', 'in the menu');
    await popup.waitForText('shop.example', '.group-name');
    await popup.click('.group .link-row');
    await popup.click('#reveal');
    await popup.waitForText('out of sight');
    await popup.click('#back');

    await popup.fill('.filter', 'deceptive');
    await popup.waitForText('Links: 2 ·');
    await page.$eval('body > a:last-of-type', (last) => last.after(last.cloneNode(true)));
    await popup.click('#scan');
    await popup.waitForText('Links: 3 · Sites: 1');
    await popup.click('.group .link-row');
    await popup.waitForText(DECEPTIVE_HEADLINE);
    await popup.click('#reveal');
    await until(() => page.evaluate(() => scrollY > 3000));
    await popup.click('#back');
    expect(await groupHeads(popup)).toEqual(['other.example Deceptive link 3, open']);
    await popup.click('#copy-scan-report');
    expect(await pasted(session, popup)).toMatch(
      /^Whereto report\. Links: 10 · Warnings: 3.*paypal.*news\[\.\]example/s,
    );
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
    await popup.waitForText(/Reading links: [\d,]+ of 10,001.*site0\.example/);
    // Asking from outside again and again would slow the scan down.
    await popup.evaluate(async () => {
      while (document.body.textContent.includes('Reading links:')) await new Promise(requestAnimationFrame);
    });
    await popup.waitForText('Links: 10,001 · Sites: 2,001 · Warnings: 1');
    expect(await popup.evaluate(() => document.querySelectorAll('*').length)).toBeLessThan(1000);
  });

  it('says what to do on a browser page', async ({ session }) => {
    const other = await session.openExtensionPage('welcome.html');
    await (await session.openPopup(other)).waitForText('Extensions cannot run here');
  });

  it('badges a tab while its last link has a warning, and forgets the tab with it', async ({ session }) => {
    await (await restOn(session, DECEPTIVE)).close();
    await until(async () => (await badge(session)) === '!!');
    await session.page.$eval(
      'a',
      (a, html) => a.insertAdjacentHTML('afterend', html),
      `<p>${link(HONEST, 'id="next"')}`,
    );
    await session.hover('#next');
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

  it('is forbidden to load anything from the network', async ({ session }) => {
    const popup = await session.openExtensionPage('popup.html');
    const load = (tag, src) =>
      new Promise((resolve) => {
        addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective), { once: true });
        document.body.append(Object.assign(document.createElement(tag), { src }));
      });
    expect(await popup.evaluate(load, 'img', HONEST)).toBe('img-src');
    expect(await popup.evaluate(load, 'iframe', HONEST)).toBe('frame-src');
    expect(session.requests()).toEqual([]);
  });
});
