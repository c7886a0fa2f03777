// Works on a copy made from the source archive, as a store's reviewer does. It installs packages, as `npm ci` does.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { archives } from '../../src/tools/build/archives.ts';
import { writeFiles } from '../../src/tools/build/files.ts';
import { codeOf, msg, pdf } from '../reader/documents.ts';

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'whereto-'));
const source = path.join(scratch, 'source');
const ours = archives();
const [chromeZip, firefoxZip, thunderbirdXpi, sourceZip] = ours.map(([, bytes]) => bytes);

// npm's own variables would point the inner npm back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?:config_local_prefix|package|lifecycle)/i.test(name)),
);
const run = (cwd, command, ...args) =>
  execFileSync(command, args, {
    cwd,
    env: { ...env, TZ: 'Asia/Tokyo', LC_ALL: 'C' },
    encoding: 'utf8',
    stdio: 'pipe',
    shell: process.platform === 'win32',
  });
const QUICK = ['--prefer-offline', '--no-audit', '--no-fund'];

beforeAll(() => {
  writeFiles(source, Object.entries(unzipSync(sourceZip)));
  run(source, 'npm', 'ci', ...QUICK);
  run(source, 'npm', 'run', 'package');
});
afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

test('the source archive, built elsewhere and without git, gives the same archives', () => {
  const differing = ours.filter(([name, bytes]) => !fs.readFileSync(path.join(source, 'release', name)).equals(bytes));
  expect(differing.map(([name]) => name)).toEqual([]);
});

const BROWSER_PERMISSIONS = ['storage', 'activeTab', 'contextMenus'];

test.each([
  ['Chrome', chromeZip, [...BROWSER_PERMISSIONS, 'webRequest']],
  ['Firefox', firefoxZip, BROWSER_PERMISSIONS],
  ['Thunderbird', thunderbirdXpi, ['storage', 'menus', 'messagesRead', 'scripting']],
])('the zip for %s is small, asks for little, and holds its notices', (_, bytes, permissions) => {
  const files = unzipSync(bytes);
  const text = (name) => new TextDecoder().decode(files[name]);
  expect(bytes.length).toBeLessThanOrEqual(2_000_000);
  expect(files['content.js'].length).toBeLessThanOrEqual(36_000);
  const manifest = JSON.parse(text('manifest.json'));
  const grants = Object.entries(manifest).filter(([key]) => /permissions|web_accessible|externally/.test(key));
  expect(Object.fromEntries(grants)).toEqual({
    permissions,
    optional_permissions: permissions.includes('webRequest') ? undefined : ['webRequest'],
    optional_host_permissions: ['http://*/*', 'https://*/*'],
  });

  const bundled = [...text('THIRD-PARTY-NOTICES.txt').matchAll(/^Source: the npm package (.+)@/gm)].map(
    ([, name]) => name,
  );
  expect(bundled).toEqual(expect.arrayContaining(['tldts', 'name-suggestion-index']));
  expect(bundled.includes('webextension-polyfill')).toBe(!manifest.browser_specific_settings);
  expect(text('THIRD-PARTY-NOTICES.txt')).toContain('Unicode License');
  const documented = fs.readFileSync('docs/third-party.md', 'utf8');
  expect(bundled.filter((name) => !documented.includes(`\`${name}\``))).toEqual([]);
});

test('only Thunderbird’s package holds code for Thunderbird', () => {
  const callsThunderbird = (bytes) =>
    Object.values(unzipSync(bytes)).some((file) => /openDefaultBrowser|messageDisplay/.test(Buffer.from(file)));
  expect([chromeZip, firefoxZip, thunderbirdXpi].map(callsThunderbird)).toEqual([false, false, true]);
});

function tarball() {
  run(source, 'npm', 'pack');
  return path.join(
    source,
    fs.readdirSync(source).find((name) => name.endsWith('.tgz')),
  );
}

function gitUrl() {
  run(source, 'git', 'init');
  run(source, 'git', 'add', '.');
  run(
    source,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.invalid',
    '-c',
    'commit.gpgsign=false',
    'commit',
    '-m',
    'Source',
  );
  return `git+${pathToFileURL(source)}`;
}

const CONSUMER = `import { analyze, findLinks, type Report } from 'whereto';
const report: Report = analyze(findLinks('see www.example.org')[0].href);
// @ts-expect-error: the types are real ones.
report.verdict === 'safe';
console.log(report.link?.site);`;

test.each([
  ['tarball', tarball],
  ['git URL', gitUrl],
])('installed from a %s, the command, the typed import, the extension and the web page are there', (kind, make) => {
  const project = path.join(scratch, kind.replace(' ', '-'));
  writeFiles(project, [
    ['package.json', '{ "type": "module" }'],
    ['use.ts', CONSUMER],
    ['a.msg', msg({ text: 'https://body.example/' })],
    ['a.pdf', pdf([{ lines: ['https://text.example/'], picture: codeOf('https://code.example/') }])],
  ]);
  run(project, 'npm', 'install', ...QUICK, make());
  expect(run(project, 'npx', '--no', 'whereto', 'https://shop.example/')).toContain('Goes to shop.example');
  expect(run(project, 'npx', '--no', 'whereto', 'a.msg', 'a.pdf')).toMatch(
    /body\.example.*text\.example.*code\.example.*Links: 3 · [^·]*$/s,
  );
  const installed = (file) => path.join(project, 'node_modules/whereto', file);
  const linked = fs.readFileSync(installed('README.md'), 'utf8').match(/(?<=\]\()(?!https?:)[^)#]+/g);
  expect(linked.filter((file) => !fs.existsSync(installed(file)))).toEqual([]);
  run(
    project,
    process.execPath,
    path.resolve('node_modules/typescript/bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    'use.ts',
  );
  expect(run(project, process.execPath, 'use.js').trim()).toBe('example.org');
  for (const file of ['chrome/background.js', 'firefox/manifest.json', 'web/index.html']) {
    expect(fs.readFileSync(installed(`dist/${file}`), 'utf8')).toBe(fs.readFileSync(`dist/${file}`, 'utf8'));
  }
});
