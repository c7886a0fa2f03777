import { expect } from 'vitest';
import { until } from '../../src/tools/browser/until.ts';
import { describeInBrowsers } from './harness/index.ts';
import { MAIL } from './tab.ts';

const SITE = 'https://harbour-roofing.example/';
const SHORT = 'https://bit.ly/3abcDEF';
const EARLIER = 'warned that a page on harbour-roofing.example could be taken for microsoft.com';

const asking = { secret: 'password', title: 'Sign in to your Microsoft account' };
const KEPT = [
  { page: { href: `${SITE}login`, promise: null, asking }, links: ['//bit.ly/3abcDEF'], at: 0, wentOn: true },
];

const store = (session, items) => session.inExtension((given) => chrome.storage.session.set(given), items);

describeInBrowsers('after a warning', (it) => {
  it('the link that led there bears it, in the card and the popup, until the list is cleared', async ({ session }) => {
    await store(session, { warnings: KEPT });
    await session.open(MAIL, `<a href="${SHORT}">Read more</a>`);
    await session.hover('a');
    expect((await session.waitForCardText(EARLIER)).verdict).toBe('caution');
    await session.waitForRest('Read more');

    const popup = await session.openPopup();
    await popup.waitForText(EARLIER, '.summary');
    await popup.waitForText(/Microsoft, but it is on harbour-roofing\.example.*You went on/, '#past-warnings');
    await popup.click('#clear-warnings');
    await until(async () => !(await popup.text()).includes('harbour-roofing'), { what: 'the warning to go' });
  });

  it('the popup says so on that site, and offers no way to vouch for it', async ({ session }) => {
    await store(session, { warnings: KEPT });
    await session.open(SITE, '<h1>Roofs</h1>');
    const popup = await session.openPopup();
    await popup.waitForText(/warned about a page on this site.*You are on harbour-roofing\.example/);
    await popup.click('#past-warnings .link-row');
    await popup.waitForText('This page calls itself Microsoft, but it is on harbour-roofing.example', '.summary');
    expect(await popup.evaluate(() => document.querySelectorAll('#trust, #my-site').length)).toBe(0);
  });
});

describeInBrowsers('a private window’s warnings', (it) => {
  it('do not show in a normal window, and in Firefox go once no private tab is open', async ({ session }) => {
    await store(session, { 'private-warnings': KEPT });
    await session.open(SITE, '<h1>Roofs</h1>');
    const popup = await session.openPopup();
    expect(await popup.waitForText('You are on harbour-roofing.example')).not.toMatch(/warn/i);
    await popup.close();
    if (session.name !== 'firefox') return;
    await (await session.browser.newPage()).close();
    const kept = () => session.inExtension(() => chrome.storage.session.get('private-warnings'));
    await expect.poll(kept).toEqual({});
  });
});
