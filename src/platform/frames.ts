// The extension's end of messages to content scripts.
import * as v from 'valibot';
import browser from 'webextension-polyfill';
import type { Envelope, FrameMessages, RequestOf, ResponseOf, ScanBatch } from './messages.ts';
import { RESPONSES, ScanBatchSchema } from './schemas.ts';
import { completeLink } from './shown-message.ts';

export const TOP_FRAME = 0;
/** How long a scan waits for inner frames to start listening. One that hangs must not hold up the others. */
const CONNECT_WAIT_MS = 500;

/** Asks one frame, or all of a tab's. Resolves to null where there is no content script, or its answer is malformed. */
export async function askFrame<Type extends keyof FrameMessages>(
  tabId: number,
  frameId: number | 'all',
  type: Type,
  request: RequestOf<FrameMessages, Type>,
): Promise<ResponseOf<FrameMessages, Type> | null> {
  try {
    const options = frameId === 'all' ? {} : { frameId };
    const response = await browser.tabs.sendMessage<Envelope, unknown>(tabId, { type, request }, options);
    return v.parse(RESPONSES[type], response);
  } catch {
    return null;
  }
}

/** Collects the links of every frame, a batch at a time, until the function that it gives is called or the page goes. */
export async function scanFrames(
  tabId: number,
  onBatch: (batch: ScanBatch) => void,
  onEnd: () => void,
): Promise<() => void> {
  await Promise.race([
    askFrame(tabId, 'all', 'connectChildFrames', null),
    new Promise((done) => setTimeout(done, CONNECT_WAIT_MS)),
  ]);
  const port = browser.tabs.connect(tabId);
  let isStopped = false;
  port.onMessage.addListener(async (batch) => {
    if (!v.is(ScanBatchSchema, batch)) return;
    const links = await Promise.all(batch.links.map((link) => completeLink(link, tabId)));
    if (isStopped) return;
    onBatch({ ...batch, links });
    if (batch.start + batch.links.length >= batch.total) return;
    port.postMessage(batch.frame);
    // With two requests under way, the page reads one batch while the popup judges the other.
    if (batch.start === 0) port.postMessage(batch.frame);
  });
  port.onDisconnect.addListener(() => {
    // Reading the error is what keeps Chrome from logging it.
    void browser.runtime.lastError;
    isStopped = true;
    onEnd();
  });
  return () => {
    isStopped = true;
    port.disconnect();
  };
}
