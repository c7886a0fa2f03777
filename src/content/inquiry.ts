// Asks the worker about links.
import type { Answer, Question } from '../platform/messages.ts';
import { ask } from '../platform/send.ts';
import { describe, sourceOf } from './link.ts';

/** A question to the worker whose answer can be read without waiting, as a click needs it to be. */
export interface Inquiry extends Question {
  /** The question alone, to send again. */
  question: Question;
  /** The element that holds the address. */
  source: Element;
  /** Undefined until it arrives; null if the worker failed. */
  answer?: Answer | null;
  arrival: Promise<unknown>;
}

/** Browsers stop a worker after 30 idle seconds, so an active user wakes it more often than that. */
const WAKE_EVERY_MS = 20_000;
const TRIES = 3;
const MOST_DECEPTIVE_KEYS = 100;

export const now = () => performance.now();

let askedAt = -Infinity;
/** Where this frame's deceptive links lead. The worker holds an honest-looking link to the same place too. */
let deceptiveKeys: string[] = [];

let isTouch = false;

/** Questions say how the user last pointed, since a finger sees no card before it taps. */
export function noteDevice(event: Event): void {
  isTouch = (event as PointerEvent).pointerType === 'touch';
}

/** Starts the worker while the user is still on the way to a link. */
export function wakeWorker(): void {
  if (now() - askedAt < WAKE_EVERY_MS) return;
  askedAt = now();
  ask('wake', null);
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
  const question = { link: describe(element), shown, deceptiveKeys, isTouch };
  const arrival = askUntilAnswered(question).then((answer) => {
    inquiry.answer = answer;
    forgetDeceptive(inquiry);
    if (answer?.deceptiveKey) deceptiveKeys = [answer.deceptiveKey, ...deceptiveKeys].slice(0, MOST_DECEPTIVE_KEYS);
  });
  const inquiry: Inquiry = { ...question, question, source: sourceOf(element), arrival };
  return inquiry;
}

/** Once the user has agreed to go to a destination, other links to it are no longer held for sharing it. */
export function forgetDeceptive({ answer }: Inquiry): void {
  deceptiveKeys = deceptiveKeys.filter((key) => key !== answer?.deceptiveKey);
}
