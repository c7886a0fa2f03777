import type { Frame } from 'puppeteer-core';
import { CARD_HOST } from '../../../src/tools/browser/card.ts';
import type { BrowserName } from '../../../src/tools/browser/names.ts';
import { findShadowRoot } from '../../../src/tools/browser/shadow-root.ts';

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
    await frame.page().mouse.click(offset.x + x + 12, offset.y + y + 12, options);
  }
  return {
    ...shown,
    root,
    goOn: (options?: object) => click('.on', options),
    goBack: (options?: object) => click('.back', options),
    /** Where a part of the dialog is, in its frame. */
    rectOf: (selector: string) =>
      root.evaluate((shadow, wanted) => shadow.querySelector(wanted).getBoundingClientRect().toJSON(), selector),
  };
}
