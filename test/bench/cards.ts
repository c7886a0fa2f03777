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
      // Only what is on the screen is timed, and the end of a long page is not.
      marker.style.cssText = 'position:fixed;right:0;bottom:0';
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

/** One step for each frame of what a user does on the way to a link. `share` says how far they have come. */
const APPROACHES = {
  'moving the pointer': (page, share) => page.mouse.move(AWAY[0] - 500 * share, AWAY[1] - 300 * share),
  async scrolling(page) {
    const before = await page.evaluate(() => scrollY);
    await page.mouse.wheel({ deltaY: 10 });
    // Firefox scrolls a frame later. A card waits for scrolling to end, and that wait would be timed as well.
    await page.waitForFunction((y) => scrollY > y, {}, before);
  },
  'pressing Tab': (page) => page.keyboard.press('Tab'),
};

/** Neither scrolling nor Tab brings the user to the link, so that every card is timed from the pointer's arrival. */
const LONG_PAGE = `${link(DECEPTIVE, 'tabindex="-1" style="position:fixed"')}
  <div style="height:4000px;margin-left:700px">${'<button>Reply</button>'.repeat(40)}</div>`;

async function approach(page, step) {
  const start = performance.now();
  for (let share = 0; share < 1; share = (performance.now() - start) / APPROACH_MS) {
    await Promise.all([step(page, share), pause(FRAME_MS)]);
  }
}

async function timeCard(page, { rest, step }) {
  await page.evaluate(timeNextCard, 'a', 'pointermove');
  // Lets both browsers fall quiet.
  await pause(rest);
  if (step) await approach(page, step);
  // Each sample starts at another point of the frame. This comes last, because a step of an approach ends with a frame.
  await pause(Math.random() * FRAME_MS);
  await page.mouse.move(...ON_LINK);
  const timing = await readTiming(page);
  await page.mouse.move(...AWAY);
  return timing;
}

/** Stands for a minute's idling: a page that has seen no pointer, and so has not woken the worker, which is stopped. */
async function fallIdle({ open, extension }) {
  await open(LONG_PAGE);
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

let serial = 0;

const SIGN_IN = `<html lang="en" style="font-family:system-ui"><title>Sign in</title>
  <svg role="img" aria-label="Harbour Shop" class="logo" width="80" height="20"></svg><h1>Sign in</h1>
  <form><p><label>User name <input></label><p><label>Password
  <input type="password" style="position:absolute;left:160px;top:168px"></label><p><button>Sign in</button></form>`;
const FOOTER = `<footer>${link('/privacy', '', 'Privacy')} © 2026 Harbour Shop</footer>`;
/** 20,000 elements, of the kinds among which the page's signs are looked for. */
const CATALOGUE = `<section><h3>Offer</h3><svg width="40" height="40"></svg><p>${link('/offer')}</section>`.repeat(
  4000,
);

async function timeField(page, focus) {
  await page.evaluate(timeNextCard, '[type=password]', 'focusin');
  await pause(250 + Math.random() * FRAME_MS);
  await focus();
  return readTiming(page);
}

async function clickField(page) {
  await page.mouse.move(...ON_FIELD);
  const timing = await timeField(page, () => page.mouse.down());
  await page.mouse.up();
  return timing;
}

/** The slowest way to the line: nothing has told the worker of the form before its field has the focus. */
async function focusLateField(page) {
  await page.mouse.move(...AWAY);
  await page.$eval('form', (form) => form.removeAttribute('hidden'));
  return timeField(page, () => page.focus('[type=password]'));
}

/** A site is named once, and only after a link, so each sample follows a link to a new one. */
function sampleFields(pair, count, html, enter = clickField) {
  return sampleCards(pair, count, async ({ web, page, open }) => {
    const href = `https://shop${serial++}.example/`;
    web.serve(href, html);
    await open(link(href));
    await Promise.all([page.waitForNavigation(), page.mouse.click(...ON_LINK)]);
    return enter(page);
  });
}

export async function benchField(pair) {
  const most = MOST_AWAKE[pair.ours.name];
  const title = 'focus on a password field to card on screen, worker awake';
  reportCard(title, await sampleFields(pair, 30, SIGN_IN + FOOTER), most);
  reportCard('the same among 20,000 elements', await sampleFields(pair, 15, SIGN_IN + CATALOGUE + FOOTER), 2 * most);
  const late = await sampleFields(pair, 30, SIGN_IN.replace('<form', '<form hidden') + FOOTER, focusLateField);
  reportCard('the same in a form that a script shows and focuses', late, most);
}

const sampleAfterIdling = (pair, step) =>
  sampleCards(pair, 25, async (side) => {
    await fallIdle(side);
    return timeCard(side.page, { rest: 250, step });
  });

export async function benchApproach(pair) {
  for (const [name, step] of Object.entries(APPROACHES)) {
    reportCard(`pointer to card after idling and ${APPROACH_MS} ms of ${name}`, await sampleAfterIdling(pair, step), 1);
  }
}

export async function benchAsleep(pair) {
  const most = { chromium: 2.5, firefox: 5 }[pair.ours.name];
  reportCard('pointer to card after idling, with no approach', await sampleAfterIdling(pair), most);
}
