import type { Frame, JSHandle } from 'puppeteer-core';
import { DRIVERS } from './drivers.ts';
import type { BrowserName } from './names.ts';

/** A handle to the shadow root, even a closed one, of the first match in any frame. Null if there is none. */
export async function findShadowRoot(
  name: BrowserName,
  frame: Frame,
  hostSelector: string,
): Promise<JSHandle<ShadowRoot> | null> {
  const host = await frame.$(hostSelector);
  if (!host) return null;
  try {
    return await DRIVERS[name].shadowRootOf(host, frame);
  } finally {
    await host.dispose();
  }
}
