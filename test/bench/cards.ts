import { setTimeout as pause } from 'node:timers/promises';
import { until } from '../../src/tools/browser/until.ts';
import { DECEPTIVE, link } from '../e2e/samples.ts';
import { reportRatio } from './figures.ts';

/** In the page: from the user's event to the card being in the document, and to its being composited. */
function timeNextCard(selector, eventType) {
  const next = (type, target = window) =>
    new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
  const cardInserted = () =>
    new Promise((resolve) => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector('[data-whereto]')) return;
        observer.disconnect();
        resolve(performance.now());
      }).observe(document.documentElement, { childList: true });
    });
  const frameEnded = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      requestAnimationFrame(() => port2.postMessage(0));
    });
  // Chromium times no element of a shadow root, so a marker is drawn in the same frame as the card.
  const markerShown = () =>
    new Promise((resolve) => {
      const marker = document.createElement('p');
      marker.setAttribute('elementtiming', 'marker');
      marker.textContent = '.';
      document.body.append(marker);
      new PerformanceObserver((entries, observer) => {
        observer.disconnect();
        marker.remove();
        resolve(entries.getEntries()[0].renderTime);
      }).observe({ type: 'element' });
    });

  const reached = next(eventType, document.querySelector(selector));
  window.timing = Promise.all([reached, cardInserted()]).then(async ([{ timeStamp }, inserted]) => {
    const marked = window.PerformanceElementTiming && markerShown();
    await frameEnded();
    const shown = await (marked ?? next('MozAfterPaint').then(() => performance.now()));
    return { inserted: inserted - timeStamp, shown: shown - timeStamp };
  });
}

const readTiming = (page) =>
  page.evaluate(() =>
    Promise.race([window.timing, new Promise((_, reject) => setTimeout(reject, 10_000, new Error('No card showed.')))]),
  );

const AWAY = [600, 400];
const ON_LINK = [30, 16];
const ON_FIELD = [200, 178];
const MOST_AWAKE = { chromium: 1.5, firefox: 2 };
const APPROACH_MS = 300;
const FRAME_MS = 17;

/** Moves the pointer towards the link, a step for each frame, without reaching it. */
async function approach(page) {
  const start = performance.now();
  for (let share = 0; share < 1; share = (performance.now() - start) / APPROACH_MS) {
    await Promise.all([page.mouse.move(AWAY[0] - 500 * share, AWAY[1] - 300 * share), pause(FRAME_MS)]);
  }
}

async function timeCard(page, { rest, approaches = false }) {
  await page.evaluate(timeNextCard, 'a', 'pointermove');
  // Lets both browsers fall quiet, and starts each sample at another point of the frame.
  await pause(rest + Math.random() * FRAME_MS);
  if (approaches) await approach(page);
  await page.mouse.move(...ON_LINK);
  const timing = await readTiming(page);
  await page.mouse.move(...AWAY);
  return timing;
}

/** Stands for a minute's idling: a page that has seen no pointer, and so has not woken the worker, which is stopped. */
async function fallIdle({ open, extension }) {
  await open(link(DECEPTIVE));
  await until(async () => {
    await extension.stopBackground();
    // A message that the page sent as it loaded may still wake it.
    await pause(150);
    return !(await extension.isBackgroundRunning());
  });
}

/**
 * Headless Firefox stops its frame clock when nothing changes and starts it at the user's event, so every sample would
 * begin at the same point of a frame. Another window keeps it running, as a display does.
 */
async function startFrameClock({ browser, page }) {
  const clock = await browser.newPage({ type: 'window' });
  await clock.evaluate(function tick() {
    requestAnimationFrame(tick);
  });
  await page.bringToFront();
  return clock;
}

async function sampleCards(pair, count, measure) {
  const inFirefox = [pair.ours, pair.floor].filter(({ name }) => name === 'firefox');
  const clocks = await Promise.all(inFirefox.map(startFrameClock));
  return pair.sample(count, measure).finally(() => Promise.all(clocks.map((clock) => clock.close())));
}

function reportCard(title, samples, most) {
  const only = (key) => ({
    ours: samples.ours.map((each) => each[key]),
    floor: samples.floor.map((each) => each[key]),
  });
  reportRatio(title, only('shown'), most);
  reportRatio('  of which until it is in the document', only('inserted'));
}

export async function benchAwake(pair) {
  await Promise.all([pair.ours, pair.floor].map((side) => side.open(link(DECEPTIVE))));
  const samples = await sampleCards(pair, 80, ({ page }) => timeCard(page, { rest: 50 }));
  reportCard('pointer to card on screen, worker awake', samples, MOST_AWAKE[pair.ours.name]);
}

const SIGN_IN = `<html lang="en" style="font-family:system-ui"><title>Sign in</title><h1>Sign in</h1>
  <form><p><label>User name <input></label><p><label>Password
  <input type="password" style="position:absolute;left:160px;top:168px"></label><p><button>Sign in</button></form>`;

/** A site is named once, and only after a link, so each sample follows a link to a new one. */
export async function benchField(pair) {
  let serial = 0;
  const samples = await sampleCards(pair, 30, async ({ web, page, open }) => {
    const href = `https://shop${serial++}.example/`;
    web.serve(href, SIGN_IN);
    await open(link(href));
    await Promise.all([page.waitForNavigation(), page.mouse.click(...ON_LINK)]);
    await page.mouse.move(...ON_FIELD);
    await page.evaluate(timeNextCard, '[type=password]', 'focusin');
    await pause(250 + Math.random() * FRAME_MS);
    await page.mouse.down();
    const timing = await readTiming(page);
    await page.mouse.up();
    return timing;
  });
  reportCard('focus on a password field to card on screen, worker awake', samples, MOST_AWAKE[pair.ours.name]);
}

const sampleAfterIdling = (pair, approaches) =>
  sampleCards(pair, 25, async (side) => {
    await fallIdle(side);
    return timeCard(side.page, { rest: 250, approaches });
  });

export async function benchApproach(pair) {
  reportCard(`pointer to card after idling and ${APPROACH_MS} ms of approach`, await sampleAfterIdling(pair, true), 1);
}

export async function benchAsleep(pair) {
  const most = { chromium: 2, firefox: 4 }[pair.ours.name];
  reportCard('pointer to card after idling, with no approach', await sampleAfterIdling(pair, false), most);
}
