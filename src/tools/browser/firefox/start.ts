import { readFileSync } from 'node:fs';
import path from 'node:path';
import puppeteer, { type Browser } from 'puppeteer-core';
import { type StartOptions, WINDOW } from '../driver.ts';
import { runInBrowserWindow } from './bidi.ts';

/** Firefox makes up an origin for each install, unless a preference fixes it. */
export const EXTENSION_UUID = '0f6e7e70-5a1c-4b9d-8c3e-2d7a9b4c6e15';

export async function startFirefox(options: StartOptions): Promise<Browser> {
  const { executablePath, scratch, proxyPort, extensionDir, headless = true, colorScheme, language } = options;
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    headless,
    userDataDir: path.join(scratch, 'profile'),
    defaultViewport: null,
    acceptInsecureCerts: true,
    args: [
      // Extension pages, the popup and the background are out of reach without it.
      '--remote-allow-system-access',
      `--width=${WINDOW.width}`,
      `--height=${WINDOW.height}`,
      ...(options.args?.firefox ?? []),
    ],
    extraPrefsFirefox: {
      ...proxyPrefs(proxyPort),
      // An http: link must stay one.
      'dom.security.https_first': false,
      // Both Puppeteer and the recommended preferences turn the popup blocker off.
      'dom.disable_open_during_load': true,
      'remote.prefs.recommended': false,
      'browser.preonboarding.enabled': false,
      // Without a graphics card, the browser's own animations take time from the pages.
      'ui.prefersReducedMotion': 1,
      'termsofuse.bypassNotification': true,
      'browser.download.folderList': 2,
      'browser.download.dir': path.join(scratch, 'downloads'),
      // While the downloads panel is open, Firefox lets no extension open its popup.
      'browser.download.alwaysOpenPanel': false,
      'browser.download.panel.shown': true,
      ...(extensionDir && {
        'extensions.webextensions.uuids': JSON.stringify({ [readGeckoId(extensionDir)]: EXTENSION_UUID }),
        'extensions.webextensions.keepUuidOnUninstall': true,
      }),
      ...(colorScheme && { 'ui.systemUsesDarkTheme': colorScheme === 'dark' ? 1 : 0 }),
      ...(language && { 'intl.accept_languages': language }),
      ...options.prefs,
    },
  });
  if (language) await claimLanguage(browser, language);
  return browser;
}

export function proxyPrefs(port: number) {
  return {
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': port,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': port,
    // Each of the rest closes a way around the proxy.
    'network.proxy.allow_bypass': false,
    'network.proxy.allow_hijacking_localhost': true,
    'network.proxy.failover_direct': false,
    'network.dns.forceResolve': '127.0.0.1',
    'network.dns.native_https_query': false,
    'network.trr.mode': 5,
    'network.http.http3.enable': false,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    'dom.push.connection.enabled': false,
  };
}

/** Lists the language as installed. Extensions then use it, although Firefox has no language pack for it. */
async function claimLanguage(browser: Browser, language: string): Promise<void> {
  await runInBrowserWindow(
    browser,
    `const language = ${JSON.stringify(language)};
    Services.locale.availableLocales = [...new Set([language, ...Services.locale.availableLocales])];
    Services.locale.requestedLocales = [language];`,
  );
}

interface Manifest {
  browser_specific_settings?: { gecko?: { id?: string } };
}

function readGeckoId(extensionDir: string): string {
  const file = path.join(extensionDir, 'manifest.json');
  const manifest: Manifest = JSON.parse(readFileSync(file, 'utf8'));
  const id = manifest.browser_specific_settings?.gecko?.id;
  if (!id) throw new Error(`${file} has no browser_specific_settings.gecko.id. Is it the Firefox build?`);
  return id;
}
