// What a mail client knows about the message that a tab shows. A browser knows nothing, and this file is its side: for
// Thunderbird, the build puts thunderbird/shown-message.ts in its place.
import type { MessageVerdict } from '../message/report.ts';
import type { PageLink } from './messages.ts';

export interface ShownMessage {
  /** The whole mail, with its attachments. */
  source: File;
  /** What applies to each of its links. */
  linkContext: Pick<PageLink, 'sender' | 'noArrivalCheck'>;
}

/** In the worker and the popup: adds to a content script's link what is known about its message. */
export const completeLink = async (link: PageLink, _tabId: number): Promise<PageLink> => link;

/** In the worker, for the toolbar's badge. */
export const verdictOfShown = async (_tabId: number): Promise<MessageVerdict | null> => null;

export function onMessageShown(_listener: (tabId: number) => void): void {}

/** In the popup. Null if the tab shows no single message. */
export const readShown = async (_tabId: number): Promise<ShownMessage | null> => null;
