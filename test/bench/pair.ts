import fs from 'node:fs';
import { launchBrowser } from '../../src/tools/browser/launch.ts';
import { BUILD_FOLDER } from '../../src/tools/browser/names.ts';
import { readJson, writeFiles } from '../../src/tools/build/files.ts';
import { FakeWeb } from '../e2e/harness/fake-web.ts';

const WARM_UP_ROUNDS = 2;

/** The floor is injected into the same frames at the same time as Whereto. */
function buildFloor(name) {
  const { content_scripts, browser_specific_settings } = readJson(`dist/${BUILD_FOLDER[name]}/manifest.json`);
  const background = name === 'chromium' ? { service_worker: 'background.js' } : { scripts: ['background.js'] };
  const manifest = {
    manifest_version: 3,
    name: 'Floor',
    version: '1',
    action: {},
    content_scripts,
    background,
    browser_specific_settings,
  };
  const scripts = ['background.js', 'content.js'].map((file) => [file, fs.readFileSync(`test/bench/floor/${file}`)]);
  writeFiles(`dist/floor-${name}`, [['manifest.json', JSON.stringify(manifest)], ...scripts]);
  return `dist/floor-${name}`;
}

async function launch(name, extension) {
  const web = new FakeWeb();
  const running = await launchBrowser(name, {
    extension: extension && fs.realpathSync(extension),
    prefs: {
      // Firefox otherwise rounds every time to a millisecond, and does not tell a page when a frame is composited.
      'privacy.reduceTimerPrecision': false,
      'dom.send_after_paint_to_content': true,
      // Without this, the page would still be gliding when the pointer reaches the link.
      'general.smoothScroll': false,
    },
    respond: (request) => web.respond(request),
  });
  const page = await running.browser.newPage();
  async function open(html, url = 'https://mail.example/') {
    web.serve(url, html);
    await page.goto(url, { timeout: 120_000 });
  }
  return {
    name,
    browser: running.browser,
    extension: extension && running.extension,
    close: running.close,
    web,
    page,
    open,
  };
}

/** Two browsers that run side by side, one with Whereto and one with the floor. */
export async function launchPair(name, sampleFactor) {
  const ours = await launch(name, `dist/${BUILD_FOLDER[name]}`);
  const floor = await launch(name, buildFloor(name));

  /** Takes turns, and changes who goes first, so that a drift of the machine falls on all alike. */
  async function takeTurns(sides, count, measure) {
    const keys = Object.keys(sides);
    const samples = Object.fromEntries(keys.map((key) => [key, []]));
    for (let round = -WARM_UP_ROUNDS; round < count * sampleFactor; round++) {
      const first = round % keys.length;
      for (const key of [...keys.slice(first), ...keys.slice(0, first)]) {
        const value = await measure(sides[key]);
        if (round >= 0) samples[key].push(value);
      }
    }
    return samples;
  }

  return {
    ours,
    floor,
    sample: (count, measure) => takeTurns({ ours, floor }, count, measure),
    /** With a third browser, which has no extension. */
    async sampleWithBare(count, measure) {
      const bare = await launch(name);
      return takeTurns({ ours, floor, bare }, count, measure).finally(bare.close);
    },
    close: () => Promise.all([ours.close(), floor.close()]),
  };
}
