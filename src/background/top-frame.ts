// A frame too small for the card or the confirmation has the top frame show it. The words are made here, from the
// link, so that one frame cannot put text of its own choosing into another.
import { askFrame, TOP_FRAME } from '../platform/frames.ts';
import type { Handlers } from '../platform/receive.ts';
import { openFor } from '../platform/tabs.ts';
import { inspect } from './inspect.ts';

/** In turn, so that a card's removal cannot overtake the card. */
let sending: Promise<unknown> = Promise.resolve();

export const topFrameHandlers: Pick<Handlers, 'cardInTopFrame' | 'holdInTopFrame' | 'goOnInFrame'> = {
  cardInTopFrame(link, frame) {
    const send = async () =>
      askFrame(frame.tabId, TOP_FRAME, 'showFrameCard', link && (await inspect({ link }, frame)).card);
    sending = sending.then(send, send);
  },
  async holdInTopFrame(question, frame) {
    const { hold } = await inspect(question, frame);
    return Boolean(
      hold && (await askFrame(frame.tabId, TOP_FRAME, 'confirmFrameClick', { hold, frameId: frame.frameId })),
    );
  },
  async goOnInFrame(frameId, { tabId, frameId: sender }) {
    const opening = sender === TOP_FRAME ? await askFrame(tabId, frameId, 'goOn', null) : null;
    if (opening) await openFor(tabId, opening);
  },
};
