// The top frame shows the cards and questions of the frames inside it. The words are made here, from the link, so that
// one frame cannot put text of its own choosing into another.
import { askFrame, TOP_FRAME } from '../platform/frames.ts';
import type { Handlers } from '../platform/receive.ts';
import { inspect } from './inspect.ts';

/** In turn, so that a card's removal cannot overtake the card. Each tab has its own queue, since a page can hang. */
const sending = new Map<number, Promise<boolean>>();

export const topFrameHandlers: Pick<Handlers, 'cardInTopFrame' | 'holdInTopFrame' | 'answerFrame' | 'clickedAgain'> = {
  cardInTopFrame(request, frame) {
    async function send(): Promise<boolean> {
      const card = request && (await inspect(request.question, frame)).card;
      return Boolean(
        await askFrame(frame.tabId, TOP_FRAME, 'showFrameCard', card && { ...card, place: request.place }),
      );
    }
    const sent = sending.get(frame.tabId)?.then(send, send) ?? send();
    sending.set(frame.tabId, sent);
    return sent;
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
  clickedAgain(_, { tabId }) {
    askFrame(tabId, 'all', 'hideNotice', null);
  },
};
