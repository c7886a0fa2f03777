// Thunderbird's side of ../shown-message.ts.
import type { MessageReport } from '../../message/report.ts';
import { session } from '../session.ts';
import { loadSettings } from '../settings/store.ts';
import { messageLink } from './links.ts';

type Shown = typeof import('../shown-message.ts');

interface Header {
  id: number;
  author: string;
  recipients: string[];
  subject: string;
}

/** The parts of Thunderbird's own API that are used. */
declare const messenger: {
  messageDisplay: {
    getDisplayedMessages(tabId: number): Promise<{ messages: Header[] }>;
    onMessagesDisplayed: { addListener(listener: (tab: { id: number }) => void): void };
  };
  messages: {
    getRaw(id: number, options: { decrypt: boolean }): Promise<File>;
    listInlineTextParts(id: number): Promise<{ contentType: string; content: string }[]>;
    listAttachments(id: number): Promise<{ name: string }[]>;
  };
  messengerUtilities: { parseMailboxString(mailboxes: string): Promise<{ name?: string; email?: string }[]> };
};

/** Undefined if the tab has closed, or shows no message or several. */
async function headerIn(tabId: number): Promise<Header | undefined> {
  const shown = await messenger.messageDisplay.getDisplayedMessages(tabId).catch(() => null);
  return shown?.messages.length === 1 ? shown.messages[0] : undefined;
}

const firstMailbox = async (mailboxes = '') => (await messenger.messengerUtilities.parseMailboxString(mailboxes))[0];

const senderHost = async (header: Header | undefined) =>
  (await firstMailbox(header?.author))?.email?.match(/@([^@]+)$/)?.[1];

type Judgement = Pick<MessageReport, 'verdict' | 'claim'> & { id: number };

/** The key in session storage for the judgement of the last message. */
const STORED = 'shownMessage';

/** From the headers and the body. Attachments count by their names: only the popup opens them. */
async function judgeMessage({ id, author, recipients, subject }: Header): Promise<Judgement> {
  const [{ analyzeMessage }, from, to, { settings }, parts, attachments] = await Promise.all([
    // It needs a parser for HTML, which would slow every start of the worker.
    import('../../message/index.ts'),
    firstMailbox(author),
    firstMailbox(recipients[0]),
    loadSettings(),
    // The sender's name is worth judging even if the body cannot be had, as when the server is out of reach.
    messenger.messages.listInlineTextParts(id).catch(() => []),
    messenger.messages.listAttachments(id).catch(() => []),
  ]);
  const html = parts.filter(({ contentType }) => contentType === 'text/html');
  const body = html.length
    ? `<!doctype html>${html.map(({ content }) => content).join('')}`
    : parts.map(({ content }) => content).join('\n');
  const names = attachments.map(({ name }) => name);
  const { verdict, claim } = analyzeMessage(
    { body, subject, fromName: from?.name, from: from?.email, to: to?.email, attachments: names },
    { protect: settings.protectedSites, trusted: settings.trustedHosts, noArrivalCheck: true },
  );
  await session.set({ [STORED]: { id, verdict, claim } });
  return { id, verdict, claim };
}

/** Every link of a message asks for its judgement, so the last one is kept. Its stored copy outlives the worker. */
let last: { id: number; judgement: Promise<Judgement> } | undefined;

async function recallOrJudge(header: Header): Promise<Judgement> {
  const stored = (await session.get(STORED))[STORED] as Judgement | undefined;
  return stored?.id === header.id ? stored : judgeMessage(header);
}

function judgementOf(header: Header): Promise<Judgement> {
  if (last?.id !== header.id) last = { id: header.id, judgement: recallOrJudge(header) };
  return last.judgement;
}

export const completeLink: Shown['completeLink'] = async (link, tabId) => {
  const header = await headerIn(tabId);
  const [sender, judgement] = await Promise.all([senderHost(header), header && judgementOf(header)]);
  return { ...messageLink(link, sender), claim: judgement?.claim };
};

export const verdictOfShown: Shown['verdictOfShown'] = async (tabId) => {
  const header = await headerIn(tabId);
  return header ? (await judgementOf(header)).verdict : null;
};

export const onMessageShown: Shown['onMessageShown'] = (listener) =>
  messenger.messageDisplay.onMessagesDisplayed.addListener(async ({ id }) => {
    // The settings may have changed since the message was last shown.
    await session.remove(STORED);
    last = undefined;
    listener(id);
  });

export const readShown: Shown['readShown'] = async (tabId) => {
  const header = await headerIn(tabId);
  if (!header) return null;
  const raw = await messenger.messages.getRaw(header.id, { decrypt: true });
  return {
    // Without the name that Thunderbird makes up, which would be shown.
    source: new File([raw], '', { type: 'message/rfc822' }),
    linkContext: { sender: await senderHost(header), noArrivalCheck: true },
  };
};
