import path from 'node:path';
import puppeteer, { type Browser } from 'puppeteer-core';
import { type StartOptions, WINDOW } from '../driver.ts';
import { runInBrowserWindow } from './bidi.ts';
import { EXTENSION_UUID, readGeckoId } from './identity.ts';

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
      'termsofuse.bypassNotification': true,
      'browser.download.folderList': 2,
      'browser.download.dir': path.join(scratch, 'downloads'),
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

function proxyPrefs(port: number) {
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

/** Extensions follow a locale that Firefox merely believes it has, so no language pack is needed. */
async function claimLanguage(browser: Browser, language: string): Promise<void> {
  await runInBrowserWindow(
    browser,
    `const language = ${JSON.stringify(language)};
    Services.locale.availableLocales = [...new Set([language, ...Services.locale.availableLocales])];
    Services.locale.requestedLocales = [language];`,
  );
}
