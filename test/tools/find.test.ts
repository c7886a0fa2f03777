import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { findBrowser, usualPlaces } from '../../src/tools/browser/find.ts';
import { installAdvice } from '../../src/tools/browser/install.ts';
import { selectedBrowsers } from '../e2e/harness/selection.ts';

let folder;
beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), 'whereto-find-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

const onWindows = process.platform === 'win32';
const machine = (env = {}) => ({
  platform: onWindows ? 'win32' : 'linux',
  home: folder,
  env: { PATH: folder, ...env },
});

function program(name, script = '') {
  const file = path.join(folder, onWindows ? `${name}.exe` : name);
  writeFileSync(file, script, { mode: 0o755 });
  return file;
}

test.for([
  ['chromium', 'google-chrome'],
  ['chromium', 'microsoft-edge'],
  ['firefox', 'firefox-esr'],
])('finds %s on PATH as %s', ([name, command]) => {
  expect(findBrowser(name, machine())).toBeUndefined();
  const file = program(command);
  expect(findBrowser(name, machine())).toBe(file);
});

test('passes over a script that starts a snap', () => {
  program('firefox', '#!/bin/sh\nexec /snap/bin/firefox "$@"');
  expect(findBrowser('firefox', machine())).toBeUndefined();
});

test('prefers the path or command in the environment variable', () => {
  program('firefox');
  const nightly = program('nightly');
  expect(findBrowser('firefox', machine({ WHERETO_FIREFOX: nightly }))).toBe(nightly);
  expect(findBrowser('firefox', machine({ WHERETO_FIREFOX: 'nightly' }))).toBe(nightly);
});

test('refuses a wrong environment variable instead of falling back', () => {
  program('chromium');
  for (const wrong of [path.join(folder, 'absent'), folder]) {
    expect(() => findBrowser('chromium', machine({ WHERETO_CHROMIUM: wrong }))).toThrow(
      `WHERETO_CHROMIUM is "${wrong}", which is not an executable file`,
    );
  }
});

test('knows the usual places on macOS and Windows', () => {
  expect(usualPlaces('firefox', { platform: 'darwin', home: '/Users/ada', env: {} })).toContain(
    '/Users/ada/Applications/Firefox.app/Contents/MacOS/firefox',
  );
  expect(usualPlaces('chromium', { platform: 'win32', home: '', env: { 'PROGRAMFILES(X86)': 'C:\\Apps' } })).toContain(
    'C:\\Apps\\Microsoft\\Edge\\Application\\msedge.exe',
  );
});

test('says what to install', () => {
  expect(installAdvice('firefox', 'linux')).toMatch(/apt-get install firefox-esr.*WHERETO_FIREFOX/);
  expect(installAdvice('chromium', 'win32')).toContain('winget install Google.Chrome');
});

test('WHERETO_BROWSERS narrows the browsers, and an unknown name is an error', () => {
  expect(selectedBrowsers('')).toEqual(['chromium', 'firefox']);
  expect(selectedBrowsers('firefox')).toEqual(['firefox']);
  expect(() => selectedBrowsers('chromium,safari')).toThrow('"safari"');
});
