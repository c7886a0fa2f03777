import { setTimeout as pause } from 'node:timers/promises';
import { DECEPTIVE, link } from '../e2e/samples.ts';
import { reportRatio } from './figures.ts';

/** In the page: from the pointer's event to the card being in the document, in a finished frame, and composited. */
function timeNextCard() {
  const next = (type) => new Promise((resolve) => addEventListener(type, resolve, { once: true }));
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
  // Chromium times no element of a shadow root, so a full stop goes into the same frame.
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

  window.timing = Promise.all([next('pointermove'), cardInserted()]).then(async ([{ timeStamp }, inserted]) => {
    const marked = window.PerformanceElementTiming && markerShown();
    const drawn = await frameEnded();
    const shown = await (marked ?? next('MozAfterPaint').then(() => performance.now()));
    return { inserted: inserted - timeStamp, drawn: drawn - timeStamp, shown: shown - timeStamp };
  });
}

async function hover({ page, extension }, isAsleep) {
  await page.mouse.move(600, 400);
  if (isAsleep) await extension.stopBackground();
  await page.evaluate(timeNextCard);
  // Lets both browsers fall quiet, and starts each sample at another point of the frame.
  await pause((isAsleep ? 400 : 50) + Math.random() * 17);
  await page.mouse.move(30, 16);
  const timing = await page.evaluate(() => window.timing);
  await page.mouse.move(600, 400);
  return timing;
}

export async function benchHover(pair, isAsleep) {
  await Promise.all([pair.ours, pair.floor].map((side) => side.open(link(DECEPTIVE))));
  const samples = await pair.sample(isAsleep ? 40 : 120, (side) => hover(side, isAsleep));
  const only = (key) => ({
    ours: samples.ours.map((each) => each[key]),
    floor: samples.floor.map((each) => each[key]),
  });
  reportRatio(`pointer to card on screen, worker ${isAsleep ? 'asleep' : 'awake'}`, only('shown'), isAsleep ? 2 : 1.5);
  reportRatio('  of which until the page has drawn its frame', only('drawn'));
  reportRatio('  of which until it is in the document', only('inserted'));
}
