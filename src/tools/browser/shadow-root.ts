// Finds a closed shadow root. That takes Puppeteer's internals, which is why its version is pinned.
import type { CDPSession, ElementHandle, Frame, JSHandle } from 'puppeteer-core';
import { sendBidi } from './firefox/bidi.ts';
import type { BrowserName } from './names.ts';

type Root = JSHandle<ShadowRoot>;

interface CdpFrame {
  client: CDPSession;
  mainRealm(): { adoptBackendNode(backendNodeId: number): Promise<Root> };
}

async function inChromium(host: ElementHandle, frame: Frame): Promise<Root | null> {
  const cdpFrame = frame as unknown as CdpFrame;
  const backendNodeId = await host.backendNodeId();
  const { node } = await cdpFrame.client.send('DOM.describeNode', { backendNodeId, pierce: true });
  const root = node.shadowRoots?.[0];
  return root ? cdpFrame.mainRealm().adoptBackendNode(root.backendNodeId) : null;
}

interface RemoteNode {
  sharedId: string;
  value?: { shadowRoot?: RemoteNode | null };
}

interface BidiHandle {
  remoteValue(): RemoteNode;
  realm: unknown;
  constructor: { from(node: RemoteNode, realm: unknown): Root };
}

async function inFirefox(host: ElementHandle, frame: Frame): Promise<Root | null> {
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

/** The shadow root of the first match, or null. */
export async function findShadowRoot(name: BrowserName, frame: Frame, hostSelector: string): Promise<Root | null> {
  const host = await frame.$(hostSelector);
  return host && (name === 'chromium' ? inChromium : inFirefox)(host, frame).finally(() => host.dispose());
}
