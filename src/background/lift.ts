// A frame too small for the card or the confirmation has the top frame show it. The words are made here, from the
// link, so that one frame cannot put text of its own choosing into another.
import { askFrame, TOP_FRAME } from '../platform/frames.ts';
import type { Handlers } from '../platform/receive.ts';
import { openFor } from '../platform/tabs.ts';
import { inspect } from './inspect.ts';

/** In turn, so that a card's removal cannot overtake the card. */
let lifting: Promise<unknown> = Promise.resolve();

export const liftHandlers: Pick<Handlers, 'liftCard' | 'liftHold' | 'release'> = {
  liftCard(link, frame) {
    const send = async () =>
      askFrame(frame.tabId, TOP_FRAME, 'showLifted', link && (await inspect({ link }, frame)).card);
    lifting = lifting.then(send, send);
  },
  async liftHold(question, frame) {
    const { hold } = await inspect(question, frame);
    return Boolean(hold && (await askFrame(frame.tabId, TOP_FRAME, 'holdLifted', { hold, frameId: frame.frameId })));
  },
  async release(frameId, { tabId, frameId: sender }) {
    const opening = sender === TOP_FRAME ? await askFrame(tabId, frameId, 'released', null) : null;
    if (opening) await openFor(tabId, opening);
  },
};
