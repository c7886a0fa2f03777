import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { proxyPrefs } from '../../../src/tools/browser/firefox/start.ts';
import { startProxy } from '../../../src/tools/browser/proxy.ts';
import { until } from '../../../src/tools/browser/until.ts';
import { storePackage } from '../../../src/tools/build/archives.ts';
import { writeFiles } from '../../../src/tools/build/files.ts';
import { FakeWeb } from '../../e2e/harness/fake-web.ts';
import { connectMarionette } from './marionette.ts';

const PREFS = {
  // One account with local folders, so that no wizard opens.
  'mail.accountmanager.accounts': 'account1',
  'mail.accountmanager.defaultaccount': 'account1',
  'mail.accountmanager.localfoldersserver': 'server1',
  'mail.account.account1.server': 'server1',
  'mail.account.account1.identities': 'id1',
  'mail.identity.id1.useremail': 'reader@mail.example',
  'mail.server.server1.type': 'none',
  'mail.server.server1.hostname': 'Local Folders',
  'mail.server.server1.userName': 'nobody',
  'mail.shell.checkDefaultClient': false,
  'mail.spotlight.firstRunDone': true,
  'mail.inappnotifications.enabled': false,
  'mailnews.start_page.enabled': false,
  'mailnews.start_page_override.mstone': 'ignore',
  'datareporting.policy.dataSubmissionEnabled': false,
  // Grants the look-up's permissions as if the user had agreed.
  'extensions.webextOptionalPermissionPrompts': false,
  // Marionette then takes a free port, and writes it into the profile.
  'marionette.port': 0,
};

/** A profile whose "browser" is a script that notes each address that it is asked to open. */
function writeProfile(scratch: string, prefs: object) {
  const browser = path.join(scratch, 'browser.sh');
  const USE_HELPER_APP = 2;
  const handler = { action: USE_HELPER_APP, ask: false, handlers: [{ name: 'Browser', path: browser }] };
  const lines = Object.entries(prefs).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  writeFiles(scratch, [
    ['browser.sh', `#!/bin/sh\nprintf '%s\\n' "$1" >> '${scratch}/opened'\n`],
    ['opened', ''],
    ['profile/user.js', lines.join('\n')],
    [
      'profile/handlers.json',
      JSON.stringify({
        defaultHandlersVersion: {},
        mimeTypes: {},
        schemes: { http: handler, https: handler, tel: handler },
      }),
    ],
    ['whereto.xpi', storePackage('thunderbird')[1]],
  ]);
  fs.chmodSync(browser, 0o755);
}

/** Starts Thunderbird with a temporary profile and the packaged extension, behind a proxy that stands in for the web. */
export async function launchThunderbird() {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'whereto-'));
  const profile = path.join(scratch, 'profile');
  const web = new FakeWeb();
  const proxy = await startProxy((request) => web.respond(request));
  writeProfile(scratch, { ...PREFS, ...proxyPrefs(proxy.port) });

  const args = ['--profile', profile, '--no-remote', '--headless', '--marionette', '--remote-allow-system-access'];
  const child = spawn(process.env.WHERETO_THUNDERBIRD ?? 'thunderbird', args, {
    env: { ...process.env, HOME: scratch },
    stdio: 'ignore',
  });
  const exited = new Promise((resolve) => child.once('close', resolve));
  async function close() {
    child.kill();
    await exited;
    await proxy.close();
    fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
  }

  try {
    await once(child, 'spawn');
    const readPort = () => Number(fs.readFileSync(path.join(profile, 'MarionetteActivePort'), 'utf8'));
    const send = await connectMarionette(await until(readPort, { what: 'Thunderbird to start', timeout: 90_000 }));
    // The proxy's certificate is self-signed.
    await send('WebDriver:NewSession', { acceptInsecureCerts: true });
    await send('Marionette:SetContext', { value: 'chrome' });
    await send('WebDriver:SetWindowRect', { width: 1300, height: 900 });
    const id = await send('Addon:Install', { path: path.join(scratch, 'whereto.xpi'), temporary: false });
    return {
      id,
      send,
      close,
      web,
      /** What Thunderbird itself has requested from the web. */
      requests: proxy.requests,
      /** Every address that has been handed to the user's browser. */
      opened: () => fs.readFileSync(path.join(scratch, 'opened'), 'utf8').split('\n').filter(Boolean),
      forgetOpened: () => fs.writeFileSync(path.join(scratch, 'opened'), ''),
    };
  } catch (error) {
    await close();
    throw error;
  }
}
