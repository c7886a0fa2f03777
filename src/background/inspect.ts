import { translate } from '../platform/i18n.ts';
import type { Frame } from '../platform/receive.ts';
import { completeLink } from '../platform/shown-message.ts';
import { type Answer, answerFor, type Question } from '../rules/answer.ts';
import { currentSettings, tabSettings } from './settings.ts';

export async function inspect(question: Question, { tabId, tabUrl }: Frame): Promise<Answer> {
  const [link, settings] = await Promise.all([completeLink(question.link, tabId), tabSettings(tabId)]);
  return answerFor(translate, { ...question, link }, tabUrl, settings);
}

/** A deceptive link, so that judging it runs the code for the checks, the card and the confirmation. */
const SAMPLE = { href: 'https://www.paypal.com.example.net/login?id=1', text: 'Sign in', page: 'https://example.org/' };

let isWarm = false;

/** A worker's first answer compiles code and builds tables. This has that done before the user reaches a link. */
export async function warmUp(): Promise<void> {
  if (isWarm) return;
  isWarm = true;
  answerFor(translate, { link: SAMPLE }, undefined, await currentSettings());
}
