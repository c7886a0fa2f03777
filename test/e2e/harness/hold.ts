import type { Frame } from 'puppeteer-core';
import { CARD_HOST } from '../../../src/tools/browser/card.ts';
import type { BrowserName } from '../../../src/tools/browser/names.ts';
import { findShadowRoot } from '../../../src/tools/browser/shadow-root.ts';
import { until } from '../../../src/tools/browser/until.ts';

/** The confirmation that is showing in `frame`, or null. */
export async function readHold(name: BrowserName, frame: Frame) {
  const root = await findShadowRoot(name, frame, CARD_HOST);
  const shown = await root?.evaluate((shadow) => {
    const dialog = shadow.querySelector('dialog[open]');
    return (
      dialog && {
        text: dialog.innerText.replace(/\s+/g, ' '),
        role: dialog.role,
        focused: shadow.activeElement?.textContent,
      }
    );
  });
  if (!root || !shown) return null;

  /** With a real pointer. */
  async function click(selector: string, options = {}) {
    const { x, y } = await root.evaluate(
      (shadow, wanted) => shadow.querySelector(wanted).getBoundingClientRect().toJSON(),
      selector,
    );
    const offset = (await (await frame.frameElement())?.boundingBox()) ?? { x: 0, y: 0 };
    const { mouse } = frame.page();
    const point = [offset.x + x + 12, offset.y + y + 12];
    // Until Chromium has drawn the dialog, it sends the pointer to the frame that lies beneath.
    const isHovered = () =>
      root.evaluate((shadow, wanted) => shadow.querySelector(wanted) !== null, `${selector}:hover`);
    if (name === 'chromium')
      await until(() => mouse.move(...point).then(isHovered), { what: `a hover on ${selector}` });
    await mouse.click(...point, options);
  }
  return {
    ...shown,
    root,
    /** Keys count only after a pause, so here the passing of time is the condition. */
    pauseTyping: () => new Promise((resolve) => setTimeout(resolve, 750)),
    goOn: (options?: object) => click('.on', options),
    goBack: (options?: object) => click('.back', options),
    /** Where a part of the dialog is, in its frame. */
    rectOf: (selector: string) =>
      root.evaluate((shadow, wanted) => shadow.querySelector(wanted).getBoundingClientRect().toJSON(), selector),
  };
}
