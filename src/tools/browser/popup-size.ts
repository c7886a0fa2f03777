import type { Evaluate } from './driver.ts';
import { until } from './until.ts';

/** Browsers resize a popup a moment after its content changes. A picture taken sooner is cut off. */
export async function waitForPopupToFit(evaluate: Evaluate): Promise<void> {
  await until(() => evaluate(fitsContent), { what: 'the popup to fit its content' });
}

function fitsContent(): boolean {
  // Browsers allow 600 px, less in a small window; taller content scrolls.
  const tallestCertainHeight = 500;
  return innerHeight + 1 >= Math.min(document.documentElement.scrollHeight, tallestCertainHeight);
}
