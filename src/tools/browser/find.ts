import { accessSync, constants, readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { type BrowserName, PATH_VARIABLE } from './names.ts';

export interface Machine {
  platform: NodeJS.Platform;
  env: NodeJS.ProcessEnv;
  home: string;
}

const COMMANDS = {
  chromium: [
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    'chrome',
    'microsoft-edge',
    'msedge',
  ],
  firefox: ['firefox', 'firefox-esr'],
};

const MAC_APPS = {
  chromium: ['Google Chrome', 'Chromium', 'Microsoft Edge'].map((app) => `${app}.app/Contents/MacOS/${app}`),
  firefox: ['Firefox', 'Firefox Developer Edition'].map((app) => `${app}.app/Contents/MacOS/firefox`),
};

const WINDOWS_PROGRAMS = {
  chromium: [
    'Google/Chrome/Application/chrome.exe',
    'Chromium/Application/chrome.exe',
    'Microsoft/Edge/Application/msedge.exe',
  ],
  firefox: ['Mozilla Firefox/firefox.exe', 'Firefox Developer Edition/firefox.exe'],
};

const LARGEST_WRAPPER_SCRIPT_BYTES = 20_000;

/** The installed browser's executable. Throws when the environment names one that cannot be run. */
export function findBrowser(
  name: BrowserName,
  machine: Machine = { platform: process.platform, env: process.env, home: homedir() },
): string | undefined {
  const chosen = machine.env[PATH_VARIABLE[name]];
  if (!chosen) return usualPlaces(name, machine).find((file) => isExecutable(file) && !isSnap(file));

  const found = [path.resolve(chosen), ...onPath([chosen], machine)].find(isExecutable);
  if (found) return found;
  throw new Error(
    `${PATH_VARIABLE[name]} is "${chosen}", which is not an executable file. ` +
      "Set it to the browser's executable, or unset it to search the usual places.",
  );
}

/** Where the browser may be, best first. */
export function usualPlaces(name: BrowserName, machine: Machine): string[] {
  const { platform, env, home } = machine;
  const places = onPath(COMMANDS[name], machine);
  if (platform === 'darwin') {
    const folders = ['/Applications', path.posix.join(home, 'Applications')];
    places.push(...combine(folders, MAC_APPS[name], path.posix));
  }
  if (platform === 'win32') {
    const folders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA];
    places.push(...combine(folders, WINDOWS_PROGRAMS[name], path.win32));
  }
  return places;
}

function onPath(commands: string[], { platform, env }: Machine): string[] {
  const style = platform === 'win32' ? path.win32 : path.posix;
  const files = commands.map((command) => (platform === 'win32' ? `${command}.exe` : command));
  return combine((env.PATH ?? '').split(style.delimiter), files, style);
}

function combine(folders: (string | undefined)[], files: string[], style: typeof path.posix): string[] {
  return files.flatMap((file) => folders.flatMap((folder) => (folder ? [style.join(folder, file)] : [])));
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** A snap has a private /tmp, so it cannot read the temporary profile. Ubuntu hides snaps behind scripts. */
function isSnap(file: string): boolean {
  if (path.basename(realpathSync(file)) === 'snap') return true;
  return statSync(file).size < LARGEST_WRAPPER_SCRIPT_BYTES && readFileSync(file, 'utf8').includes('/snap/bin/');
}
