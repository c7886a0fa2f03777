// Asks the worker about links.
import type { Answer, PageLink, Question } from '../platform/messages.ts';
import { ask } from '../platform/send.ts';
import { describe, sourceOf } from './link.ts';

/** A question to the worker whose answer can be read without waiting, as a click needs it to be. */
export interface Inquiry extends Question {
  /** The element that holds the address. */
  source: Element;
  /** Undefined until it arrives; null if the worker failed. */
  answer?: Answer | null;
  /** The answer about the start of a very long link, for when the whole one is not judged in time. */
  hostAnswer?: Answer | null;
  arrival: Promise<unknown>;
}

/** Browsers stop a worker after 30 idle seconds. */
const WAKE_EVERY_MS = 20_000;
const TRIES = 3;
/** A longer link takes noticeable time to send and to judge. */
const LONG_LINK = 10_000;
const KEPT_OF_EACH_PART = 1000;
const MOST_DECEPTIVE_KEYS = 100;

export const now = () => performance.now();

let askedAt = -Infinity;
/** Where the deceptive links of this page lead, so that the worker knows them behind other links. */
let deceptiveKeys: string[] = [];

/** Starts the worker while the user is still on the way to a link. */
export function wakeWorker(): void {
  if (now() - askedAt < WAKE_EVERY_MS) return;
  askedAt = now();
  ask('wake', null);
}

/** The same host, without the padding that any other part can hold. */
function shortened(link: PageLink): PageLink | undefined {
  const isLong = link.href.length > LONG_LINK || (link.written ?? '').length > LONG_LINK;
  const url = isLong && URL.parse(link.href);
  if (!url) return undefined;
  for (const part of ['username', 'password', 'pathname', 'search', 'hash'] as const) {
    url[part] = url[part].slice(0, KEPT_OF_EACH_PART);
  }
  return { ...link, href: url.href.slice(0, LONG_LINK), written: undefined };
}

/** A worker that is stopped with a question under way fails it, and starts again for the next. */
async function askUntilAnswered(question: Question): Promise<Answer | null> {
  askedAt = now();
  for (let tries = 0; tries < TRIES; tries++) {
    const answer = await ask('inspect', question);
    if (answer) return answer;
  }
  return null;
}

/** `shown` is where the link led when the user chose it, if the page has changed that since. */
export function inquire(element: Element, shown?: string): Inquiry {
  const question = { link: describe(element), shown, deceptiveKeys };
  const short = shortened(question.link);
  if (short) {
    askUntilAnswered({ ...question, link: short }).then((answer) => {
      inquiry.hostAnswer = answer;
    });
  }
  const arrival = askUntilAnswered(question).then((answer) => {
    inquiry.answer = answer;
    forgetDeceptive(inquiry);
    if (answer?.deceptiveKey) deceptiveKeys = [answer.deceptiveKey, ...deceptiveKeys].slice(0, MOST_DECEPTIVE_KEYS);
  });
  const inquiry: Inquiry = { ...question, source: sourceOf(element), arrival };
  return inquiry;
}

/** Someone who has agreed to go to a destination is not asked again by its honest links. */
export function forgetDeceptive({ answer }: Inquiry): void {
  deceptiveKeys = deceptiveKeys.filter((key) => key !== answer?.deceptiveKey);
}
