import type { ElementHandle, Frame, JSHandle } from 'puppeteer-core';
import { sendBidi } from './bidi.ts';

interface RemoteNode {
  sharedId: string;
  value?: { shadowRoot?: RemoteNode | null };
}

/** Puppeteer's internals, which is why its version is pinned. */
interface BidiHandle {
  remoteValue(): RemoteNode;
  realm: unknown;
  constructor: { from(node: RemoteNode, realm: unknown): JSHandle<ShadowRoot> };
}

export async function shadowRootInFirefox(host: ElementHandle, frame: Frame): Promise<JSHandle<ShadowRoot> | null> {
  const handle = host as unknown as BidiHandle;
  const { result } = await sendBidi<{ result?: RemoteNode }>(frame.page().browser(), 'script.callFunction', {
    functionDeclaration: '(host) => host',
    arguments: [{ sharedId: handle.remoteValue().sharedId }],
    target: { context: (frame as unknown as { _id: string })._id },
    awaitPromise: false,
    serializationOptions: { includeShadowTree: 'all', maxDomDepth: 0 },
  });
  const root = result?.value?.shadowRoot;
  return root ? handle.constructor.from(root, handle.realm) : null;
}
