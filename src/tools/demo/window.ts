import type { RunningBrowser } from '../browser/launch.ts';
import { DEMO_URL } from './site.ts';

export async function showUntilClosed({ browser }: RunningBrowser): Promise<void> {
  const closed = new Promise<void>((resolve) => {
    browser.once('disconnected', () => resolve());
    browser.process()?.once('exit', () => resolve());
  });
  const page = (await browser.pages()).find((tab) => tab.url() === 'about:blank') ?? (await browser.newPage());
  await page.goto(DEMO_URL);
  await page.bringToFront();
  console.log('Whereto is running. Point at the links; quit the browser or press Ctrl+C to finish.');
  await closed;
}

export function hasDisplay(platform = process.platform, env = process.env): boolean {
  return platform === 'darwin' || platform === 'win32' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}
