import { runInBrowserWindow } from '../../src/tools/browser/firefox/bidi.ts';
import { until } from '../../src/tools/browser/until.ts';
import { link } from '../e2e/samples.ts';
import { report } from './figures.ts';

const HOVERS = 10_000;
const READINGS = 5;
/** Less than one small object for each hover. */
const MOST_BYTES_A_HOVER = 50;

async function heapsInChromium({ browser, page }) {
  const root = await browser.target().createCDPSession();
  const { targetInfos } = await root.send('Target.getTargets');
  const { targetId } = targetInfos.find(({ type }) => type === 'service_worker');
  const { sessionId } = await root.send('Target.attachToTarget', { targetId, flatten: true });
  const tab = await page.createCDPSession();
  const sizes = [];
  for (const session of [tab, root.connection().session(sessionId)]) {
    for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
    sizes.push((await session.send('Runtime.getHeapUsage')).usedSize);
  }
  await root.send('Target.detachFromTarget', { sessionId });
  await tab.detach();
  return sizes;
}

/** The objects and nodes that Firefox's own memory reporter finds in the content script and page, and in the worker. */
const heapsInFirefox = ({ browser }) =>
  runInBrowserWindow(
    browser,
    `const manager = Cc['@mozilla.org/memory-reporter-manager;1'].getService(Ci.nsIMemoryReporterManager);
    const sizes = [0, 0];
    const add = (process, path, kind, units, amount) => {
      if (!/^explicit.*\\/(classes|dom)\\//.test(path)) return;
      if (/mail\\.example|Content Script/.test(path)) sizes[0] += amount;
      else if (/generated_background_page/.test(path)) sizes[1] += amount;
    };
    await new Promise((done) => manager.getReportsExtended(add, null, done, null, false, true, ''));
    return sizes;`,
  );

export async function benchMemory({ ours }) {
  const { name, page, extension } = ours;
  // Every hover is on a dangerous link that has not been seen before, and lasts until its card is drawn.
  await ours.open(`${link('/', 'style="display:block;width:300px"').repeat(2)}<script>
    let hovers = 0;
    addEventListener('pointerover', ({ target }) => target.href && (target.href = 'https://www.paypal.com.site' + hovers++ + '.example/'));
    cards = 0;
    new MutationObserver((records) => (cards += records.some(({ addedNodes }) => addedNodes.length))).observe(document.documentElement, { childList: true });
  </script>`);
  const readings = [];
  for (let hover = 1; hover <= HOVERS; hover++) {
    await page.mouse.move(30, hover % 2 ? 16 : 34);
    while ((await page.evaluate('cards')) < hover) await page.mouse.move(30 + Math.random() * 9, hover % 2 ? 16 : 34);
    if (hover % (HOVERS / READINGS) === 0)
      readings.push(await (name === 'chromium' ? heapsInChromium : heapsInFirefox)(ours));
  }
  for (const [index, place] of ['page', 'worker'].entries()) {
    const sizes = readings.map((reading) => reading[index]);
    const growth = (sizes.at(-1) - sizes[0]) / (HOVERS - HOVERS / READINGS);
    const figure = `${sizes.map((size) => Math.round(size / 1000)).join(', ')} KB; ${growth.toFixed(1)} bytes a hover`;
    report(
      `memory of the ${place} after each ${HOVERS / READINGS} hovers`,
      figure,
      sizes[0] > 0 && growth < MOST_BYTES_A_HOVER,
    );
  }

  // With the pointer left on the link, and its card showing.
  const start = Date.now();
  const sleeps = await until(async () => !(await extension.isBackgroundRunning()), { timeout: 90_000 }).catch(
    () => false,
  );
  report(
    'the idle worker',
    sleeps ? `slept after ${Math.round((Date.now() - start) / 1000)} s` : 'stayed awake',
    sleeps,
  );
}
