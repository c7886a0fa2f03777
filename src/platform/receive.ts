import * as v from 'valibot';
import browser, { type Runtime } from 'webextension-polyfill';
import type { RequestOf, ResponseOf, WorkerMessages } from './messages.ts';
import { REQUESTS } from './schemas.ts';

/** The frame whose content script sent a message. */
export interface Frame {
  tabId: number;
  frameId: number;
  /** The address of the tab, which is not the frame's own unless this is the top frame. */
  tabUrl: string | undefined;
  tabTitle: string | undefined;
  isPrivate: boolean;
  /** The frame's own, which unlike `location.href` keeps its user name. A `blob:` or `about:` page has its maker's. */
  url: string | undefined;
  openerTabId: number | undefined;
}

export type Handlers = {
  [Type in keyof WorkerMessages]: (
    request: RequestOf<WorkerMessages, Type>,
    sender: Frame,
  ) => ResponseOf<WorkerMessages, Type> | Promise<ResponseOf<WorkerMessages, Type>>;
};

const EnvelopeSchema = v.object({ type: v.string(), request: v.optional(v.unknown()) });

type Sender = Runtime.MessageSender & { origin?: string };

/** A page that a script made has no address of its own. */
export const isMadeByScript = (url: string) => /^(?:blob|about|data):/.test(url);

/** Undefined for a frame with no origin, as in a sandbox. */
const addressOf = ({ url = '', origin = '' }: Sender) =>
  isMadeByScript(url) ? (origin.startsWith('http') ? `${origin}/` : undefined) : url;

function dispatch<Type extends keyof WorkerMessages>(handlers: Handlers, type: Type, request: unknown, frame: Frame) {
  const checked = v.safeParse(REQUESTS[type], request);
  return checked.success ? Promise.resolve().then(() => handlers[type](checked.output, frame)) : undefined;
}

/**
 * A content script shares a process with its page, so it has one short list of messages, none of which changes a
 * setting or reads another tab. Anything else, or anything malformed, is left unanswered.
 */
export function answerMessages(handlers: Handlers): void {
  browser.runtime.onMessage.addListener((message: unknown, sender: Sender) => {
    const { id, tab, frameId = 0 } = sender;
    if (id !== browser.runtime.id || tab?.id === undefined) return;
    if (!v.is(EnvelopeSchema, message) || !Object.hasOwn(REQUESTS, message.type)) return;
    const { url: tabUrl, title: tabTitle, incognito: isPrivate, openerTabId } = tab;
    const frame = { tabId: tab.id, frameId, tabUrl, tabTitle, isPrivate, url: addressOf(sender), openerTabId };
    return dispatch(handlers, message.type as keyof WorkerMessages, message.request, frame);
  });
}
