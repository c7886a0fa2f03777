import { expect } from 'vitest';
import { describeInBrowsers, until } from './harness/index.ts';
import { follow, openQuestions, waitForQuestion, waitForVisit } from './tab.ts';

const SITE = 'https://harbour-roofing.example/';
const PICTURE = { headers: { 'content-type': 'image/svg+xml' }, body: '<svg xmlns="http://www.w3.org/2000/svg"/>' };

const picture = (attributes) => `<img width="108" height="24" ${attributes}>`;
const form = (field = '<input type="password" id="secret" name="p">') =>
  `<form method="post" action="/sent">${field}<button>Send</button></form>`;

async function arrive(session, content) {
  session.serveOrigin(new URL(SITE).origin, ({ url }) => (url.includes('.svg') ? PICTURE : { body: 'Sent' }));
  session.serve(SITE, `<meta charset="utf-8">${content}`);
  await follow(session, SITE);
  await waitForVisit(session, SITE);
}

/** Gives the forms that content scripts describe to the worker from now on. The extension's pages hear them too. */
async function overhear(session) {
  const listener = await session.openExtensionPage('options.html');
  await listener.evaluate(() => {
    window.forms = [];
    chrome.runtime.onMessage.addListener(({ type, request }) => void (type === 'enterForm' && forms.push(request)));
  });
  await session.page.bringToFront();
  return () => listener.evaluate(() => window.forms);
}

describeInBrowsers('a page’s signs', (it) => {
  for (const [name, page] of Object.entries({
    'its logo’s description': `${picture('src="/a.svg" alt="PayPal"')}${form()}`,
    'its logo’s file, above a card’s number': `${picture('src="/img/netflix-logo.svg?v=2"')}${form('<input id="secret" autocomplete="cc-number">')}`,
  })) {
    it(`give away a clone that is known only by ${name}`, async ({ session }) => {
      await arrive(session, `<title>a93f0c71</title>${page}`);
      await session.page.click('#secret');
      expect((await waitForQuestion(session)).text).toMatch(/PayPal|Netflix/i);
    });
  }

  it('give away a clone whose form is in a frame', async ({ session }) => {
    session.serve(`${SITE}form`, form());
    await arrive(session, `${picture('src="/a.svg" alt="PayPal"')}<p><iframe src="/form"></iframe>`);
    await (await (await session.frame('iframe')).waitForSelector('#secret')).click();
    expect((await waitForQuestion(session)).text).toContain('PayPal');
  });

  it('leave alone an honest page with “Continue with Google” and payment logos', async ({ session }) => {
    const payments = ['PayPal', 'Visa', 'Mastercard'].map(
      (brand) => `<li>${picture(`src="/p.svg" alt="${brand} logo"`)}`,
    );
    await arrive(
      session,
      `<title>Sign in</title><h1>Welcome back</h1><ul>${payments.join('')}</ul>
      <button>${picture('src="/g.svg" alt="Google logo"')} Continue with Google</button>
      <a href="/auth/microsoft">${picture('src="/m.svg" alt="Microsoft logo"')}</a>
      <div hidden>${picture('src="/n.svg" alt="Netflix logo"')}</div>${form()}${picture('src="/s.svg" alt="Stripe logo"')}
      <p>Protected by reCAPTCHA: <a href="https://policies.google.com/privacy">Privacy Policy</a>`,
    );
    await session.page.click('#secret');
    await session.waitForCardText('You are on harbour-roofing.example');
    await session.page.keyboard.type('secret\n');
    expect(String((await session.waitForRequest(`${SITE}sent`)).body)).toBe('p=secret');
    expect(await openQuestions(session)).toEqual([]);
  });

  it('are read only for a secret, and only as far as they show', async ({ session }) => {
    const forms = await overhear(session);
    await arrive(
      session,
      `<title>Rota</title><link rel="icon" href="/icon.svg"><a href="/"><svg width="90" height="30"><title>Harbour</title></svg></a>
      <h1>Team</h1><h2>Your code</h2><h2 hidden>PayPal</h2><form><input id="search" name="q"></form>
      ${form('<input id="secret" autocomplete="one-time-code">')}<h2>Later</h2>
      <a href="https://help.example/a?token=1">Forgot it?</a> <a href="https://shop.example/">Shop</a>
      <p>Made by us<br>© <b>2026</b> Harbour Roofing</p><p hidden>© PayPal</p><script>/* © Google */</script>`,
    );
    await session.page.click('#search');
    await until(async () => (await forms()).length);
    expect((await forms()).map(({ signs }) => signs)).toEqual([{ title: 'Rota' }]);
    await session.page.click('#secret');
    const { signs } = await until(async () => (await forms()).find(({ hasAllSigns }) => hasAllSigns));
    expect(signs).toEqual({
      title: 'Rota',
      heading: 'Your code',
      logo: 'Harbour',
      icon: `${SITE}icon.svg`,
      copyright: '© 2026 Harbour Roofing',
      links: ['https://help.example/'],
    });
  });
});
