import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { Browser, detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } from '@puppeteer/browsers';
import type { BrowserName } from './names.ts';

const PRODUCT = { chromium: Browser.CHROME, firefox: Browser.FIREFOX };

// Outside the checkout, because `npm ci` empties node_modules.
const cacheDir = path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache'), 'whereto-browsers');

export async function findDownloadedBrowser(name: BrowserName): Promise<string | undefined> {
  const downloads = await getInstalledBrowsers({ cacheDir });
  return downloads.find(({ browser, executablePath }) => browser === PRODUCT[name] && existsSync(executablePath))
    ?.executablePath;
}

/** Fetches the maker's current stable build and returns its executable. */
export async function downloadBrowser(name: BrowserName): Promise<string> {
  const platform = detectBrowserPlatform();
  if (!platform) throw new Error(`there is no download for ${process.platform} on ${process.arch}`);
  const browser = PRODUCT[name];
  const buildId = await resolveBuildId(browser, platform, 'stable');
  console.error(`Downloading ${browser} ${buildId} to ${cacheDir}`);
  const installed = await install({ browser, buildId, platform, cacheDir, downloadProgressCallback: 'default' });
  return installed.executablePath;
}
