import type { Answer, Question } from '../platform/messages.ts';
import { ask } from '../platform/send.ts';

/** A question to the worker whose answer can be read without waiting, as a click needs it to be. */
export interface Inquiry extends Question {
  /** Undefined until it arrives; null if the worker failed. */
  answer?: Answer | null;
  arrival: Promise<unknown>;
}

export function inquire(question: Question): Inquiry {
  const inquiry: Inquiry = {
    ...question,
    arrival: ask('inspect', question).then((answer) => {
      inquiry.answer = answer;
    }),
  };
  return inquiry;
}
