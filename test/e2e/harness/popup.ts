import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Popup } from '../../../src/tools/browser/driver.ts';
import { until } from '../../../src/tools/browser/until.ts';
import { waitForMatch } from './match.ts';

export function popupForTests(popup: Popup) {
  const text = (selector = 'body') => popup.evaluate(visibleText, selector);
  return {
    evaluate: popup.evaluate,
    close: popup.close,
    /** The visible text on one line, with single spaces. */
    text,
    waitForText: (expected: string | RegExp, selector = 'body') =>
      waitForMatch('the popup', expected, async () => ({ text: await text(selector) })).then((seen) => seen.text),
    /** Waits for the element, then clicks it with a real pointer. */
    async click(selector: string) {
      await until(() => popup.evaluate((wanted) => document.querySelector(wanted) !== null, selector), {
        what: `${selector} in the popup`,
      });
      await popup.click(selector);
    },
    /** Sets a field's text, since no driver can type into Firefox's popup. */
    async fill(selector: string, value: string) {
      await until(() => popup.evaluate(setValue, selector, value), { what: `${selector} in the popup` });
    },
    async screenshot(path?: string) {
      const png = await popup.screenshot();
      if (path) {
        await mkdir(dirname(path), { recursive: true });
        await writeFile(path, png);
      }
      return png;
    },
  };
}

function visibleText(selector: string): string {
  const element = document.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`Nothing in the popup matches ${selector}`);
  return element.innerText.replace(/[\t\n ]+/g, ' ').trim();
}

function setValue(selector: string, value: string): boolean {
  return Object.assign(document.querySelector(selector), { value }).dispatchEvent(
    new Event('input', { bubbles: true }),
  );
}
