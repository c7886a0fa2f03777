// A frame too small for the card or the confirmation has the top frame show it. The words are made here, from the
// link, so that one frame cannot put text of its own choosing into another.
import { askFrame, TOP_FRAME } from '../platform/frames.ts';
import type { Handlers } from '../platform/receive.ts';
import { inspect } from './inspect.ts';

/** In turn, so that a card's removal cannot overtake the card. */
let sending: Promise<unknown> = Promise.resolve();

export const topFrameHandlers: Pick<Handlers, 'cardInTopFrame' | 'holdInTopFrame' | 'answerFrame'> = {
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
  // The frame repeats its own click. Opened from here, a link would escape its sandbox and carry stricter cookies.
  async answerFrame({ frameId, goesOn }, sender) {
    const outcome = sender.frameId === TOP_FRAME ? await askFrame(sender.tabId, frameId, 'answered', goesOn) : null;
    return outcome ?? 'gone';
  },
};
