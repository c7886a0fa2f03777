import { setTimeout as pause } from 'node:timers/promises';
import { link } from '../e2e/samples.ts';
import { report, reportRatio } from './figures.ts';

const loadTime = (page) => page.evaluate(() => performance.getEntriesByType('navigation')[0].loadEventStart);

function reportLoad(title, { ours, floor, bare }) {
  reportRatio(title, { ours, floor }, 1.05);
  reportRatio('  against no extension', { ours, floor: bare });
}

/** About the size of a news article: 300 links in 2,000 elements, and ten pictures. */
const ARTICLE = Array.from({ length: 300 }, (_, n) => {
  const picture = n % 30 ? '' : `<img src="/picture/${n}" width="120" height="60" alt="">`;
  return `<section><h2>Part ${n}</h2>${picture}<p>${'Some <em>plain</em> words. '.repeat(3)}${link(`/story/${n}`)}</section>`;
}).join('');

export async function benchLoad(pair) {
  let serial = 0;
  const samples = await pair.sampleWithBare(100, async ({ page, open }) => {
    // A new site each time, so that the arrival check is part of the cost.
    await open(ARTICLE, `https://news${serial++}.example/`);
    const time = await loadTime(page);
    await pause(100);
    return time;
  });
  reportLoad('load of a page', samples);
}

export async function benchFrames(pair) {
  const samples = await pair.sampleWithBare(30, async ({ web, page, open }) => {
    web.serve('https://mail.example/frame', {
      body: `<!doctype html>${link('/a')}`,
      headers: { 'cache-control': 'max-age=3600' },
    });
    await open('<iframe src="/frame" width="90" height="40"></iframe>'.repeat(50));
    const time = await loadTime(page);
    await open('');
    await pause(200);
    return time;
  });
  reportLoad('load of a page with 50 frames', samples);
}

/** In the page: rewrites, removes and adds a thousand links in each of ten frames. */
async function churn() {
  const start = performance.now();
  for (let frame = 0; frame < 10; frame++) {
    for (const old of [...document.links].slice(0, 1000)) {
      old.href += frame;
      old.parentNode.append(old.cloneNode(true));
      old.remove();
    }
    await new Promise(requestAnimationFrame);
  }
  return performance.now() - start;
}

/** Only Chromium can count the calls that a content script makes. */
async function countCalls(page, work) {
  const profiler = await page.createCDPSession();
  await profiler.send('Profiler.enable');
  await profiler.send('Profiler.startPreciseCoverage', { callCount: true });
  await work();
  const { result } = await profiler.send('Profiler.takePreciseCoverage');
  await profiler.detach();
  const functions = result.filter(({ url }) => url.endsWith('/content.js')).flatMap((script) => script.functions);
  return functions.reduce((sum, { ranges }) => sum + ranges[0].count, 0);
}

export async function benchBusyPage(pair) {
  const { name, page, extension } = pair.ours;
  const html = `<div style="margin-left:300px">${Array.from({ length: 10_000 }, (_, n) => link(`https://site${n}.example/`)).join(' ')}</div>`;
  for (const side of [pair.ours, pair.floor]) {
    await side.page.mouse.move(5, 5);
    await side.open(html);
  }
  await extension.stopBackground();
  reportRatio('10,000 links that keep changing', await pair.sample(10, (side) => side.page.evaluate(churn)));
  const isAwake = await extension.isBackgroundRunning();
  report('  the worker', isAwake ? 'was woken' : 'stayed asleep', !isAwake);
  if (name !== 'chromium') return;
  const calls = await countCalls(page, () => page.evaluate(churn));
  const onHover = await countCalls(page, () => page.hover('a'));
  report('  calls in the content script', `${calls}, against ${onHover} for one hover`, calls === 0 && onHover > 0);
}
