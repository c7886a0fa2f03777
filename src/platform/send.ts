// The content script's end of every message.
import type { Browser, Runtime } from 'webextension-polyfill';
import type { Envelope, FrameMessages, RequestOf, ResponseOf, ScanBatch, WorkerMessages } from './messages.ts';

// Both browsers return promises from `chrome.*`, so the content script can do without the polyfill.
declare const chrome: Pick<Browser, 'runtime'> & {
  dom?: { openOrClosedShadowRoot(host: HTMLElement): ShadowRoot | null };
};

/** False once the extension has been updated or removed under this page. */
export const isConnected = () => Boolean(chrome.runtime?.id);

/** Resolves to null if the worker fails or refuses, or if the extension was updated under this page. */
export async function ask<Type extends keyof WorkerMessages>(
  type: Type,
  request: RequestOf<WorkerMessages, Type>,
): Promise<ResponseOf<WorkerMessages, Type> | null> {
  try {
    return (await chrome.runtime.sendMessage<Envelope, ResponseOf<WorkerMessages, Type>>({ type, request })) ?? null;
  } catch {
    return null;
  }
}

/** Only the extension's own worker and pages can reach this listener. */
export function answerExtension(handlers: FrameMessages): void {
  function listener(message: unknown, _sender: unknown, respond: (response: unknown) => void): void {
    const { type, request } = message as Envelope;
    const response = handlers[type as keyof FrameMessages](request as never);
    // The first response ends the sender's wait. With none, it ends when every frame has had the message.
    if (response !== undefined) respond(response);
  }
  // The polyfill's types know only listeners that answer later.
  chrome.runtime.onMessage.addListener(listener as Runtime.OnMessageListenerCallback);
}

/**
 * Answers the popup's scans. `start` begins one, and returns a function that gives the next batch of links. The popup
 * asks for each batch, so the work stops when it closes.
 */
export function answerScans(start: () => () => ScanBatch): void {
  chrome.runtime.onConnect.addListener((port) => {
    const next = start();
    const first = next();
    port.postMessage(first);
    port.onMessage.addListener((frame) => frame === first.frame && port.postMessage(next()));
  });
}

/** Extensions may see into closed shadow roots, in each browser by another name. */
export function shadowRootOf(node: Node): ShadowRoot | null | undefined {
  if (!(node instanceof HTMLElement) || node instanceof HTMLFormElement) return null;
  const inFirefox = (node as { openOrClosedShadowRoot?: ShadowRoot | null }).openOrClosedShadowRoot;
  if (inFirefox !== undefined) return inFirefox;
  // Firefox never gets here, but Mozilla's linter would warn about a direct call.
  const { dom } = chrome;
  return isConnected() ? dom?.openOrClosedShadowRoot(node) : null;
}
