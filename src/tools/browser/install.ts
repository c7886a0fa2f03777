import { execFileSync, spawnSync } from 'node:child_process';
import { findBrowser } from './find.ts';
import { type BrowserName, PATH_VARIABLE } from './names.ts';

// Debian's Chromium speaks only English without chromium-l10n.
const DEBIAN_PACKAGES = { chromium: ['chromium', 'chromium-l10n'], firefox: ['firefox-esr'] };
const HOMEBREW_CASK = { chromium: 'google-chrome', firefox: 'firefox' };
const WINGET_ID = { chromium: 'Google.Chrome', firefox: 'Mozilla.Firefox' };

/** The browser's executable. Where that needs no password, as in a container, a missing one is installed first. */
export function findOrInstallBrowser(name: BrowserName): string {
  const executable = findBrowser(name) ?? (canUseApt() && installDebianPackage(name));
  if (!executable) throw new Error(`Found no ${name}. ${installAdvice(name)}`);
  return executable;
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

function installDebianPackage(name: BrowserName): string | undefined {
  console.error(`Found no ${name}, so installing it.`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const aptGet = (...args: string[]) => execFileSync('apt-get', args, { env, stdio: ['ignore', 2, 2] });
  aptGet('update', '-qq');
  aptGet('install', '-qq', '--yes', '--no-install-recommends', 'fonts-dejavu-core', ...DEBIAN_PACKAGES[name]);
  return findBrowser(name);
}
