import * as v from 'valibot';
import browser, { type Runtime } from 'webextension-polyfill';
import type { ContentMessages, PageMessages, RequestOf, ResponseOf } from './messages.ts';
import { CONTENT_REQUESTS, PAGE_REQUESTS, type Schemas } from './requests.ts';

/** The frame whose content script sent a message. */
export interface Frame {
  tabId: number;
  frameId: number;
  /** The address of the tab, which is not the frame's own unless this is the top frame. */
  tabUrl: string | undefined;
}

export type Handlers<Messages, Sender> = {
  [Type in keyof Messages]: (
    request: RequestOf<Messages, Type>,
    sender: Sender,
  ) => ResponseOf<Messages, Type> | Promise<ResponseOf<Messages, Type>>;
};

const EnvelopeSchema = v.object({ type: v.string(), request: v.optional(v.unknown()) });

/** Undefined, which leaves the message unanswered, unless it is on the sender's list and well formed. */
function dispatch<Messages, Sender>(
  message: unknown,
  sender: Sender,
  schemas: Schemas<Messages>,
  handlers: Handlers<Messages, Sender>,
): Promise<unknown> | undefined {
  if (!v.is(EnvelopeSchema, message) || !Object.hasOwn(schemas, message.type)) return;
  const type = message.type as keyof Messages;
  const request = v.safeParse(schemas[type], message.request);
  if (!request.success) return;
  return Promise.resolve().then(() => handlers[type](request.output, sender));
}

const isOwnPage = ({ id, url }: Runtime.MessageSender) =>
  id === browser.runtime.id && Boolean(url?.startsWith(browser.runtime.getURL('')));

function frameOf({ id, tab, frameId }: Runtime.MessageSender): Frame | null {
  if (id !== browser.runtime.id || tab?.id === undefined) return null;
  return { tabId: tab.id, frameId: frameId ?? 0, tabUrl: tab.url };
}

/** A content script shares a process with its page, so it is trusted with its own short list of messages only. */
export function answerMessages(content: Handlers<ContentMessages, Frame>, pages: Handlers<PageMessages, null>): void {
  browser.runtime.onMessage.addListener((message: unknown, sender: Runtime.MessageSender) => {
    const frame = frameOf(sender);
    const answer = isOwnPage(sender) ? dispatch(message, null, PAGE_REQUESTS, pages) : undefined;
    return answer ?? (frame ? dispatch(message, frame, CONTENT_REQUESTS, content) : undefined);
  });
}
