import type { Page } from 'puppeteer-core';
import { until } from './until.ts';

/** Runs a function in the browser. It travels as source, so it sees only its arguments, which must be JSON. */
export type Evaluate = <Args extends unknown[], Result>(
  fn: (...args: Args) => Result,
  ...args: Args
) => Promise<Awaited<Result>>;

export interface Popup {
  evaluate: Evaluate;
  click(selector: string): Promise<void>;
  /** A PNG of the popup at the size that the browser gave it. */
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}

/** One of the extension's items in the context menu, and what the browser tells the extension about a click on it. */
export interface MenuChoice {
  label: string;
  info: Record<string, string>;
}

export interface Extension {
  id: string;
  url(path: string): string;
  /** Opens one of the extension's pages in a new, active tab. */
  openPage(path: string): Promise<Page>;
  /** Runs with the extension's APIs, and neither wakes the background nor changes the active tab. */
  evaluate: Evaluate;
  /** Opens the real toolbar popup over `tab`, as a click on the icon does. */
  openPopup(tab: Page): Promise<Popup>;
  /** After a right click in the tab in front. */
  chooseMenuItem(choice: MenuChoice): Promise<void>;
  isBackgroundRunning(): Promise<boolean>;
  stopBackground(): Promise<void>;
  /** Keeps the running background from answering, until the function that this gives is called. */
  stallBackground(): Promise<() => Promise<void>>;
  /**
   * Installs the extension over itself, as an update does. After `runtime.reload()`, Chromium would not start it again.
   */
  reload(): Promise<void>;
}

export interface BrowserOptions {
  /** Defaults to true. */
  headless?: boolean;
  /** Defaults to the system's. */
  colorScheme?: 'light' | 'dark';
  /** The interface language, such as "de", which picks the extension's locale. */
  language?: string;
  /** Extra command-line arguments for each browser. */
  args?: { chromium?: string[]; firefox?: string[] };
  /** Extra Firefox preferences. */
  prefs?: Record<string, string | number | boolean>;
}

export interface StartOptions extends BrowserOptions {
  executablePath: string;
  /** A temporary folder for the profile and downloads. */
  scratch: string;
  proxyPort: number;
  extensionDir?: string | undefined;
}

export const WINDOW = { width: 1100, height: 900 };

/** Builds an `Evaluate` from a way to run source text. */
export function evaluateWith(run: (expression: string) => Promise<unknown>): Evaluate {
  return ((fn, ...args) => run(`(${fn})(...${JSON.stringify(args)})`)) as Evaluate;
}

/** Browsers resize a popup a moment after its content changes. A picture taken sooner is cut off. */
export async function waitForPopupToFit(evaluate: Evaluate): Promise<void> {
  await until(() => evaluate(fitsContent), { what: 'the popup to fit its content' });
}

function fitsContent(): boolean {
  // Browsers allow 600 px, less in a small window; taller content scrolls.
  const tallestCertainHeight = 500;
  return innerHeight + 1 >= Math.min(document.documentElement.scrollHeight, tallestCertainHeight);
}
