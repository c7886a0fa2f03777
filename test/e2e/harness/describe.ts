import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, describe, test } from 'vitest';
import { type LaunchOptions, launchBrowser } from '../../../src/tools/browser/launch.ts';
import { type BrowserName, BUILD_FOLDER } from '../../../src/tools/browser/names.ts';
import { FakeWeb } from './fake-web.ts';
import { selectedBrowsers } from './selection.ts';
import { clearStorage, type Session, startSession } from './session.ts';

interface SuiteOptions extends Omit<LaunchOptions, 'extension' | 'respond'> {
  /** Another folder or zip to load instead of the build. */
  extension?: (name: BrowserName) => string;
  /** For a suite that changes the browser for good, as by uninstalling. Any other option implies it. */
  ownBrowser?: true;
}

const LAUNCH_TIMEOUT_MS = 120_000;

const builtExtension = (name: BrowserName) =>
  fileURLToPath(new URL(`../../../dist/${BUILD_FOLDER[name]}`, import.meta.url));

/**
 * Runs a suite in each real browser. Suites without options share a launch.
 * `it` is vitest's, with a `session` fixture:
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
  suite: (it: typeof inSharedBrowser.chromium, name: BrowserName) => void,
  options?: SuiteOptions,
) {
  for (const name of selectedBrowsers()) {
    describe(`${title} (${name})`, () => suite(options ? inOwnBrowser(name, options) : inSharedBrowser[name], name));
  }
}

async function launch(name: BrowserName, { extension = builtExtension, ...options }: SuiteOptions = {}) {
  const web = new FakeWeb();
  const running = await launchBrowser(name, {
    ...options,
    extension: extension(name),
    respond: (request) => web.respond(request),
  });
  // Also opens Firefox's hidden tab now, so that no test takes it for one of its own.
  await clearStorage(running.extension.evaluate);
  return { running, web };
}

async function useSession({ running, web }, use) {
  const { session, end } = await startSession(running, web);
  await use(session);
  await end();
}

function inOwnBrowser(name: BrowserName, options: SuiteOptions) {
  let launched;
  beforeAll(async () => {
    launched = await launch(name, options);
  }, LAUNCH_TIMEOUT_MS);
  afterAll(() => launched?.running.close(), LAUNCH_TIMEOUT_MS);
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's dependencies from this pattern.
  return test.extend<{ session: Session }>({ session: ({}, use) => useSession(launched, use) });
}

/** The browser starts with the first test that needs it, and lasts as long as vitest's worker. */
function withSharedBrowser(name: BrowserName) {
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's dependencies from this pattern.
  async function useBrowser({}, use) {
    const launched = await launch(name);
    await use(launched);
    await launched.running.close();
  }
  return test.extend<{ session: Session }>({
    launched: [useBrowser, { scope: 'worker' }],
    session: ({ launched }, use) => useSession(launched, use),
  });
}

const inSharedBrowser = { chromium: withSharedBrowser('chromium'), firefox: withSharedBrowser('firefox') };
