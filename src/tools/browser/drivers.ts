import { installInChromium } from './chromium/extension.ts';
import { shadowRootInChromium } from './chromium/shadow-root.ts';
import { startChromium } from './chromium/start.ts';
import type { Driver } from './driver.ts';
import { installInFirefox } from './firefox/extension.ts';
import { shadowRootInFirefox } from './firefox/shadow-root.ts';
import { startFirefox } from './firefox/start.ts';
import type { BrowserName } from './names.ts';

export const DRIVERS: Record<BrowserName, Driver> = {
  chromium: { start: startChromium, install: installInChromium, shadowRootOf: shadowRootInChromium },
  firefox: { start: startFirefox, installsZips: true, install: installInFirefox, shadowRootOf: shadowRootInFirefox },
};
