import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, describe, test } from 'vitest';
import { type LaunchOptions, launchBrowser, type RunningBrowser } from '../../../src/tools/browser/launch.ts';
import { type BrowserName, BUILD_FOLDER } from '../../../src/tools/browser/names.ts';
import { FakeWeb } from './fake-web.ts';
import { selectedBrowsers } from './selection.ts';
import { clearStorage, type Session, startSession } from './session.ts';

interface SuiteOptions extends Omit<LaunchOptions, 'extension' | 'respond'> {
  /** Another folder or zip to load instead of the build. */
  extension?: (name: BrowserName) => string;
}

const LAUNCH_TIMEOUT_MS = 120_000;

const builtExtension = (name: BrowserName) =>
  fileURLToPath(new URL(`../../../dist/${BUILD_FOLDER[name]}`, import.meta.url));

/**
 * Runs a suite in each real browser, with one launch for each. `it` is vitest's, with a `session` fixture:
 *
 *     describeInBrowsers('the card', (it) => {
 *       it('names the site', async ({ session }) => {
 *         await session.open('https://news.example/', '<a href="https://shop.example/">Shop</a>');
 *         await session.hover('a');
 *         await session.waitForCardText('shop.example');
 *       });
 *     });
 */
export function describeInBrowsers(
  title: string,
  suite: (it: ReturnType<typeof testWithSession>, name: BrowserName) => void,
  { extension = builtExtension, ...options }: SuiteOptions = {},
) {
  for (const name of selectedBrowsers()) {
    describe(`${title} (${name})`, () => {
      const web = new FakeWeb();
      let running: RunningBrowser;

      beforeAll(async () => {
        const respond = web.respond.bind(web);
        running = await launchBrowser(name, { ...options, extension: extension(name), respond });
        // Also opens Firefox's hidden tab now, so that no test takes it for one of its own.
        await clearStorage(running.extension.evaluate);
      }, LAUNCH_TIMEOUT_MS);
      afterAll(() => running?.close(), LAUNCH_TIMEOUT_MS);

      suite(
        testWithSession(() => startSession(running, web)),
        name,
      );
    });
  }
}

function testWithSession(start: () => ReturnType<typeof startSession>) {
  return test.extend<{ session: Session }>({
    // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's dependencies from this pattern.
    session: async ({}, use) => {
      const { session, end } = await start();
      await use(session);
      await end();
    },
  });
}
