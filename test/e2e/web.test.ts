// The web page, in browsers without the extension, at a phone's width. It is served from a folder, with no headers.
import fs from 'node:fs';
import { gzipSync } from 'node:zlib';
import jpeg from 'jpeg-js';
import encodeQR from 'qr';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { launchBrowser } from '../../src/tools/browser/launch.ts';
import { until } from '../../src/tools/browser/until.ts';
import { replyWithFile } from '../../src/tools/demo/web-page.ts';
import { codeOf, pdf } from '../reader/documents.ts';
import { attachment, message, multipart, part } from '../reader/samples.ts';
import { overflow, smallTargets, violations } from './audit.ts';
import { selectedBrowsers } from './harness/selection.ts';
import { isVendorNoise } from './harness/vendor-noise.ts';
import { temporaryFile } from './temporary-file.ts';

const FIRST_LOAD_BUDGET = 350_000;
const SITE = 'dist/web';
const FILES = fs.readdirSync(SITE, { recursive: true }).map((name) => name.replaceAll('\\', '/'));
const BUILD = FILES.find((name) => /^app-\w+$/.test(name));

const deceptive = (site) => `https://www.paypal.com.${site}.example:8443/login?customer=marmalade#quince`;
const TEXT = `Your account is locked. Sign in at ${deceptive('in-text')}`;
const PDF = pdf([{ lines: [deceptive('in-pdf'), 'https://shop.example/cart'] }]);

/** A JPEG of a code on grey paper, in uneven light. */
function photoOf(content) {
  const { width, height, data } = codeOf(content, 8);
  const pixels = [...data].flatMap((grey, at) => [
    ...Array(3).fill(40 + grey * 0.6 + ((at % width) / width) * 40),
    255,
  ]);
  return jpeg.encode({ width, height, data: Buffer.from(pixels) }, 70).data;
}

const fromBuild = (name) => replyWithFile(SITE, name);

/** The same site as if it had been built again, with another tagline. */
function fromLaterBuild(name) {
  if (name.startsWith(BUILD)) return { status: 404 };
  const reply = fromBuild(name.replace('app-later', BUILD));
  if (!/^$|\.(?:html|js)$/.test(name) || !reply.body) return reply;
  return {
    ...reply,
    body: String(reply.body).replaceAll(BUILD, 'app-later').replace('See where a', 'Now see where a'),
  };
}

describe.each(selectedBrowsers())('the web page (%s)', (name) => {
  let running;
  let page;
  let serve;
  let home;
  let visitors = 0;

  beforeAll(async () => {
    running = await launchBrowser(name, {
      respond: ({ url }) => (url.startsWith(home) ? serve(url.slice(home.length)) : { status: 404 }),
      // Chromium starts no service worker for a certificate that only the driver has accepted.
      args: { chromium: ['--ignore-certificate-errors'] },
      // Firefox would show a "Paste" menu of its own, which no driver can press.
      prefs: { 'dom.events.testing.asyncClipboard': true },
    });
  });
  afterAll(() => running?.close());

  beforeEach(async () => {
    // A new origin has no service worker and nothing stored.
    home = `https://help${++visitors}.example/tools/whereto/`;
    serve = fromBuild;
    page = await running.browser.newPage();
    await page.setViewport({ width: 360, height: 640 });
    running.proxy.requests.length = 0;
  });
  afterEach(() => page.close());

  const requests = () => running.proxy.requests.filter((each) => each.method !== 'CONNECT' && !isVendorNoise(each));
  const text = () => page.evaluate(() => document.body.innerText).catch(() => '');
  const shows = (expected) => expect.poll(text, { timeout: 30_000 }).toMatch(expected);
  const choose = async (contents, file) => (await page.$('#file-picker')).uploadFile(temporaryFile(contents, file));
  const fill = (value) =>
    page.$eval(
      '#paste',
      (box, given) => Object.assign(box, { value: given }).dispatchEvent(new Event('input', { bubbles: true })),
      value,
    );

  async function visit() {
    await page.goto(home);
    await shows('also works offline');
  }

  async function checkEachKind() {
    await fill(TEXT);
    await shows(/in-text\.example, not paypal\.com/);
    await choose(PDF, 'invoice.pdf');
    await shows(/invoice\.pdf.*in-pdf\.example.*shop\.example/s);
    await choose(photoOf(deceptive('in-photo')), 'poster.jpg');
    await shows(/in-photo\.example, not paypal\.com/);
  }

  function expectOnlyOwnFilesRequested() {
    const own = ['', ...FILES].map((file) => `GET ${home}${file}`);
    expect(requests().filter(({ method, url, body }) => body.length || !own.includes(`${method} ${url}`))).toEqual([]);
    expect(JSON.stringify(requests().map(({ headers }) => headers))).not.toMatch(/marmalade|paypal/);
  }

  /** Posts to the manifest's share target as Android does, from a page outside the site. */
  async function share(fields, file) {
    const { action, method, enctype, params } = JSON.parse(
      fs.readFileSync(`${SITE}/manifest.json`, 'utf8'),
    ).share_target;
    await page.goto('about:blank');
    await page.setContent(`<form action="${home}${action}" method="${method}" enctype="${enctype}">
      ${Object.entries(fields).map(([field, value]) => `<input name="${params[field]}" value="${value}">`)}
      <input type="file" name="${params.files[0].name}"><button>Share</button></form>`);
    if (file) await (await page.$('[type=file]')).uploadFile(file);
    await page.click('button');
  }

  test('answers a text, a PDF and a photo within its budget, and sends and keeps none of them', async () => {
    // Without the service worker, which would download the rest of the site and hide what the page asks for.
    serve = (file) => (file === 'service-worker.js' ? { status: 404 } : fromBuild(file));
    await page.goto(home);
    await shows('Try an example');
    await until(() => requests().some(({ url }) => url.endsWith('service-worker.js')), { what: 'the first load' });
    const loaded = [...new Set(requests().map(({ url }) => url.slice(home.length)))];
    expect(loaded).toContain(`${BUILD}/main.js`);
    expect(loaded.filter((file) => /\/(?:opener|read-)/.test(file))).toEqual([]);
    const bytes = loaded.reduce((sum, file) => sum + gzipSync(fromBuild(file).body).length, 0);
    expect(bytes).toBeLessThanOrEqual(FIRST_LOAD_BUDGET);

    await checkEachKind();
    expectOnlyOwnFilesRequested();
    expect(await page.evaluate(() => location.href)).toBe(home);
    expect(
      await page.evaluate(async () => [
        localStorage.length,
        sessionStorage.length,
        document.cookie,
        await caches.keys(),
      ]),
    ).toEqual([0, 0, '', []]);
  });

  test('reads a drawn code and a signed mail, and says when a mail is cut off', async () => {
    await visit();
    await fill(`Scan this:\n${encodeQR(deceptive('in-blocks'), 'ascii')}`);
    await shows(/in-blocks\.example/);
    const signed = fs.readFileSync('test/reader/files/signed.p7m');
    await choose(message(attachment('smime.p7m', 'application/pkcs7-mime', signed)), 'signed.eml');
    await shows(/signed\.eml.*https:\/\/example\.org\/a/s);
    await choose(message(multipart('mixed', [part('text/plain', 'Hello again')])).slice(0, -15), 'cut.eml');
    await shows(/as if it was cut off/);
  });

  test('shows a link’s parts, offers no way to open it, and keeps the message when the user goes back', async () => {
    await visit();
    await fill(`${TEXT} or ask https://bit.ly/EXAMPLE0000`);
    await (await until(() => page.$('.link-row'))).click();
    await shows(/Host.*in-text\.example.*Port\s+8443.*customer = marmalade.*Fragment\s+quince/s);
    expect(await page.$$eval('[href]:not(link)', (links) => links.map(({ href }) => href))).toEqual([
      `${home}THIRD-PARTY-NOTICES.txt`,
    ]);
    expect(await page.evaluate(() => location.href)).toBe(home);
    await page.evaluate(() => history.back());
    await shows(/bit\.ly/);
    expect(await page.$('#back')).toBeNull();
    expect(await text()).not.toContain('Find out where it leads');
  });

  test('its policy lets nothing out, and also binds the worker that opens files', async () => {
    await visit();
    const outcomes = await page.evaluate(async (opener) => {
      const tryFetch = (url) => fetch(url, { mode: 'no-cors' }).catch(() => 'refused');
      const image = Object.assign(new Image(), { src: 'https://other.example/pixel.png' });
      await image.decode().catch(() => {});
      const policy = document.querySelector('[http-equiv]').content;
      const isWorkerBound = (await caches.match(opener)).headers.get('content-security-policy') === policy;
      return [await tryFetch('https://other.example/'), await tryFetch('leak'), isWorkerBound];
    }, `${BUILD}/opener.js`);
    expect(outcomes).toEqual(['refused', 'refused', true]);
    expectOnlyOwnFilesRequested();
  });

  test('answers offline after one visit, also for kinds of file that it has not read yet', async () => {
    await visit();
    serve = () => ({ status: 503 });
    await page.goto('about:blank');
    await visit();
    await checkEachKind();
    const stored = await page.evaluate(async () => {
      const copies = await Promise.all((await caches.keys()).map(async (copy) => (await caches.open(copy)).keys()));
      return copies.flat().map(({ url }) => url);
    });
    expect(stored.filter((url) => !FILES.includes(url.slice(home.length)))).toEqual([]);
  });

  test('receives a shared text and a shared file, which reach no server', async () => {
    await visit();
    await share({ text: 'Your account is locked', url: deceptive('in-share') });
    await shows(/in-share\.example, not paypal\.com/);
    expect(await page.evaluate(() => location.href)).toBe(home);
    await share({ title: 'Invoice' }, temporaryFile(PDF, 'invoice.pdf'));
    await shows(/invoice\.pdf.*in-pdf\.example/s);
    expectOnlyOwnFilesRequested();

    // A share is handed over once.
    await page.goto('about:blank');
    await page.goto(`${home}#shared`);
    await shows('What you shared did not arrive');
  });

  test('updates itself when the site changes, but not over an answer, nor from half an upload', async () => {
    /** Looks for an update until one is found, and gives the state in which its worker ends. */
    const update = () =>
      until(
        () =>
          page.evaluate(async () => {
            const worker = (await (await navigator.serviceWorker.ready).update()).installing;
            while (worker && !/activated|redundant/.test(worker.state))
              await new Promise((next) => (worker.onstatechange = next));
            return worker?.state;
          }),
        { what: 'an update', timeout: 30_000 },
      );
    await visit();
    await fill(TEXT);
    serve = (file) => (file === 'index.html' ? fromBuild(file) : fromLaterBuild(file));
    expect(await update()).toBe('redundant');
    serve = fromLaterBuild;
    expect(await update()).toBe('activated');
    // The old page stays, and still finds its readers, which the server no longer has.
    await choose(PDF, 'invoice.pdf');
    await shows(/See where a.*in-pdf\.example/s);
    await page.click('#clear');
    await shows('Now see where a');
  });

  test('finds a new version at the next visit', async () => {
    await visit();
    await page.goto('about:blank');
    serve = fromLaterBuild;
    // Not `goto`, which fails if the page reloads itself before the driver has seen it load.
    await page.evaluate((url) => location.assign(url), home);
    await shows('Now see where a');
  });

  test('a new version takes over only when a loaded page says so, and so breaks none that is loading', async () => {
    await visit();
    // The service worker controls this file as it does a page that is still loading: none of our code runs in it.
    await page.goto(`${home}LICENSE.txt`);
    serve = fromLaterBuild;
    const isWaiting = () => page.evaluate(async () => !!(await (await navigator.serviceWorker.ready).update()).waiting);
    await until(isWaiting, { what: 'the new version to be stored', timeout: 30_000 });
    expect(await isWaiting()).toBe(true);
    await page.evaluate((url) => location.assign(url), home);
    await shows('Now see where a');
  });

  test('the Paste button takes the real link from formatted text', async () => {
    await visit();
    if (name === 'chromium') {
      const permissions = ['clipboard-read', 'clipboard-sanitized-write'];
      await running.browser.defaultBrowserContext().overridePermissions(new URL(home).origin, permissions);
    }
    await page.click('#paste');
    await page.evaluate((href) => {
      const forms = { 'text/plain': 'Sign in', 'text/html': `<a href="${href}">Sign in</a>` };
      return navigator.clipboard.write([new ClipboardItem(forms)]);
    }, deceptive('in-clipboard'));
    await page.click('#paste-button');
    await shows(/in-clipboard\.example, not paypal\.com/);
  });

  test.runIf(name === 'chromium')('Chromium accepts its manifest, and would install it', async () => {
    // It installs nothing from a host with the proxy's self-signed certificate.
    home = 'http://localhost/whereto/';
    await visit();
    const devTools = await page.createCDPSession();
    const { errors, manifest } = await devTools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(manifest.scope).toBe(home);
    expect(await devTools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  });
});

// Each launch covers a colour scheme and a language.
describe.each(selectedBrowsers())('the web page’s accessibility (%s)', (name) => {
  test.each([
    ['light', 'de'],
    ['dark', 'ja'],
  ])(
    '%s, in %s: axe finds nothing, the keyboard works it, and it fits a phone at double zoom',
    async (colorScheme, language) => {
      const home = 'https://help.example/';
      const { browser, close } = await launchBrowser(name, {
        respond: ({ url }) => fromBuild(url.slice(home.length)),
        colorScheme,
        args: { chromium: [`--accept-lang=${language}`] },
        prefs: { 'intl.accept_languages': language },
      });
      try {
        const page = await browser.newPage();
        async function check(screen) {
          await until(() => page.$(screen), { what: screen });
          await page.setViewport({ width: 180, height: 320 });
          expect(await overflow(page), screen).toBeLessThanOrEqual(0);
          await page.setViewport({ width: 360, height: 640 });
          // Firefox's driver cannot make the pointer a finger.
          if (name === 'chromium') expect(await smallTargets(page), screen).toEqual([]);
          expect(await violations(page), screen).toEqual([]);
        }
        async function press(control) {
          await page.focus(control);
          await page.keyboard.press('Enter');
        }

        await page.goto(home);
        await check('#example');
        expect(await page.evaluate(() => document.documentElement.lang)).toBe(language);
        await press('#example');
        await check('#answer [data-verdict=danger]');
        await (await page.$('#file-picker')).uploadFile(temporaryFile(PDF, 'invoice.pdf'));
        await check('.group .link-row');
        await press('.link-row');
        await check('#back');
        await press('#back');
        await until(() => page.evaluate(() => document.activeElement.matches('.link-row')), { what: 'the focus' });
      } finally {
        await close();
      }
    },
  );
});
