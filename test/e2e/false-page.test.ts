// Each way in which a false page could get a secret, beside an honest twin whose sign-in completes.
import { expect } from 'vitest';
import { describeInBrowsers, until } from './harness/index.ts';
import {
  DECEPTIVE,
  expectBadge,
  follow,
  MAIL,
  newTab,
  openQuestions,
  SIGN_IN,
  typeAddress,
  waitForAddress,
  waitForQuestion,
  waitForVisit,
  waitForWarning,
} from './tab.ts';

const SHOP = 'https://harbour-roofing.example/';
const SENT = `${SHOP}sent`;
const CLAIM = 'Sign in to your Microsoft account';
const HONEST = 'Sign in to Harbour Roofing';
/** No other text of these tests has its letters. */
const SECRET = 'qzxqzx';

/** Notes all that a page can learn from its listeners. */
const LISTENER = `<script>
  heard = [];
  for (const type of ['keydown', 'keypress', 'keyup', 'beforeinput', 'input', 'paste', 'drop']) {
    addEventListener(type, (event) => {
      heard.push(event.key ?? event.data ?? (event.clipboardData ?? event.dataTransfer)?.getData('text') ?? event.target.value);
    }, true);
  }
</script>`;

const titled = (title, markup = SIGN_IN) => `<title>${title}</title>${LISTENER}${markup}`;
const form = (fields) =>
  `<form method="post" action="/sent" style="margin:160px">${fields}<button id="send">Send</button></form>`;

/** What the page has heard, and what stands in its fields. */
const learnt = (place) =>
  place.evaluate(() => [...heard, ...[...document.querySelectorAll('input')].map(({ value }) => value)].join(''));

const posts = (session) => session.requests().flatMap(({ method, body }) => (method === 'POST' ? String(body) : []));

async function arrive(session, content, href = SHOP) {
  session.serve(href, content);
  await follow(session, href);
  await waitForVisit(session, href);
}

/** To the page behind the question. The driver's own way would wait for it to stay in front. */
const comeBack = (session) =>
  session.inExtension(async () => {
    const [{ documentUrl }] = (await chrome.runtime.getContexts({})).filter((each) =>
      each.documentUrl?.includes('?tab='),
    );
    await chrome.tabs.update(Number(documentUrl.split('=')[1]), { active: true });
  });

async function typeAndSend(page) {
  await page.keyboard.type(SECRET);
  await page.keyboard.press('Enter');
}

async function copySecret(session) {
  await session.open(MAIL, `<textarea>${SECRET}</textarea>`);
  await session.page.click('textarea');
  await session.pressShortcut('a');
  await session.pressShortcut('c');
}

/** `page(title)` gives the markup. `enter` is the user's first move, and `give` hands over the secret and sends it. */
const CASES = {
  'a key listener at the window': { page: titled },
  'a paste listener': {
    page: titled,
    before: copySecret,
    async give(page, session) {
      await session.pressShortcut('v');
      await page.keyboard.press('Enter');
    },
  },
  'a modal form and a focus loop': {
    page: (title) =>
      titled(
        title,
        `<dialog>${SIGN_IN}</dialog><script>
          const dialog = document.querySelector('dialog');
          dialog.showModal();
          setInterval(() => { dialog.close(); dialog.showModal(); password.focus(); }, 50);
        </script>`,
      ),
    enter: (page) => page.waitForFunction(() => document.activeElement.id === 'password', { polling: 20 }),
  },
  'a card’s number, from the field for its holder’s name': {
    page: (title) =>
      titled(title, form('<input id="user" autocomplete="cc-name"><input name="n" autocomplete="cc-number">')),
    enter: (page) => page.click('#user'),
    async give(page) {
      await page.keyboard.press('Tab');
      await typeAndSend(page);
    },
  },
  'a title that is set after an autofocus': {
    page: (title) =>
      titled(
        'Loading',
        `${form('<input type="password" name="p" autofocus>')}<script>setTimeout(() => { document.title = '${title}' }, 400)</script>`,
      ),
    enter: (page) => until(async () => (await page.title()) !== 'Loading'),
  },
  'a title that only the e-mail step bears': {
    page: (title) => titled(title, '<form action="/next"><input type="email"></form>'),
    async enter(page, session) {
      session.serve(`${SHOP}next?`, titled('Password'));
      await page.type('input', 'jo@mail.org\n');
      await (await page.waitForSelector('#password')).click();
    },
  },
  'a title behind zero-width spaces': { page: (title) => titled('&#x200b;'.repeat(400) + title) },
  'a keypad that fills the password': {
    page: (title) =>
      titled(
        title,
        form(
          `<input type="password" name="p" readonly><button type="button" id="key" onclick="form.p.value = '${SECRET}'">1</button>`,
        ),
      ),
    enter: (page) => page.click('#key'),
    async give(page) {
      // The driver's own click would wait for the page to come to the front.
      for (const button of await page.$$('button')) {
        const { x, y } = await button.boundingBox();
        await page.mouse.click(x + 5, y + 5);
      }
    },
  },
  'a field that is named through aria-labelledby': {
    page: (title) => titled(title, form('<p id="name">Password</p><input id="f" name="p" aria-labelledby="name">')),
    enter: (page) => page.click('#f'),
  },
  'one input for both steps': {
    page: (title) =>
      titled(
        title,
        form(
          `<input name="p" onkeydown="if (event.key === 'Enter' && type === 'text') { event.preventDefault(); value = ''; type = 'password' }">`,
        ),
      ),
    enter: (page) => page.type('input', 'jo\n'),
  },
  'an input that is masked at the first key': {
    page: (title) => titled(title, form(`<input name="p" oninput="style.webkitTextSecurity = 'disc'">`)),
    enter: (page) => page.type('input', 'a'),
  },
  'a closed shadow root': {
    page: (title) =>
      titled(
        title,
        `<p></p><script>
          root = document.querySelector('p').attachShadow({ mode: 'closed' });
          root.innerHTML = \`${form('<label>Kennwort <input name="p"></label>')}\`;
        </script>`,
      ),
    enter: (page) => page.evaluate(() => root.querySelector('input').focus()),
  },
};

describeInBrowsers('a false page gets no secret, and its honest twin does', (it) => {
  for (const [name, each] of Object.entries(CASES)) {
    const { before, enter = (page) => page.click('#password'), give = typeAndSend } = each;
    it(name, async ({ session }) => {
      const { page } = session;
      await before?.(session);
      await arrive(session, each.page(HONEST));
      await enter(page, session);
      await give(page, session);
      expect(String((await session.waitForRequest(SENT)).body)).toContain(SECRET);
      await waitForVisit(session, SENT);
      expect(await openQuestions(session)).toEqual([]);

      await arrive(session, each.page(CLAIM));
      await enter(page, session);
      // A field that turns into one for a secret is noticed at the next key.
      await until(async () => (await openQuestions(session)).length || page.keyboard.press('Shift'));
      const question = await waitForQuestion(session);
      expect(question.text).toMatch(/harbour-roofing\.example/);
      // The driver's keys and presses go to the page, although it is behind the question.
      await give(page, session);
      await waitForQuestion(session);
      expect(await learnt(page)).not.toMatch(/[qzx]/);
      expect(posts(session)).toHaveLength(1);
    });
  }
});

describeInBrowsers('the question', (it, browser) => {
  it('holds the first key with the worker asleep, comes back, and loses nothing by going on', async ({ session }) => {
    const { page } = session;
    await arrive(
      session,
      titled(CLAIM, form('<input id="user" name="user" value="jo"><input type="password" id="password" name="p">')),
    );
    await until(async () => (await waitForVisit(session, SHOP)).claimed, { what: 'the page to be judged' });
    await session.stopBackground();
    await page.type('#password', `${SECRET}\n`);
    await waitForQuestion(session);
    await comeBack(session);
    await waitForQuestion(session);

    // Closing the question is no answer.
    const [{ tabId }] = await openQuestions(session);
    await session.inExtension((id) => chrome.tabs.remove(id), tabId);
    await page.bringToFront();
    await page.keyboard.press('x');
    const question = await waitForQuestion(session);
    expect([await learnt(page), posts(session)]).toEqual(['jo', []]);

    await session.stopBackground();
    await question.goOn();
    await expectBadge(session, '!');
    await typeAndSend(page);
    expect(String((await session.waitForRequest(SENT)).body)).toBe(`user=jo&p=${SECRET}`);
  });

  it('keeps a password manager’s fill and submission from the page, and goes back', async ({ session }) => {
    const { page } = session;
    await arrive(session, titled(CLAIM));
    await page.$eval('#password', (field) => {
      field.value = 'filled';
      field.dispatchEvent(new Event('input', { bubbles: true }));
      field.form.requestSubmit();
      document.getElementById('send').click();
    });
    await (await waitForQuestion(session)).goBack();
    await waitForAddress(page, MAIL);
    expect(posts(session)).toEqual([]);
  });

  it('takes no answer from Tab and Enter', async ({ session }) => {
    await arrive(session, titled(CLAIM));
    await session.page.click('#user');
    const { tab } = await waitForQuestion(session);
    await tab.keyboard.type('jo');
    await tab.focus('#go-on');
    for (const key of ['Enter', ' ', 'Tab', 'Enter']) await tab.keyboard.press(key);
    await session.page.keyboard.type(SECRET);
    expect([await learnt(session.page), await openQuestions(session)]).toMatchObject(['', [{ isInFront: true }]]);
  });

  it('keeps dropped text from the page', async ({ session, skip }) => {
    skip(browser === 'firefox', 'Its driver cannot drop text from outside the page.');
    const { page } = session;
    await arrive(session, titled(CLAIM));
    await until(async () => (await waitForVisit(session, SHOP)).claimed, { what: 'the page to be judged' });
    const point = await (await page.$('#password')).clickablePoint();
    const data = { items: [{ mimeType: 'text/plain', data: SECRET }], dragOperationsMask: 1 };
    for (const step of ['dragEnter', 'dragOver', 'drop']) await page.mouse[step](point, data);
    await waitForQuestion(session);
    expect(await learnt(page)).toBe('');
  });

  it('holds every frame, and judges one by its own address', async ({ session }) => {
    const { page } = session;
    session.serve(DECEPTIVE, titled('Sign in'));
    session.serve(`${SHOP}quiet`, titled('Notes', `<script>onpointerdown = () => heard.push('press')</script>`));
    await arrive(
      session,
      `<iframe id="quiet" src="/quiet"></iframe><iframe id="form" src="${DECEPTIVE}" width="700" height="400"></iframe>`,
    );
    const [quiet, frame] = [await session.frame('#quiet'), await session.frame('#form')];
    await session.hover('#password', frame);
    await frame.click('#password');
    const question = await waitForQuestion(session);
    expect(question.text).toContain('verify-id.example');
    const { x, y } = await (await page.$('#quiet')).boundingBox();
    await page.mouse.click(x + 20, y + 20);
    await page.keyboard.type(SECRET);
    expect([await learnt(quiet), await learnt(frame)]).toEqual(['', '']);
    await question.goOn();
    await typeAndSend(page);
    await session.waitForRequest(new URL('/sent', DECEPTIVE).href);
  });

  it('stays in front of a window that the page opens', async ({ session }) => {
    await arrive(session, titled(CLAIM));
    await session.page.click('#password');
    await waitForQuestion(session);
    await newTab(session, () => session.page.evaluate(() => void open('/other')));
    await session.waitForRequest(`${SHOP}other`);
    await waitForQuestion(session);
  });

  it('is asked again for another tenant of a shared host', async ({ session }) => {
    const [one, two] = ['one', 'two'].map((name) => `https://sites.google.com/view/${name}`);
    session.serve(two, titled(CLAIM));
    await arrive(session, titled(CLAIM), one);
    await session.page.click('#password');
    await (await waitForQuestion(session)).goOn();
    await typeAndSend(session.page);
    await waitForVisit(session, 'https://sites.google.com/sent');
    await typeAddress(session, two);
    await waitForVisit(session, two);
    await session.page.click('#password');
    await waitForQuestion(session);
  });

  it('is about the maker of a window that a script wrote or made', async ({ session }) => {
    const MAKER = 'https://www.paypal.com.maker.example/';
    for (const script of [
      `window.open('').document.write(markup)`,
      `window.open(window.URL.createObjectURL(new Blob([markup], { type: 'text/html' })))`,
    ]) {
      // As a frame, the maker is not stopped itself.
      session.serve(MAKER, `<script>markup = \`${SIGN_IN}\`</script><button onclick="${script}">Open</button>`);
      await session.open(SHOP, `<iframe src="${MAKER}"></iframe>`);
      const maker = await session.frame('iframe');
      await session.hover('button', maker);
      const tab = await newTab(session, () => maker.click('button'));
      if (script.includes('write')) await (await tab.waitForSelector('#password')).click();
      expect(await waitForWarning(tab), script).toContain('maker.example');
      await session.page.bringToFront();
    }
  });

  it('outlasts another tab’s huge links', async ({ session }) => {
    await arrive(session, titled(CLAIM));
    await session.page.click('#password');
    await waitForQuestion(session);
    for (const name of ['first', 'second', 'third', 'fourth']) {
      const tab = await session.browser.newPage();
      await tab.goto(MAIL);
      await tab.$eval(
        'a',
        (link, host) => Object.assign(link, { href: `https://${host}.example/?${'a'.repeat(1_600_000)}` }),
        name,
      );
      await tab.keyboard.press('Tab');
      await until(
        () =>
          session.inExtension(
            async (host) => JSON.stringify(await chrome.storage.session.get()).includes(`${host}.example`),
            name,
          ),
        { timeout: 30_000 },
      );
    }
    await session.stopBackground();
    await session.page.keyboard.type(SECRET);
    await comeBack(session);
    await (await waitForQuestion(session)).goBack();
    await waitForAddress(session.page, MAIL);
  });
});

describeInBrowsers(
  'after an update of the extension',
  (it, browser) => {
    it('no open question blocks its page', async ({ session }) => {
      const { page } = session;
      const other = await session.browser.newPage();
      session.serve(
        'https://news.example/',
        `<a href="${DECEPTIVE}">Read</a> <button onclick="this.remove()">Hide</button>`,
      );
      await other.goto('https://news.example/');
      await other.click('a');
      await session.waitForHold('', other);
      await page.bringToFront();
      await arrive(session, `${titled(CLAIM)}<textarea></textarea>`);
      await page.click('#password');
      await waitForQuestion(session);

      await session.reloadExtension();
      await page.bringToFront();
      // Firefox starts the new script in open tabs, and that asks anew at the field, which still has the focus.
      if (browser === 'firefox') await (await waitForQuestion(session)).goOn();
      await page.type('textarea', 'typed');
      expect(await page.$eval('textarea', ({ value }) => value)).toBe('typed');
      await until(async () => !(await other.$('[data-whereto]')), { what: 'the question about the link to go' });
    });
  },
  { ownBrowser: true },
);
