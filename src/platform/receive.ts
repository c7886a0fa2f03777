import * as v from 'valibot';
import browser, { type Runtime } from 'webextension-polyfill';
import { isMadeByScript } from '../core/url/page.ts';
import type { Source } from '../journey/events.ts';
import { TOP_FRAME } from './frames.ts';
import type { RequestOf, ResponseOf, WorkerMessages } from './messages.ts';
import { REQUESTS } from './schemas.ts';

/** The frame whose content script sent a message. */
export interface Frame extends Source {
  frameId: number;
  /** The address of the tab, which is not the frame's own unless this is the top frame. */
  tabUrl: string | undefined;
  /** Whether it is a page of the extension, and not a content script. */
  isOwnPage: boolean;
}

export type Handlers = {
  [Type in keyof WorkerMessages]: (
    request: RequestOf<WorkerMessages, Type>,
    sender: Frame,
  ) => ResponseOf<WorkerMessages, Type> | Promise<ResponseOf<WorkerMessages, Type>>;
};

const EnvelopeSchema = v.object({ type: v.string(), request: v.optional(v.unknown()) });

type Sender = Runtime.MessageSender & { origin?: string };

/**
 * The frame's address as the browser reports it, which keeps a user name that `location.href` drops. A page that a
 * script made, such as about:blank, gets the origin of the page that made it. In a sandbox it has no address.
 */
const addressOf = ({ url = '', origin = '' }: Sender) =>
  isMadeByScript(url) ? (origin.startsWith('http') ? `${origin}/` : undefined) : url;

function dispatch<Type extends keyof WorkerMessages>(handlers: Handlers, type: Type, request: unknown, frame: Frame) {
  const checked = v.safeParse(REQUESTS[type], request);
  return checked.success ? Promise.resolve().then(() => handlers[type](checked.output, frame)) : undefined;
}

/**
 * A content script shares a process with its page, and so cannot be fully trusted. It may send only the messages in
 * `REQUESTS`, none of which changes a setting or reads another tab. Anything else is left unanswered.
 */
export function answerMessages(handlers: Handlers): void {
  browser.runtime.onMessage.addListener((message: unknown, sender: Sender) => {
    const { id, tab, frameId = 0 } = sender;
    if (id !== browser.runtime.id || tab?.id === undefined) return;
    if (!v.is(EnvelopeSchema, message) || !Object.hasOwn(REQUESTS, message.type)) return;
    const frame: Frame = {
      tabId: tab.id,
      openerTabId: tab.openerTabId,
      frameId,
      isTopFrame: frameId === TOP_FRAME,
      url: addressOf(sender),
      tabUrl: tab.url,
      tabSigns: { title: tab.title },
      isInFront: tab.active,
      isPrivate: tab.incognito,
      isOwnPage: sender.url?.startsWith(browser.runtime.getURL('')) === true,
    };
    return dispatch(handlers, message.type as keyof WorkerMessages, message.request, frame);
  });
}
