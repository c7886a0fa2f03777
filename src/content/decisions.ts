// What the guard does with a click or a submission. Pure: guard.ts gathers the facts and acts on the result.
import type { Answer, Obstacle } from '../platform/messages.ts';

/** A link that was asked about. The answer is undefined until it arrives, and null if the worker failed. */
interface Asked {
  link: { href: string };
  answer?: Answer | null | undefined;
}

export const isScript = (href: string) => href.startsWith('javascript:');

const beforeQuery = (href: string) => href.split(/[?#]/, 1)[0];

/** A form's query changes with every field, and analytics scripts add to a link's on every click. */
export const isSameTarget = ({ link, answer }: Asked, href: string) =>
  href === link.href || (Boolean(answer?.isDirect) && beforeQuery(href) === beforeQuery(link.href));

/** Whether the answer about `known` also holds for `href`, so that no new question is needed. */
export function covers(known: Asked, href: string): boolean {
  const { link, answer } = known;
  if (answer === null) return false;
  if (href === link.href || isScript(href) || answer?.mayHold === false) return true;
  return !answer?.hold && isSameTarget(known, href);
}

/** Whether the event is cancelled, to be held or to wait for its answer. */
export function mustStop(href: string, answer: Asked['answer'], isRepeatable: boolean): boolean {
  // The browser would run a repeated script link under the extension's policy.
  if (isScript(href)) return false;
  return answer ? answer.hold !== null : isRepeatable;
}

/** How things stand when a stopped event may go on. */
export interface Circumstances {
  isForm: boolean;
  isInPage: boolean;
  hasSameTarget: boolean;
  /** False where a script's event would not do what the user's did, as with Alt-click. */
  isRepeatable: boolean;
  /** A frame may open a tab, or navigate another frame, only soon after a click of its own. */
  lacksActivation: boolean;
}

export type NextStep = 'replay' | 'open-address' | 'judge-again' | Obstacle;

export function nextStep({ isForm, isInPage, hasSameTarget, isRepeatable, lacksActivation }: Circumstances): NextStep {
  if (isForm && !isInPage) return 'gone';
  if (!isRepeatable || lacksActivation) return isInPage ? 'needs-click' : 'gone';
  if (isInPage && hasSameTarget) return 'replay';
  // The user agreed to the address that they saw. A link can still open it, but a form sends to its new one.
  return isForm ? 'judge-again' : 'open-address';
}
