import type { Browser } from 'webextension-polyfill';
import type { Envelope, RequestOf, ResponseOf, WorkerMessages } from './messages.ts';

// Both browsers return promises from `chrome.*`, so the content script can do without the polyfill.
declare const chrome: Pick<Browser, 'runtime'>;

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
