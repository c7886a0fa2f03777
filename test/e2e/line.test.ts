import { expect } from 'vitest';
import { describeInBrowsers } from './harness/index.ts';
import { DECEPTIVE, link } from './samples.ts';
import { follow, waitForAddress } from './tab.ts';

const SITE = 'https://harbour-roofing.example/';

const STYLE = `body{margin:0;font:15px sans-serif} nav{display:flex;justify-content:space-between;padding:14px;background:#eee}
  h1{margin:0 0 12px;font-size:20px} input,button{box-sizing:border-box;width:100%;height:36px;margin:4px 0 12px}
  .row{display:flex;justify-content:space-between} .panel{max-width:420px;margin:70px auto 16px;padding:16px;border:1px solid #ccc}
  .links{text-align:center} iframe{width:100%;height:250px;border:0} td input{width:180px}
  .hint{position:absolute;left:880px;top:160px;width:300px}`;

const FIELDS = `<label>Username or email address</label><input id="user" value="jo@example.org">
  <div class="row"><label>Password</label><a href="/forgot">Forgot your password?</a></div>
  <input id="password" type="password"><button>Sign in</button>`;

const SHOW_HINT = `addEventListener('focusin', () => (document.querySelector('.hint').hidden = false))`;

const page = (content) => `<!doctype html><link rel="stylesheet" href="/style.css">
  <nav><a href="/">Home</a><a href="/join">Register</a></nav>${content}
  <p class="links"><a href="/join">Need an account? Register now.</a></p>`;

const PANEL = page(`<div class="panel"><h1>Sign in</h1><form>${FIELDS}</form></div>`);
const WIDE = { width: 1280, height: 720 };

const LAYOUTS = [
  ['a centred panel', PANEL, WIDE],
  ['a narrow window', PANEL, { width: 500, height: 720 }],
  ['a window at 200%', PANEL, { width: 640, height: 360 }],
  ['a full-width form', page(`<h1>Sign in</h1><form>${FIELDS}</form>`), WIDE],
  ['fields with no form', page(`<div class="panel"><h1>Sign in</h1>${FIELDS}</div>`), WIDE],
  ['a frame', page('<div class="panel"><h1>Sign in</h1><iframe src="/frame"></iframe></div>'), WIDE],
  [
    'a form that shows a hint at the focus',
    page(`<div class="panel"><h1>Sign in</h1><form>${FIELDS}</form></div>
      <label class="hint" hidden>${'Use twelve or more characters. '.repeat(12)}</label><script src="/hint.js"></script>`),
    WIDE,
  ],
  [
    'labels and links at the side',
    page(`<h1>Sign in</h1><table><tr><td><label>User</label><td><input>
      <tr><td><label>Password</label><td><input id="password" type="password"><td><a href="/forgot">Forgot it?</a></table>`),
    WIDE,
  ],
];

/** Runs in the page. */
function coveredBy(line) {
  const hits = (box) =>
    box.left < line.right && box.right > line.left && box.top < line.bottom && box.bottom > line.top;
  const boxOf = (node) => {
    const range = new Range();
    range.selectNodeContents(node);
    return (node.textContent && node.localName !== 'button' ? range : node).getBoundingClientRect();
  };
  const { left, right, bottom } = document.activeElement.getBoundingClientRect();
  const list = { left, right: Math.max(right, left + 300), top: bottom, bottom: bottom + 150 };
  const nodes = [...document.querySelectorAll('a,label,h1,input,button,iframe')].filter((node) => hits(boxOf(node)));
  return [...nodes.map(({ outerHTML }) => outerHTML), ...(hits(list) ? ['a password manager’s list'] : [])];
}

describeInBrowsers('the line at a field for a secret', (it) => {
  for (const [name, body, viewport] of LAYOUTS) {
    it(`covers nothing in ${name}, and has its icon under a strict policy`, async ({ session }) => {
      const tab = session.page;
      await tab.setViewport(viewport);
      const policy = "default-src 'none'; style-src 'self'; frame-src 'self'; script-src 'self'";
      session.serve(SITE, { body, headers: { 'content-type': 'text/html', 'content-security-policy': policy } });
      session.serve(`${SITE}style.css`, { body: STYLE, headers: { 'content-type': 'text/css' } });
      session.serve(`${SITE}hint.js`, { body: SHOW_HINT, headers: { 'content-type': 'text/javascript' } });
      session.serve(`${SITE}frame`, `<link rel="stylesheet" href="/style.css">${FIELDS}`);
      await follow(session, SITE);
      await waitForAddress(tab, SITE);
      await (body.includes('<iframe') ? await session.frame('iframe') : tab).click('#password');

      const line = await session.waitForCardText('You are on harbour-roofing.example');
      expect(await tab.evaluate(coveredBy, line.rect)).toEqual([]);
      expect(line.rect.right).toBeLessThanOrEqual(viewport.width);
      expect(line.rect.bottom).toBeLessThanOrEqual(viewport.height);
      const icon = await line.evaluate((root) => getComputedStyle(root.querySelector('.card'), '::after').clipPath);
      expect(icon).toMatch(/^path/);
    });
  }

  /** Leaves the page judged but its field untouched. A link's card shows that earlier questions have been answered. */
  async function approachField(session, isAddedLater) {
    const tab = session.page;
    session.serve(
      SITE,
      `${link(DECEPTIVE)}<form style="margin:200px" ${isAddedLater ? 'hidden' : ''}>${FIELDS}</form>`,
    );
    await follow(session, SITE);
    await waitForAddress(tab, SITE);
    if (isAddedLater) {
      await tab.$eval('form', (form) => form.removeAttribute('hidden'));
      await session.hover('#password');
    }
    await session.hover('a');
    await session.waitForRest('other.example');
    await session.moveAway();
    await session.waitForNoCard();
  }

  /** Focuses the password field and waits for its line, while the worker cannot answer. */
  async function expectLineWithoutWorker(session) {
    const resume = await session.extension.stallBackground();
    try {
      await session.page.focus('#password');
      await session.waitForCardText('You are on harbour-roofing.example');
    } finally {
      await resume();
    }
  }

  for (const [name, isAddedLater] of [
    ['that came with the page', false],
    ['that was added later and pointed at', true],
  ]) {
    it(`does not wait for the worker in a form ${name}`, async ({ session }) => {
      await approachField(session, isAddedLater);
      await expectLineWithoutWorker(session);
    });
  }

  it('is taken back if it has been turned off since the page loaded', async ({ session }) => {
    await approachField(session, false);
    await session.configure({ nameSite: false });
    await expectLineWithoutWorker(session);
    await session.waitForNoCard();
  });
});
