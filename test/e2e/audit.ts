// What a page's accessibility is checked with.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { until } from '../../src/tools/browser/until.ts';

const AXE = fs.readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export async function violations(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(`${AXE}; 0`);
  return page.evaluate(async () => {
    // Contrast is measured on the colours that a button ends with, not on those that it fades through.
    for (const transition of document.getAnimations()) transition.finish();
    const { violations } = await axe.run({ resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
}

export const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

/** The controls that are too small for a finger, once the pointer is one. A link within a sentence is exempt. */
export async function smallTargets(page) {
  await (await page.createCDPSession()).send('Emulation.setTouchEmulationEnabled', { enabled: true });
  await until(() => page.evaluate(() => matchMedia('(pointer: coarse)').matches));
  return page.$$eval('button, summary, select, textarea, input', (controls) =>
    controls
      .filter((control) => control.checkVisibility())
      .filter((control) => (control.closest('label') ?? control).getBoundingClientRect().height < 44)
      .map((control) => control.outerHTML),
  );
}
