import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { unzipSync } from 'fflate';
import type { Browser } from 'puppeteer-core';
import type { Browser as WebExtension } from 'webextension-polyfill';
import { writeFiles } from '../build/files.ts';
import { installInChromium } from './chromium/extension.ts';
import { startChromium } from './chromium/start.ts';
import type { BrowserOptions, Extension } from './driver.ts';
import { installInFirefox } from './firefox/extension.ts';
import { startFirefox } from './firefox/start.ts';
import { findOrInstallBrowser, installAdvice } from './install.ts';
import type { BrowserName } from './names.ts';
import { type LoopbackProxy, type Responder, startProxy } from './proxy.ts';
import { until } from './until.ts';

/** The extension API, in functions that are sent to the browser. */
declare const chrome: WebExtension;

const DRIVERS = {
  chromium: { start: startChromium, install: installInChromium, installsZips: false },
  firefox: { start: startFirefox, install: installInFirefox, installsZips: true },
};

export interface LaunchOptions extends BrowserOptions {
  /** An unpacked extension's folder, or a zip. */
  extension?: string;
  /** Answers every request that the browser makes. */
  respond?: Responder;
  /** Leaves open the page that the extension shows when it is installed. */
  keepsWelcome?: boolean;
}

export interface RunningBrowser {
  name: BrowserName;
  browser: Browser;
  proxy: LoopbackProxy;
  downloads: string;
  /** Throws when the browser was launched without one. */
  readonly extension: Extension;
  close(): Promise<void>;
}

/** Starts a browser with a temporary profile, behind a proxy that stands in for the whole web. */
export async function launchBrowser(name: BrowserName, options: LaunchOptions = {}): Promise<RunningBrowser> {
  const executablePath = findOrInstallBrowser(name);
  const proxy = await startProxy(options.respond ?? (() => ({ status: 404 })));
  const scratch = mkdtempSync(path.join(tmpdir(), 'whereto-'));
  const removeScratch = () => rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });

  let started: Browser | undefined;
  async function close() {
    try {
      await started?.close();
    } finally {
      await proxy.close();
      removeScratch();
      process.off('exit', removeScratch);
    }
  }

  try {
    const driver = DRIVERS[name];
    const extensionDir = options.extension && unpackExtension(options.extension, scratch);
    const browser = await driver
      .start({ ...options, executablePath, scratch, extensionDir, proxyPort: proxy.port })
      .catch((cause: unknown) => {
        throw new Error(`Could not start ${executablePath}: ${String(cause)}\n${installAdvice(name)}`, { cause });
      });
    started = browser;
    // For Ctrl+C. Added after the start, so that it runs after Puppeteer has killed the browser.
    process.once('exit', removeScratch);
    const source = driver.installsZips ? options.extension : extensionDir;
    const extension = source && (await driver.install(browser, path.resolve(source)));
    if (extension && extensionDir && existsSync(path.join(extensionDir, 'welcome.html'))) {
      await awaitWelcome(extension, options.keepsWelcome ?? false);
    }
    if (extension && options.language) await confirmLanguage(extension, options.language);
    return {
      name,
      browser,
      proxy,
      downloads: path.join(scratch, 'downloads'),
      close,
      get extension() {
        if (!extension) throw new Error('This browser was launched without an extension.');
        return extension;
      },
    };
  } catch (error) {
    await close();
    throw error;
  }
}

/** The extension as an absolute folder. A zip is unpacked into `scratch`, as Chromium loads only folders. */
function unpackExtension(source: string, scratch: string): string {
  if (!existsSync(source)) throw new Error(`There is no extension at ${source}. Run "npm run build" first.`);
  if (statSync(source).isDirectory()) return path.resolve(source);

  const folder = path.join(scratch, 'extension');
  const files = Object.entries(unzipSync(readFileSync(source))).filter(([name]) => !name.endsWith('/'));
  const outside = files.find(([name]) => !path.join(folder, name).startsWith(folder + path.sep));
  if (outside) throw new Error(`${source} holds a file outside its root: ${outside[0]}`);
  writeFiles(folder, files);
  return folder;
}

/** The welcome page comes to the front a moment after the install, which would hide whatever was opened before. */
async function awaitWelcome(extension: Extension, isKept: boolean): Promise<void> {
  const find = async () =>
    (await chrome.runtime.getContexts({})).find(({ documentUrl }) => documentUrl?.endsWith('/welcome.html'))?.tabId;
  const tabId = await until(() => extension.evaluate(find), { what: 'the welcome page', timeout: 30_000 });
  if (!isKept) await extension.evaluate((id) => chrome.tabs.remove(id), tabId);
}

/** A browser that lacks a language silently falls back to English. */
async function confirmLanguage(extension: Extension, wanted: string): Promise<void> {
  const actual = await extension.evaluate(() => chrome.i18n.getUILanguage());
  if (new Intl.Locale(actual).language === new Intl.Locale(wanted).language) return;
  throw new Error(
    `The browser started in ${actual}, not ${wanted}. Debian's Chromium needs the package chromium-l10n.`,
  );
}
