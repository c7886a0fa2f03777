import type { CDPSession, ElementHandle, Frame, JSHandle } from 'puppeteer-core';

/** Puppeteer's internals, which is why its version is pinned. */
interface CdpFrame {
  client: CDPSession;
  mainRealm(): { adoptBackendNode(backendNodeId: number): Promise<JSHandle<ShadowRoot>> };
}

export async function shadowRootInChromium(host: ElementHandle, frame: Frame): Promise<JSHandle<ShadowRoot> | null> {
  const cdpFrame = frame as unknown as CdpFrame;
  const backendNodeId = await host.backendNodeId();
  const { node } = await cdpFrame.client.send('DOM.describeNode', { backendNodeId, pierce: true });
  const root = node.shadowRoots?.[0];
  return root ? cdpFrame.mainRealm().adoptBackendNode(root.backendNodeId) : null;
}
