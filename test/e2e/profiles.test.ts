// What only Chromium does: it holds back policies while it starts, and runs a second worker for private windows.
import { execFileSync } from 'node:child_process';
import { createHash, generateKeyPairSync } from 'node:crypto';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startChromium } from '../../src/tools/browser/chromium/start.ts';
import { findOrInstallBrowser } from '../../src/tools/browser/install.ts';
import { startProxy } from '../../src/tools/browser/proxy.ts';
import { until } from '../../src/tools/browser/until.ts';
import { selectedBrowsers } from './harness/selection.ts';
import { DECEPTIVE, SIGN_IN, waitForWarning } from './tab.ts';

const HREF = DECEPTIVE.replace('https:', 'http:');

/** The picture never loads, so the browser never counts its start as finished. */
const respond = ({ url }) => (url.endsWith('.png') ? new Promise(() => {}) : { body: `${SIGN_IN}<img src="/a.png">` });

/** A loaded folder is gone at the next start, so Whereto is packed and installed as other programs install extensions. */
function offerToProfile(profile) {
  const [folder, key] = [path.join(profile, 'whereto'), path.join(profile, 'key.pem')];
  cpSync('dist/chrome', folder, { recursive: true });
  const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  writeFileSync(key, privateKey.export({ type: 'pkcs8', format: 'pem' }));
  const flags = [`--pack-extension=${folder}`, `--pack-extension-key=${key}`, `--user-data-dir=${profile}`];
  execFileSync(findOrInstallBrowser('chromium'), [...flags, ...(process.getuid() === 0 ? ['--no-sandbox'] : [])], {
    stdio: 'ignore',
  });

  const hash = createHash('sha256')
    .update(publicKey.export({ type: 'spki', format: 'der' }))
    .digest('hex');
  const id = hash.slice(0, 32).replace(/./g, (digit) => 'abcdefghijklmnop'[Number.parseInt(digit, 16)]);
  const { version } = JSON.parse(readFileSync('dist/chrome/manifest.json', 'utf8'));
  mkdirSync(path.join(profile, 'External Extensions'));
  const offer = { external_crx: `${folder}.crx`, external_version: version };
  writeFileSync(path.join(profile, 'External Extensions', `${id}.json`), JSON.stringify(offer));
  return id;
}

// Elsewhere, Chromium takes such offers only from the Web Store.
const canInstall = process.platform === 'linux' && selectedBrowsers().includes('chromium');

describe.runIf(canInstall)('Chromium with Whereto in its profile', () => {
  let scratch;
  let proxy;
  let browser;
  async function start(...args) {
    const executablePath = findOrInstallBrowser('chromium');
    browser = await startChromium({ executablePath, scratch, proxyPort: proxy.port, args: { chromium: args } });
  }
  const targetsAt = (name) => browser.targets().filter((target) => target.url().endsWith(name));
  const waitForTarget = (name, known = []) =>
    until(() => targetsAt(name).find((target) => !known.includes(target)), { what: name, timeout: 30_000 });

  beforeAll(async () => {
    scratch = mkdtempSync(path.join(tmpdir(), 'whereto-'));
    proxy = await startProxy(respond);
    const id = offerToProfile(path.join(scratch, 'profile'));
    await start();
    await waitForTarget('/welcome.html');
    const settings = await browser.newPage();
    await settings.goto('chrome://extensions');
    const allow = (extensionId) =>
      chrome.developerPrivate.updateExtensionConfiguration({ extensionId, incognitoAccess: true });
    const before = targetsAt('/background.js');
    await settings.evaluate(allow, id);
    await waitForTarget('/background.js', before);
    await browser.close();
    await start(HREF);
  });

  afterAll(async () => {
    await browser?.close();
    await proxy.close();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
  });

  test('stops the link that started it, and in a private window has its menus and leaves nothing behind', async () => {
    const first = await waitForTarget('/warning.html');
    const tab = await first.asPage();
    expect(await waitForWarning(tab)).toContain('verify-id.example');

    const url = 'http://www.paypal.com.private.example/';
    await tab.evaluate((opened) => void chrome.windows.create({ incognito: true, url: opened }), url);
    const privateTab = await (await waitForTarget('/warning.html', [first])).asPage();
    expect(await waitForWarning(privateTab)).toContain('private.example');
    // Changing an item that does not exist fails.
    const hasMenu = () => chrome.contextMenus.update('link', { enabled: true }).then(() => true);
    await until(() => privateTab.evaluate(hasMenu), { what: 'the menu' });
    await privateTab.close();
    const stored = await tab.evaluate(async () =>
      JSON.stringify([await chrome.storage.session.get(), await caches.keys()]),
    );
    expect(stored).toContain('verify-id.example');
    expect(stored).not.toMatch(/private\.example|"session"/);
  });
});
