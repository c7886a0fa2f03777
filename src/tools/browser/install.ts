import { execFileSync, spawnSync } from 'node:child_process';
import { downloadBrowser, findDownloadedBrowser } from './download.ts';
import { findBrowser } from './find.ts';
import { type BrowserName, PATH_VARIABLE } from './names.ts';

// Debian's Chromium speaks only English without chromium-l10n.
const DEBIAN_PACKAGES = { chromium: ['chromium', 'chromium-l10n'], firefox: ['firefox-esr'] };
const HOMEBREW_CASK = { chromium: 'google-chrome', firefox: 'firefox' };
const WINGET_ID = { chromium: 'Google.Chrome', firefox: 'Mozilla.Firefox' };

/** The browser's executable, installed first if the machine has none. */
export async function findOrInstallBrowser(name: BrowserName): Promise<string> {
  const present = findBrowser(name) ?? (await findDownloadedBrowser(name));
  if (present) return present;

  console.error(`Found no ${name}, so installing it.`);
  const failures: string[] = [];
  for (const installer of canUseApt() ? [installDebianPackage, downloadBrowser] : [downloadBrowser]) {
    try {
      return await installer(name);
    } catch (error) {
      failures.push(error instanceof Error ? error.message : String(error));
    }
  }
  throw new Error(`Could not install ${name}: ${failures.join('; ')}\n${installAdvice(name)}`);
}

export function installAdvice(name: BrowserName, platform = process.platform): string {
  const commands: Partial<Record<NodeJS.Platform, string>> = {
    darwin: `brew install --cask ${HOMEBREW_CASK[name]}`,
    win32: `winget install ${WINGET_ID[name]}`,
  };
  const command = commands[platform] ?? `sudo apt-get install ${DEBIAN_PACKAGES[name].join(' ')}`;
  return `Install it with "${command}", or set ${PATH_VARIABLE[name]} to its executable.`;
}

function canUseApt(): boolean {
  return process.getuid?.() === 0 && spawnSync('apt-get', ['--version']).status === 0;
}

function installDebianPackage(name: BrowserName): string {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const aptGet = (...args: string[]) => execFileSync('apt-get', args, { env, stdio: ['ignore', 2, 2] });
  aptGet('update', '-qq');
  aptGet('install', '-qq', '--yes', '--no-install-recommends', 'fonts-dejavu-core', ...DEBIAN_PACKAGES[name]);
  const executable = findBrowser(name);
  if (!executable) throw new Error('apt-get put no usable browser on PATH');
  return executable;
}
