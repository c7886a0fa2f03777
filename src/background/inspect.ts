import { translate } from '../platform/i18n.ts';
import type { Frame } from '../platform/receive.ts';
import { type Answer, answerFor, type Question } from '../rules/answer.ts';
import { currentSettings } from './settings.ts';

export const inspect = async (question: Question, { tabUrl }: Frame): Promise<Answer> =>
  answerFor(translate, question, tabUrl, await currentSettings());
