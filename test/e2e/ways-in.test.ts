import fs from 'node:fs';
import encodeQr from 'qr';
import { expect } from 'vitest';
import { codeOf, compressedRtf, msg, office, pdf } from '../reader/documents.ts';
import { describeInBrowsers, until } from './harness/index.ts';
import { DECEPTIVE, DECEPTIVE_HEADLINE, HONEST, link, PAGE } from './samples.ts';
import { temporaryFile } from './temporary-file.ts';

const MISLABELLED = link('https://other.example/', '', 'https://www.paypal.com/login');

const gifOf = (content) => Buffer.from(encodeQr(content, 'gif', { scale: 3 })).toString('base64');
const cellsOf = (row) =>
  row.map((isDark) => `<td width="3" height="3" bgcolor="${isDark ? 'black' : 'white'}">`).join('');

const QR_PAGE = `<img src="data:image/gif;base64,${gifOf(DECEPTIVE)}"><canvas width="120" height="120"></canvas>
  <table cellspacing="0" cellpadding="0">${encodeQr('Table <b>12', 'raw')
    .map((row) => `<tr>${cellsOf(row)}`)
    .join('')}</table>
  <script>
    const context = document.querySelector('canvas').getContext('2d');
    ${JSON.stringify(encodeQr(HONEST, 'raw'))}.forEach((row, y) => row.forEach((isDark, x) => isDark && context.fillRect(x * 2, y * 2, 2, 2)));
  </script>`;

const QUOTED_PRINTABLE = `Content-Type: text/html
Content-Transfer-Encoding: quoted-printable

<a href=3D"https://eur03=
.safelinks.protection.outlook.com/?url=3Dhttps%3A%2F%2Fnews.example%2F">Read</a>
`;

const attachment = (name, type, base64) => `--part
Content-Type: ${type}; name="${name}"
Content-Transfer-Encoding: base64

${base64}`;

const MAIL = `From: a@mail.example
Subject: Invoice
Content-Type: multipart/mixed; boundary=part

--part
${QUOTED_PRINTABLE}
${attachment('invoice.pdf', 'application/pdf', btoa('%PDF-1.7'))}
${attachment('code.gif', 'image/gif', gifOf(DECEPTIVE))}
--part--
`;

const RTF = String.raw`{\rtf1{\field{\*\fldinst HYPERLINK "https://rtf.example/"}{\fldrslt Open}}}`;
const OUTLOOK = msg({
  subject: 'Invoice',
  header: 'From: pay@map1ebank.com\r\nTo: anna@maplebank.com\r\n',
  rtf: compressedRtf(RTF),
  attachments: [
    { name: 'a.pdf', bytes: pdf([{ lines: ['https://text.example/'], picture: codeOf('https://code.example/') }]) },
    { name: 'a.docx', bytes: office({ 'word/document.xml': '<w:t>https://word.example/</w:t>' }) },
    { name: 'a.png', bytes: fs.readFileSync('test/reader/files/kanji.png') },
    { name: 'b.pdf', bytes: fs.readFileSync('test/reader/files/encrypted.pdf') },
  ],
});

/** Runs in the popup. */
function copyReport() {
  return new Promise((resolve) => {
    navigator.clipboard.writeText = async (text) => resolve(text);
    document.querySelector('#copy-list-report').click();
  });
}

/** Runs in the popup, where no driver can paste or drop. */
function hand(type, { text, file }) {
  const data = new DataTransfer();
  if (text) data.setData('text/plain', text);
  const bytes = Uint8Array.from(atob(file?.base64 ?? ''), (byte) => byte.charCodeAt(0));
  if (file) data.items.add(new File([bytes], file.name, { type: file.type }));
  const event = new Event(type, { bubbles: true, cancelable: true });
  document.querySelector('#paste').dispatchEvent(Object.assign(event, { clipboardData: data, dataTransfer: data }));
}

/** Waits for a popup that the extension opened by itself, and closes it. */
async function expectPopup(session, expected) {
  const read = () => chrome.extension.getViews({ type: 'popup' })[0]?.document.body.innerText ?? '';
  await expect.poll(() => session.inExtension(read), { timeout: 10_000 }).toMatch(expected);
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

  it('the welcome page shows one card at a time beside its lesson, and takes the user’s bank', async ({ session }) => {
    const page = await session.openExtensionPage('welcome.html');
    await (await until(() => page.$('.examples'))).evaluate((examples) => examples.scrollIntoView());
    await page.hover('li:nth-child(2) .example');
    const readCards = () =>
      [...document.querySelectorAll('.summary')]
        .filter((card) => card.checkVisibility({ visibilityProperty: true }))
        .map((card) => {
          const { bottom, right } = card.getBoundingClientRect();
          const lesson = card.nextElementSibling.getBoundingClientRect();
          return {
            text: card.innerText,
            fits: bottom <= lesson.top && lesson.bottom <= innerHeight && right <= innerWidth,
          };
        });
    await expect
      .poll(() => page.evaluate(readCards))
      .toEqual([{ text: expect.stringContaining('other-server.example, not example.com'), fits: true }]);
    expect(await page.evaluate(() => document.body.innerText)).toContain('holds the click');
    await page.type('#protectedSites textarea', 'maplebank.com\n');
    await until(() => page.$('.sites li'), { what: 'the site in the list' });
  });

  it('“Inspect QR code” reads the tab’s pictures, canvases and tables', async ({ session }) => {
    const page = await session.open(PAGE, `<p>Scan one</p>${QR_PAGE}`);
    // The driver can only imitate Chromium's menu, which grants no access to the tab. Opening the popup does.
    if (session.name === 'chromium') await (await session.openPopup()).close();
    await page.click('p', { button: 'right', offset: { x: 9, y: 9 } });
    await session.extension.chooseMenuItem({ label: 'Inspect QR code', info: { menuItemId: 'qr' } });
    await expectPopup(session, /QR codes read: 3.*paypal\.com\.other\.example.*shop\.example.*Table <b>12/s);
    expect(JSON.stringify(await session.inExtension(() => chrome.storage.session.get()))).not.toContain('data:image');
  });

  it('each paste replaces the last, and source, files and pictures are read', async ({ session }) => {
    await session.open(PAGE, '<p>No code here</p>');
    const popup = await session.openPopup();
    await popup.click('#read-tab');
    await popup.waitForText('No QR code found');

    await popup.evaluate(hand, 'paste', { text: HONEST });
    await popup.waitForText('Goes to shop.example');
    await popup.evaluate(hand, 'paste', { text: DECEPTIVE });
    await popup.waitForText(DECEPTIVE_HEADLINE);
    expect(await popup.evaluate(() => document.querySelector('#paste').value)).toBe(DECEPTIVE);

    await popup.evaluate(hand, 'paste', { text: QUOTED_PRINTABLE });
    await popup.waitForText('It leads to news.example');
    await popup.evaluate(hand, 'paste', { file: { name: 'code.gif', type: 'image/gif', base64: gifOf(HONEST) } });
    await popup.waitForText('It leads to shop.example. Whereto cannot tell whose that is.');
    await popup.evaluate(hand, 'drop', { file: { name: 'cut.png', type: 'image/png', base64: btoa('not a picture') } });
    await popup.waitForText(/cut\.png Not all seen.*This picture could not be searched/);
    await popup.evaluate(hand, 'drop', { file: { name: 'mail.eml', type: '', base64: btoa(MAIL) } });
    const text = await popup.waitForText('Warnings: 1');
    expect(text).toContain('invoice.pdf: This is damaged');
    expect(text).toContain('QR codes read: 1');

    await popup.evaluate(hand, 'drop', { file: { name: 'mail.msg', type: '', base64: OUTLOOK.toString('base64') } });
    await popup.waitForText('Caution The sender’s address may mislead');
    const report = await popup.evaluate(copyReport);
    expect(report).toMatch(
      /^Whereto report: Caution\n.*\nFrom: pay@map1ebank\[\.\]com\n.*b\[\.\]pdf: Not read. This is encrypted/s,
    );
    expect(report.match(/(?<=^- )\w+(?=\[\.\]example$)/gm)).toEqual(['rtf', 'text', 'code', 'word', 'kanji']);

    await popup.evaluate(() => document.querySelector('#clear').focus());
    await popup.click('#clear');
    await expect.poll(() => popup.evaluate(() => document.activeElement.id)).toBe('paste');
  });

  it('the file button opens a tab, since a file dialog would close the popup', async ({ session }) => {
    await session.open(PAGE);
    const popup = await session.openPopup();
    await popup.fill('#paste', 'Not lost');
    const page = await session.continueInTab(popup, '#choose-file');
    await until(() => page.$('.drop-zone'));
    expect(await page.$eval('#paste', (box) => box.value)).toBe('Not lost');
    const picker = await page.$('#file-picker');
    await picker.uploadFile(
      temporaryFile(`<base href="https://other.example/">${link('/login', '', 'www.paypal.com')}`, 'page.html'),
    );
    await expect
      .poll(() => page.evaluate(() => document.body.innerText), { timeout: 10_000 })
      .toContain(DECEPTIVE_HEADLINE);

    await picker.uploadFile(
      temporaryFile('From: "DHL" <a@dhl.com>\nSubject: Hi\n\nhttps://www.dhl.com/\n', 'honest.eml'),
      temporaryFile('From: "PayPal" <a@other.example>\nSubject: Hi\n\nHello\n', 'false.eml'),
    );
    await expect
      .poll(() => page.evaluate(() => document.body.innerText), { timeout: 10_000 })
      .toMatch(/false\.eml.*it was sent from other\.example.*honest\.eml.*DHL’s own site/s);
  });
});
