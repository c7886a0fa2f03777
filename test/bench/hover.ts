import { setTimeout as pause } from 'node:timers/promises';
import { DECEPTIVE, link } from '../e2e/samples.ts';
import { reportRatio } from './figures.ts';

/** In the page: from the pointer's event to the card being in the document, and to the end of the frame that has it. */
function timeNextCard() {
  window.timing = new Promise((resolve) => {
    let start;
    addEventListener(
      'pointermove',
      (event) => {
        start = event.timeStamp;
      },
      { once: true },
    );
    const observer = new MutationObserver(() => {
      if (!document.querySelector('[data-whereto]')) return;
      observer.disconnect();
      const inserted = performance.now() - start;
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve({ inserted, painted: performance.now() - start });
      requestAnimationFrame(() => port2.postMessage(0));
    });
    observer.observe(document.documentElement, { childList: true });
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
  reportRatio(
    `pointer to card on screen, worker ${isAsleep ? 'asleep' : 'awake'}`,
    only('painted'),
    isAsleep ? 2 : 1.5,
  );
  reportRatio('  of which until it is in the document', only('inserted'));
}
