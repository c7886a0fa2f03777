import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, expect } from 'vitest';
import { BUILD_FOLDER } from '../../src/tools/browser/names.ts';
import { storePackage } from '../../src/tools/build/archives.ts';
import { writeFiles } from '../../src/tools/build/files.ts';
import { describeInBrowsers } from './harness/index.ts';
import { DECEPTIVE, DECEPTIVE_HEADLINE, link, PAGE } from './samples.ts';

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'whereto-'));
afterAll(() => fs.rmSync(folder, { recursive: true }));

function extension(name) {
  const [file, contents] = storePackage(BUILD_FOLDER[name]);
  writeFiles(folder, [[file, contents]]);
  return path.join(folder, file);
}

describeInBrowsers(
  'installed from its store’s zip',
  (it) => {
    it('welcomes the user once, and not again after an update', async ({ session }) => {
      const welcomes = () =>
        session.inExtension(
          async () =>
            (await chrome.runtime.getContexts({})).filter(({ documentUrl }) => documentUrl?.endsWith('/welcome.html'))
              .length,
        );
      expect(await welcomes()).toBe(1);
      await session.open(PAGE, link(DECEPTIVE));
      await session.reloadExtension();
      // Firefox puts the new content script into open tabs; Chromium does not.
      await (await session.openPopup()).waitForText(session.name === 'firefox' ? 'No link yet' : 'Reload this tab');
      expect(await welcomes()).toBe(0);
    });

    it('shows a card and the popup', async ({ session }) => {
      await session.open(PAGE, link(DECEPTIVE));
      await session.hover('a');
      await session.waitForCardText(DECEPTIVE_HEADLINE);
      await (await session.openPopup()).waitForText(DECEPTIVE_HEADLINE);
    });
  },
  { extension, keepsWelcome: true },
);
